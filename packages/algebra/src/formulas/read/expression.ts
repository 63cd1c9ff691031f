import { OutOfBudget } from '@payoffwiki/solver';
import type { Decimal } from './token.ts';

export type Operation =
  | 'plus'
  | 'minus'
  | 'times'
  /** A product written with `×` or `*`, which between two vectors means something else. */
  | 'cross'
  | 'over'
  | 'power'
  | 'negative'
  | 'percent'
  | 'factorial'
  | 'binomial'
  | 'abs'
  | 'floor'
  | 'ceiling'
  | 'max'
  | 'min'
  | 'transpose'
  | 'determinant';

/** One side of a relation, under one reading. A tuple is a matrix with no `columns`. */
export type Expression =
  | ({ readonly kind: 'number' } & Decimal)
  | { readonly kind: 'letter'; readonly name: string }
  | {
      readonly kind: 'matrix';
      readonly of: readonly Expression[];
      readonly columns?: number | undefined;
    }
  | { readonly kind: Operation; readonly of: readonly Expression[] };

export const partsOf = (expression: Expression): Expression[] => [
  expression,
  ...('of' in expression ? expression.of.flatMap(partsOf) : []),
];

export const lettersOf = (...expressions: Expression[]): string[] =>
  [
    ...new Set(
      expressions.flatMap(partsOf).flatMap((part) => (part.kind === 'letter' ? part.name : [])),
    ),
  ].sort();

/** Made once, since many formulas end here and a stack trace is slow to make. */
const NO_VERDICT = new Error('This cannot be read or calculated');

const NO_VALUE = new Error('This divides by zero');

export function dividesByZero(): never {
  throw NO_VALUE;
}

export function giveUp(): never {
  throw NO_VERDICT;
}

/** Undefined if the work gives up, or runs into the budget. If it divides by zero, `noValue`. */
export function attempt<Result>(work: () => Result, noValue?: Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error === NO_VALUE) return noValue;
    if (error === NO_VERDICT || error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
