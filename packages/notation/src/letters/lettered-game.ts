import { given, Quotient, writeText, type Values } from '@payoffwiki/algebra';
import type { Block } from '../block/block.ts';
import { DEFAULT_VIEWS } from '../example-of.ts';
import type { Example, Implied, Labels, View } from '../example.ts';
import { Fault } from '../faults.ts';
import { transpose } from '../table/read-related.ts';
import { allowedOf } from './allowed.ts';
import type { Allowed, Formula, Letters } from './letters.ts';
import { formulaOf } from './read-formula.ts';
import { readAt, readLet, requireValue } from './read-let.ts';
import type { StandIns } from './stand-ins.ts';

const TABLE: readonly View[] = ['table'];
const TABLE_AND_CASES: readonly View[] = ['table', 'cases'];

/** The views of a block that names none. */
export function defaultViews(letters: Letters | undefined): readonly View[] {
  if (!letters?.free.length) return DEFAULT_VIEWS;
  return letters.payoffs.length === 2 ? TABLE_AND_CASES : TABLE;
}

/** Puts the payoffs back in a game that was read from stand-ins. */
export function withLetters(example: Example, allowed: Allowed, standIns: StandIns): Example {
  const entries = example.game.payoffs.map((own) =>
    own.map((standIn) => standIns.entryOf(standIn)),
  );
  const payoffs = entries.map((own) => own.map(({ value, text }) => ({ value, text })));
  const spellings = entries.map((own) => own.map(({ spelling }) => spelling));
  return atSample({ ...example, spellings }, { ...allowed, payoffs })!;
}

/** Undefined if a payoff divides by zero. */
function atSample(example: Example, letters: Letters): Example | undefined {
  const payoffs = letters.payoffs.map((own) =>
    own.flatMap(({ value }) => value.evaluate(letters.sample) ?? []),
  );
  if (payoffs.flat().length < letters.payoffs.flat().length) return undefined;
  const isDefault = example.show === defaultViews(example.letters);
  const show = isDefault ? defaultViews(letters) : example.show;
  return { ...example, game: { ...example.game, payoffs }, letters, show };
}

/** The game with these values for some or all of its letters. Undefined if they are not allowed. */
export function exampleAt(example: Example, values: Values): Example | undefined {
  const { letters } = example;
  if (!letters || [...values.keys()].some((name) => !letters.names.includes(name)))
    return undefined;
  const allowed = allowedOf({ ...letters, values: new Map([...letters.values, ...values]) });
  return allowed && narrowed(example, allowed);
}

/** The table then shows numbers in place of the letters that have values. */
function narrowed(example: Example, allowed: Allowed): Example | undefined {
  const shown = (formula: Formula): Formula => {
    const now = given(formula.value, allowed.values) ?? formula.value;
    if (now === formula.value) return formula;
    return {
      value: formula.value,
      text: formulaOf(now).text,
      typed: formula.typed ?? formula.text,
    };
  };
  const payoffs = example.letters!.payoffs.map((own) => own.map(shown));
  return atSample(example, { ...allowed, payoffs });
}

/** In a block with `from`, `let` gives the letters of the other block a new range. */
export function withLet(example: Example, { draft, settings }: Block): Example {
  const span = draft.settings.let;
  if (!span) return example;
  if (!example.letters) throw new Fault(span, { key: 'at.noLetters' });
  const allowed = readLet(span, settings.decimal);
  for (const { value } of example.letters.payoffs.flat()) {
    const name = value.letters.find((letter) => !allowed.names.includes(letter));
    if (name) throw new Fault(span, { key: 'let.leftOut', values: { name } });
    if (!value.denominator.constant)
      requireValue([value.denominator], allowed, span, writeText(value));
  }
  const payoffs = example.letters.payoffs.map((own) =>
    own.map(({ value, text }) =>
      example.letters!.values.size > 0 ? formulaOf(value) : { value, text },
    ),
  );
  return atSample(example, { ...allowed, payoffs })!;
}

/** The game after the block's `at` line, if it has one. */
export function withAt(example: Example, { draft, settings }: Block): Example {
  const { at } = draft.settings;
  if (!at) return example;
  if (!example.letters) throw new Fault(at, { key: 'at.noLetters' });
  const result = narrowed(example, readAt(at, example.letters, settings.decimal));
  if (result) return result;
  throw new Fault(at, { key: 'at.dividesByZero' });
}

/** The column player's payoffs under `payoffs: symmetric` or `sum`. */
export function impliedBy(
  implied: Implied,
  first: readonly Formula[],
  { moves }: Labels,
): Formula[] {
  if (implied.kind === 'symmetric') return transpose(first, moves[0]!.length);
  return first.map(({ value, text, typed }) => {
    const second = formulaOf(Quotient.of(implied.value).minus(value));
    return text === undefined ? { value: second.value, typed: typed && second.text } : second;
  });
}

/** The letters of a game after a step that moves its payoffs about. */
export function rearranged(
  letters: Letters | undefined,
  arrange: (payoffs: Letters['payoffs']) => Letters['payoffs'],
): Pick<Example, 'letters'> {
  return letters ? { letters: { ...letters, payoffs: arrange(letters.payoffs) } } : {};
}

/** The same after a step that changes each payoff. A table of single numbers stays zero-sum. */
export function recomputed(
  { letters, single }: Example,
  change: (payoff: Quotient) => Quotient,
): Pick<Example, 'letters'> {
  const anew = (value: Quotient, { text, typed }: Formula): Formula => {
    const shown = typed === undefined ? value : given(value, letters!.values)!;
    return { value, text: text && formulaOf(shown).text, typed: typed && formulaOf(value).text };
  };
  return rearranged(letters, (payoffs) =>
    payoffs.map((own, player) =>
      own.map((formula) => {
        const { value } = formula;
        return anew(
          single && player > 0 ? change(value.negated()).negated() : change(value),
          formula,
        );
      }),
    ),
  );
}
