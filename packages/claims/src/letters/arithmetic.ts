import { Quotient } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';
import type { Numeral } from '../answer.ts';
import { numeralOfFunction } from '../expressions.ts';

/*
 * A claim is decided once for each case, and most of its arithmetic is the same every time. So these
 * operations remember their results, and the roots that were found for a result are kept too.
 */

export const ZERO: Quotient = Quotient.ZERO;
export const ONE: Quotient = Quotient.ONE;

export function remembered<Key extends object, Result>(work: (key: Key) => Result) {
  const known = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key)!;
  };
}

type Operation = (a: Quotient, b: Quotient) => Quotient;

function operation(work: Operation): Operation {
  const withFirst = remembered((a: Quotient) => remembered((b: Quotient) => work(a, b)));
  return (a, b) => withFirst(a)(b);
}

export const plus: Operation = operation((a, b) => (a.isZero ? b : b.isZero ? a : a.plus(b)));
export const minus: Operation = operation((a, b) => (b.isZero ? a : a.minus(b)));
export const times: Operation = operation((a, b) => (a === ONE ? b : a.times(b)));
/** The divisor must be known not to be zero in the case at hand. */
export const over: Operation = operation((a, b) => a.dividedBy(b));

export const negate = (a: Quotient): Quotient => minus(ZERO, a);
export const sum = (terms: readonly Quotient[]): Quotient => terms.reduce(plus, ZERO);

export function dot(weights: readonly Quotient[], terms: readonly Quotient[]): Quotient {
  return sum(weights.map((weight, at) => (weight.isZero ? ZERO : times(weight, terms[at]!))));
}

export const denominatorOf: (a: Quotient) => Quotient = remembered((a: Quotient) =>
  Quotient.of(a.denominator),
);

const wholes = new Map<number, Quotient>([
  [0, ZERO],
  [1, ONE],
]);

export function whole(count: number): Quotient {
  if (!wholes.has(count)) wholes.set(count, Quotient.of(Rational.of(count)));
  return wholes.get(count)!;
}

export const numeralFor: (value: Quotient) => Numeral = remembered(numeralOfFunction);

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Every choice of `size` items, in their order. */
export function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export type Matrix = readonly (readonly Quotient[])[];

/** Of the square part with these rows and columns, by expansion along its first row. */
export function minor(
  matrix: Matrix,
  rows: readonly number[],
  columns: readonly number[],
): Quotient {
  const [row, ...rest] = rows;
  if (row === undefined) return ONE;
  const [known, key] = [minorsOf(matrix), `${rows.join()}|${columns.join()}`];
  if (!known.has(key)) {
    const terms = columns.map((column, at) =>
      times(matrix[row]![column]!, minor(matrix, rest, columns.toSpliced(at, 1))),
    );
    known.set(key, alternating(terms));
  }
  return known.get(key)!;
}

const minorsOf = remembered<Matrix, Map<string, Quotient>>(() => new Map());

/** The first, minus the second, plus the third, and so on. */
export function alternating(terms: readonly Quotient[]): Quotient {
  return terms.reduce((total, term, at) => (at % 2 === 0 ? plus : minus)(total, term), ZERO);
}
