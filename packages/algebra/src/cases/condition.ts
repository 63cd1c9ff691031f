import { Rational } from '@payoffwiki/solver';
import { Polynomial } from '../polynomial.ts';
import { Quotient } from '../quotient.ts';
import type { Signs, Values } from './signs.ts';
import { given } from './split.ts';
import type { Sign } from './univariate.ts';

/** The letter that stands for a square root in a comparison. */
export const ROOT = 'Ж';

/** `left < right` is the difference of the two, with the signs that it may have. */
export interface Comparison {
  readonly difference: Quotient;
  readonly signs: readonly Sign[];
  /** The square of `ROOT`, if the difference holds that. */
  readonly radicand?: Rational | undefined;
}

/** `values` are those of the letters that `signs` does not know. False where a denominator is zero. */
export function isTrue(comparison: Comparison, signs: Signs, values: Values): boolean {
  const { signs: wanted, radicand } = comparison;
  const difference = given(comparison.difference, values);
  if (!difference) return false;
  const signOf = (part: Polynomial) =>
    radicand ? signWithRoot(part, radicand, signs) : signs.of(Quotient.of(part));
  const bottom = signOf(difference.denominator);
  return bottom !== 0 && wanted.includes((signOf(difference.numerator) * bottom) as Sign);
}

/** `a + b√r` has the sign of its larger part. */
function signWithRoot(polynomial: Polynomial, radicand: Rational, signs: Signs): number {
  const parts = [Polynomial.ZERO, Polynomial.ZERO];
  let scale = Rational.ONE;
  for (const [power, coefficient] of polynomial.coefficients(ROOT).entries()) {
    parts[power % 2] = parts[power % 2]!.plus(coefficient.scaled(scale));
    if (power % 2 === 1) scale = scale.times(radicand);
  }
  const [a, b] = parts as [Polynomial, Polynomial];
  const sign = (part: Polynomial) => signs.of(Quotient.of(part));
  const excess = sign(a.times(a).minus(b.times(b).scaled(radicand)));
  if (excess === 0) return Math.sign(sign(a) + sign(b) * radicand.sign);
  return sign(excess > 0 ? a : b);
}
