import { Budget } from '@payoffwiki/solver/internal';
import { Quotient } from '../quotient.ts';
import { splitLine } from './line.ts';
import { splitSpace } from './region.ts';
import { signsAt, type Case, type Signs, type Values } from './signs.ts';

/** A few seconds. */
const BUDGET = 1_500_000_000;

/**
 * Runs a function for all the values of some letters, in finitely many cases. The function may learn
 * about the values only through `signs`. Too many cases throw `OutOfBudget`.
 */
export function splitIntoCases<Result>(
  letters: readonly string[],
  run: (signs: Signs) => Result,
): Iterable<Case<Result>> {
  if (letters.length === 0) return [{ result: run(signsAt(new Map())), sample: () => new Map() }];
  if (letters.length > 1) return splitSpace(letters, run, new Budget({ budget: BUDGET }));
  // The simplest values first, since they make the best examples.
  return splitLine(letters[0]!, run).sort((a, b) => Math.sign(sizeOf(a) - sizeOf(b)) || 0);
}

function sizeOf(each: Case<unknown>): number {
  const [value] = each.sample()?.values() ?? [];
  if (!value) return Infinity;
  return Number(value.abs().numerator + 10n * value.denominator) + (value.sign < 0 ? 0.5 : 0);
}

/** The expression with some letters replaced by numbers. Undefined if it then divides by zero. */
export function given(expression: Quotient, values: Values): Quotient | undefined {
  if (!expression.letters.some((letter) => values.has(letter))) return expression;
  return expression.substitute(new Map([...values].map(([name, x]) => [name, Quotient.of(x)])));
}
