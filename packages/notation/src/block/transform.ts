import { Quotient } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';
import type { Example, Labels, Spelling } from '../example.ts';
import { Fault } from '../faults.ts';
import { rearranged, recomputed } from '../letters/lettered-game.ts';
import { LIMITS } from '../limits.ts';
import { readNumber, type TypedNumber } from '../numbers/read-number.ts';
import { negated } from '../table/table.ts';
import { within, type Span } from '../text/span.ts';
import { splitList } from '../text/split.ts';
import { formNamed } from '../tree/strategic-form.ts';
import type { Block } from './block.ts';
import { readChoice } from './settings.ts';

/** A game on its way from another, and which of that one's players and moves it still has. */
export interface Form {
  readonly example: Example;
  readonly players: readonly number[];
  readonly moves: readonly (readonly number[])[];
}

export const TRANSFORMS = ['transpose', 'negate', 'shift', 'scale'] as const;
const MOST_TRANSFORMS = 20;

export function transform(start: Form, step: Span, { settings, faults }: Block): Form {
  const items = splitList(step, settings.decimal);
  if (items.length > MOST_TRANSFORMS)
    throw new Fault(
      step,
      { key: 'transform.tooMany', values: { limit: MOST_TRANSFORMS } },
      'too-large',
    );
  return items.reduce((form, item) => {
    if (formNamed(item))
      throw new Fault(item, { key: 'outline.formOfTable', values: { name: item.text } });
    const word = /^\p{L}*/u.exec(item.text)![0].length || item.text.length;
    const name = readChoice(within(item, 0, word), TRANSFORMS, 'transform', faults);
    const argument = within(item, word);
    if (!name) return form;
    if (name === 'shift' || name === 'scale') {
      return {
        ...form,
        example: recompute(
          form.example,
          name,
          readAmount(argument.text ? argument : item, name, settings.decimal),
          item,
        ),
      };
    }
    if (argument.text)
      throw new Fault(argument, { key: 'transform.takesNothing', values: { name } });
    if (name === 'transpose') return transpose(form, item);
    const { game } = form.example;
    return {
      ...form,
      example: {
        ...form.example,
        game: { ...game, payoffs: game.payoffs.map(negated) },
        ...recomputed(form.example, (payoff) => payoff.negated()),
      },
    };
  }, start);
}

function readAmount(span: Span, name: string, decimal: Example['decimal']): TypedNumber {
  const number = readNumber(span.text.replace(/^by /, ''), decimal);
  if (!number.fault) return number;
  if (number.fault !== 'not-a-number') throw new Fault(span, number.reason, number.fault);
  throw new Fault(span, { key: 'transform.needsNumber', values: { name } });
}

/** In a zero-sum table the number shown changes, and the column player still gets its opposite. */
function recompute(
  example: Example,
  name: 'shift' | 'scale',
  amount: TypedNumber,
  span: Span,
): Example {
  const { game, single } = example;
  const limit = 10n ** BigInt(LIMITS.digits);
  const change = (values: readonly Rational[]) =>
    values.map((value) => {
      const changed = name === 'shift' ? value.plus(amount.value) : value.times(amount.value);
      if (changed.abs().numerator < limit && changed.denominator <= limit) return changed;
      throw new Fault(
        span,
        { key: 'transform.tooLong', values: { limit: { amount: LIMITS.digits } } },
        'too-large',
      );
    });
  const first = change(game.payoffs[0]!);
  const payoffs = [first, ...(single ? [negated(first)] : game.payoffs.slice(1).map(change))];
  const spellings = payoffs.map((values, player) => {
    return values.map((value, cell) =>
      [example.spellings[player]![cell], amount.spelling].find((typed) =>
        spellsExactly(typed, value),
      ),
    );
  });
  const by = Quotient.of(amount.value);
  const letters = recomputed(example, (each) =>
    name === 'shift' ? each.plus(by) : each.times(by),
  );
  return { ...example, ...letters, game: { ...game, payoffs }, spellings };
}

export function spellsExactly(spelling: Spelling | undefined, value: Rational): boolean {
  if (!spelling || spelling.form === 'fraction') return false;
  const decimals = spelling.decimals + (spelling.form === 'percent' ? 2 : 0);
  return value.times(Rational.of(10n ** BigInt(decimals))).denominator === 1n;
}

/**
 * The players change places. Pairs change order with them, but one number a cell stays as it is,
 * as in a transposed matrix: `negate` then makes it the new row player's gain.
 */
function transpose({ example, players, moves }: Form, span: Span): Form {
  const { game, single, namedPlayers, sourceLabels } = example;
  if (players.length > 2) throw new Fault(span, { key: 'transform.twoPlayers' });
  const [height, width] = [moves[0]!.length, moves[1]!.length];
  const turn = <Entry>(lists: readonly (readonly Entry[])[]) => {
    return (single ? lists : lists.toReversed()).map((list) => {
      return Array.from(
        { length: height * width },
        (_, cell) => list[(cell % height) * width + Math.floor(cell / height)]!,
      );
    });
  };
  const swap = (labels: Labels): Labels => ({
    players: namedPlayers ? labels.players.toReversed() : labels.players,
    moves: labels.moves.toReversed(),
  });
  return {
    example: {
      ...example,
      game: { ...game, ...swap(game), payoffs: turn(game.payoffs) },
      spellings: turn(example.spellings),
      ...rearranged(example.letters, turn),
      sourceLabels: sourceLabels && swap(sourceLabels),
    },
    players: players.toReversed(),
    moves: moves.toReversed(),
  };
}
