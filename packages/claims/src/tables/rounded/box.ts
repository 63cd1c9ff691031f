import { Rational } from '@payoffwiki/solver';
import { pureMix, type maximise } from '@payoffwiki/solver/internal';
import type { Numeral } from '../../answer.ts';
import { intervalOf } from '../../numerals.ts';

export type Constraint = Parameters<typeof maximise>[0]['constraints'][number];

/** The mixes that round to this one, for a program whose first variables are their probabilities. */
export function boxConstraints(
  mix: readonly Numeral[],
  variables: number = mix.length,
): Constraint[] {
  const bounds = mix.map(intervalOf).flatMap(({ low, high }, move): Constraint[] => [
    { coefficients: pureMix(variables, move), relation: '>=', bound: low },
    { coefficients: pureMix(variables, move), relation: '<=', bound: high },
  ]);
  const ones = Array.from({ length: variables }, (_, at) =>
    at < mix.length ? Rational.ONE : Rational.ZERO,
  );
  return [...bounds, { coefficients: ones, relation: '=', bound: Rational.ONE }];
}
