import { OutOfBudget, Rational } from '@payoffwiki/solver';
import type { Polynomial } from '../polynomial.ts';
import { between, Root, rootsOf } from './root.ts';
import { signsFrom, type Case, type Signs } from './signs.ts';
import { signAt, type Coefficients } from './univariate.ts';

const MOST_SIGNS = 5_000_000;
const MOST_DEGREE = 40;

/** The open interval between two numbers, or one number if they are the same. */
export interface Stretch<Result> extends Case<Result> {
  /** A missing end is infinitely far. */
  readonly from: Root | undefined;
  readonly to: Root | undefined;
}

interface Curve {
  readonly coefficients: Coefficients;
  readonly roots: readonly Root[];
}

const curves = new WeakMap<Polynomial, Curve>();

/**
 * Covers all the real values of one letter, in rising order. `run` is called at one value, and may
 * learn about that value only through `signs`. So it would do the same as far as the nearest root of
 * anything that it asked about. It is then called at those roots, and beyond them.
 */
export function splitLine<Result>(
  letter: string,
  run: (signs: Signs) => Result,
): Stretch<Result>[] {
  type Ends = [from: Root | undefined, to: Root | undefined];
  let asked = 0;
  const runBetween = (...[from, to]: Ends): Stretch<Result> => {
    const at = from && from === to ? from : Root.of(between(from, to));
    const signs = signsFrom((polynomial) => {
      if (++asked > MOST_SIGNS) throw new OutOfBudget(MOST_SIGNS);
      const { coefficients, roots } = curveOf(polynomial, letter);
      for (const root of roots) {
        const side = root.compare(at);
        if (side === 0) {
          from = to = at;
          return 0;
        }
        if (side < 0 && (!from || root.compare(from) > 0)) from = root;
        if (side > 0 && (!to || root.compare(to) < 0)) to = root;
      }
      // The comparisons have left no root inside the interval of `at`.
      return signAt(coefficients, at.low);
    });
    const result = run(signs);
    const sample = () => at.rational && new Map([[letter, at.rational]]);
    return { result, from, to, sample, irrational: at.rational ? undefined : at };
  };
  const cover = (...[low, high]: Ends): Stretch<Result>[] => {
    const middle = runBetween(low, high);
    const { from, to } = middle;
    const point = (end: Root | undefined) => (from === to ? [] : [runBetween(end, end)]);
    return [
      ...(from === low ? [] : [...cover(low, from), ...point(from)]),
      middle,
      ...(to === high ? [] : [...point(to), ...cover(to, high)]),
    ];
  };
  return cover(undefined, undefined);
}

function curveOf(polynomial: Polynomial, letter: string): Curve {
  let curve = curves.get(polynomial);
  if (curve) return curve;
  if (polynomial.degree() > MOST_DEGREE) throw new OutOfBudget(MOST_DEGREE);
  const fractions = polynomial.coefficients(letter).map(({ constant }) => constant!);
  const scale = fractions.reduce(
    (all, each) => all.times(Rational.of(each.times(all).denominator)),
    Rational.ONE,
  );
  const coefficients = fractions.map((each) => each.times(scale).numerator);
  curve = { coefficients, roots: rootsOf(coefficients) };
  curves.set(polynomial, curve);
  return curve;
}
