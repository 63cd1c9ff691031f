import { Rational } from '../rational.ts';

/** Exact ordered numbers. With it, a tree's payoffs and probabilities may be expressions. */
export interface Arithmetic<N> {
  readonly zero: N;
  readonly one: N;
  plus(a: N, b: N): N;
  times(a: N, b: N): N;
  /** Called only after `compare` has shown that `b` is not zero. */
  dividedBy(a: N, b: N): N;
  /** Negative, zero or positive. Every decision goes through it, and what it throws is passed on. */
  compare(a: N, b: N): number;
}

const { ZERO, ONE } = Rational;

/** Most factors in a tree are 0 or 1, so those skip the work of reducing a fraction. */
export const RATIONALS: Arithmetic<Rational> = {
  zero: ZERO,
  one: ONE,
  plus: (a, b) => (a === ZERO ? b : b === ZERO ? a : a.plus(b)),
  times: (a, b) => (a === ONE ? b : b === ONE ? a : a.sign && b.sign ? a.times(b) : ZERO),
  dividedBy: (a, b) => a.dividedBy(b),
  compare: (a, b) => a.compare(b),
};

/** The overloads of the public functions allow `undefined` only where the numbers are `Rational`. */
export function orRationals<N>(arithmetic: Arithmetic<N> | undefined): Arithmetic<N> {
  return arithmetic ?? (RATIONALS as unknown as Arithmetic<N>);
}

export function sumOf<N>(terms: readonly N[], arithmetic: Arithmetic<N>): N {
  return terms.reduce((sum, term) => arithmetic.plus(sum, term), arithmetic.zero);
}

/** Each player's expected payoff, from a list of payoffs for each probability. */
export function expectation<N>(
  probabilities: readonly N[],
  options: readonly (readonly N[])[],
  numbers: Arithmetic<N>,
): N[] {
  return options[0]!.map((_, player) =>
    options.reduce(
      (sum, payoffs, k) => numbers.plus(sum, numbers.times(probabilities[k]!, payoffs[player]!)),
      numbers.zero,
    ),
  );
}

/** Positive where the first payoff is the better one. */
export function preference({ costs }: { costs: boolean }, a: Rational, b: Rational): number {
  return costs ? b.compare(a) : a.compare(b);
}
