import {
  given,
  letterName,
  Quotient,
  readExpression,
  type Polynomial,
  type Values,
} from '@payoffwiki/algebra';
import { excerpt } from '@payoffwiki/messages';
import { OutOfBudget, type Rational } from '@payoffwiki/solver';
import type { Block } from '../block/block.ts';
import type { Example } from '../example.ts';
import { Fault, nameList } from '../faults.ts';
import type { Span } from '../text/span.ts';
import { allowedOf, findValues, writeValues, type Declared } from './allowed.ts';
import type { Allowed, Condition } from './letters.ts';
import { itemsOf, readCondition, sidesOf } from './read-condition.ts';
import { withMark, withPoints } from './read-formula.ts';

const MOST_LETTERS = 12;
const WORD = /\\?[\p{Ll}\p{Lu}]+(?:_?\d+|[₀-₉]+|_\p{L}|_\{[\p{L}\d]+\})?/gu;

/** Reads `V = 4, C = 6`, `0 < V < C` or `x`. Throws a `Fault`. */
export function readLet(span: Span, decimal: Example['decimal']): Allowed {
  const items = itemsOf(span, decimal);
  const names = namesIn(items.flatMap(sidesOf));
  if (names.length === 0) throw new Fault(span, { key: 'let.noLetters' });
  if (names.length > MOST_LETTERS)
    throw new Fault(span, { key: 'let.tooMany', values: { limit: MOST_LETTERS } }, 'too-large');
  const values = new Map<string, Rational>();
  const range: Condition[] = [];
  for (const item of items) {
    if (letterName(withPoints(item.text, decimal))) continue;
    const condition = readCondition(item, names, decimal);
    const [name, value] = assignment(item, condition, values) ?? [];
    if (name && value && !values.has(name)) values.set(name, value);
    else range.push(condition);
  }
  const allowed = withinBudget(span, () => allowedOf({ names, values, range }));
  if (allowed) return allowed;
  throw new Fault(span, { key: 'let.noValues', values: { text: excerpt(span.text) } });
}

/** Reads the values of `at`, which replace those that `let` gave. Throws a `Fault`. */
export function readAt(span: Span, declared: Declared, decimal: Example['decimal']): Allowed {
  const values = new Map<string, Rational>();
  for (const item of itemsOf(span, decimal)) {
    const pair = assignment(item, readCondition(item, declared.names, decimal), values);
    if (!pair) throw new Fault(item, { key: 'at.notValue', values: { text: excerpt(item.text) } });
    if (values.has(pair[0])) throw new Fault(item, { key: 'at.twice', values: { name: pair[0] } });
    values.set(...pair);
  }
  const all = new Map([...declared.values, ...values]);
  const allowed = withinBudget(span, () => allowedOf({ ...declared, values: all }));
  if (allowed) return allowed;
  const range = nameList(declared.range.map(({ text }) => withMark(text, decimal)));
  throw new Fault(span, { key: 'at.outside', values: { text: excerpt(span.text), range } });
}

/** Throws a `Fault` if a divisor of the formula can be zero at allowed values. */
export function requireValue(
  divisors: readonly Polynomial[],
  allowed: Allowed,
  span: Span,
  formula: string = span.text,
): void {
  for (const divisor of divisors) {
    const isZero = { difference: Quotient.of(divisor), signs: [0] } as const;
    const found = withinBudget(span, () => findValues(allowed, [isZero]));
    if (found === 'none') continue;
    const text = excerpt(formula);
    throw new Fault(
      span,
      found === 'unfound'
        ? { key: 'let.mayDivideByZero', values: { text } }
        : { key: 'let.dividesByZero', values: { text, at: nameList(writeValues(found)) } },
    );
  }
}

/** Whether a translation's `let` or `at` says something other than its source. */
export function changesLetters(
  name: 'let' | 'at',
  { draft, settings }: Block,
  source: Allowed | undefined,
): boolean {
  const span = draft.settings[name];
  if (!span || !source) return span !== undefined;
  const own =
    name === 'let' ? readLet(span, settings.decimal) : readAt(span, source, settings.decimal);
  // The source's values may come from `at`, which a translation need not repeat.
  const values = name === 'let' && draft.settings.at ? [] : [...own.values];
  const ranges = [own, source].map(({ range }) =>
    range
      .map(({ text }) => text.replaceAll(' ', ''))
      .sort()
      .join(),
  );
  return (
    ranges[0] !== ranges[1] ||
    values.some(([letter, value]) => !source.values.get(letter)?.equals(value))
  );
}

/** The setting `let` for these letters. */
export function writeLet({ names, values, range }: Allowed, decimal: Example['decimal']): string {
  const texts = [...range.map(({ text }) => text), ...writeValues(values)];
  const named = namesIn(texts.flatMap((text) => sidesOf({ text, at: 0 })));
  const items = [...texts, ...names.filter((name) => !named.includes(name))];
  return withMark(items.join(decimal === 'comma' ? '; ' : ', '), decimal);
}

/** A word is one letter, as `cost` is, unless it is a product of shorter ones, as `ab` may be. */
function namesIn(sides: readonly Span[]): string[] {
  const words = sides.flatMap(({ text }) => text.replace(/sqrt/g, ' ').match(WORD) ?? []);
  const all = [...new Set(words.flatMap((word) => letterName(word) ?? []))];
  return all.filter((name) => {
    const letters = all.filter((other) => other !== name);
    return 'fault' in readExpression(name, { letters });
  });
}

/** For `C = 6`, or for `C = 2V` where V has a value. */
function assignment(
  item: Span,
  { comparisons: [first, second] }: Condition,
  values: Values,
): [string, Rational] | undefined {
  const name = letterName(sidesOf(item)[0]!.text);
  if (!name || second || first!.signs.join() !== '0') return undefined;
  const value = given(Quotient.letter(name).minus(first!.difference), values)?.constant;
  return value && [name, value];
}

export function withinBudget<Result>(span: Span, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    throw new Fault(
      span,
      { key: 'let.tooLarge', values: { text: excerpt(span.text) } },
      'too-large',
    );
  }
}
