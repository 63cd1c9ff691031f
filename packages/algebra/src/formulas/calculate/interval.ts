import { Rational } from '@payoffwiki/solver';
import { limited, raise } from '../../limits.ts';
import { dividesByZero, giveUp } from '../read/expression.ts';

/** Exact bounds on a number. They differ for an irrational root, or a decimal that may be rounded. */
export interface Interval {
  readonly low: Rational;
  readonly high: Rational;
}

const ROOT_SCALE = 10n ** 30n;
const HIGHEST_ROOT = 12n;
const HIGHEST_POWER = 10_000n;

export const exactly = (value: Rational): Interval => ({ low: value, high: value });
export const exactValue = ({ low, high }: Interval): Rational | undefined =>
  low.equals(high) ? low : undefined;
export const overlap = (a: Interval, b: Interval): boolean =>
  a.low.compare(b.high) <= 0 && b.low.compare(a.high) <= 0;

export function covering(...values: Rational[]): Interval {
  const sorted = values.map(limited).sort((a, b) => a.compare(b));
  return { low: sorted[0]!, high: sorted.at(-1)! };
}

/** For an operation that is monotonic in each of its two numbers. */
function corners(a: Interval, b: Interval, of: (x: Rational, y: Rational) => Rational): Interval {
  if (a.low === a.high && b.low === b.high) return exactly(limited(of(a.low, b.low)));
  return covering(of(a.low, b.low), of(a.low, b.high), of(a.high, b.low), of(a.high, b.high));
}

const hasZero = ({ low, high }: Interval) => low.sign <= 0 && high.sign >= 0;

export const plus = (a: Interval, b: Interval): Interval => corners(a, b, (x, y) => x.plus(y));
export const minus = (a: Interval, b: Interval): Interval => corners(a, b, (x, y) => x.minus(y));
export const times = (a: Interval, b: Interval): Interval => corners(a, b, (x, y) => x.times(y));
export const over = (a: Interval, b: Interval): Interval =>
  hasZero(b)
    ? exactValue(b)
      ? dividesByZero()
      : giveUp()
    : corners(a, b, (x, y) => x.dividedBy(y));
export const larger = (a: Interval, b: Interval): Interval =>
  corners(a, b, (x, y) => (x.compare(y) > 0 ? x : y));
export const smaller = (a: Interval, b: Interval): Interval =>
  corners(a, b, (x, y) => (x.compare(y) < 0 ? x : y));

export function abs(a: Interval): Interval {
  return covering(a.low.abs(), a.high.abs(), hasZero(a) ? Rational.ZERO : a.low.abs());
}

export function floor({ numerator, denominator }: Rational): Rational {
  const cut = numerator / denominator;
  return Rational.of(cut * denominator > numerator ? cut - 1n : cut);
}

export function power(base: Interval, exponent: Rational): Interval {
  const { numerator, denominator } = exponent.abs();
  if (numerator > HIGHEST_POWER || denominator > HIGHEST_ROOT) giveUp();
  if (exponent.sign <= 0 && hasZero(base)) giveUp();
  const isEvenRoot = denominator % 2n === 0n;
  if (isEvenRoot && base.low.sign < 0) giveUp();
  const ends = [base.low, base.high, ...(hasZero(base) ? [Rational.ZERO] : [])];
  const raised = ends.map((end) => raise(end, exponent.sign * Number(numerator)));
  return covering(
    ...(denominator === 1n ? raised : raised.flatMap((end) => root(end, denominator))),
  );
}

/** Two bounds, which are equal if the root is rational. */
function root(value: Rational, degree: bigint): Rational[] {
  if (value.sign < 0) return root(value.abs(), degree).map((bound) => bound.negated());
  const scale = value.denominator * ROOT_SCALE;
  const scaled = (value.numerator * scale ** degree) / value.denominator;
  const low = wholeRoot(scaled, degree);
  return [low, low ** degree === scaled ? low : low + 1n].map((top) => Rational.of(top, scale));
}

/** Rounded down, by Newton's method. */
function wholeRoot(value: bigint, degree: bigint): bigint {
  if (value === 0n) return 0n;
  for (let guess = 1n << (BigInt(value.toString(2).length) / degree + 1n); ;) {
    const next = ((degree - 1n) * guess + value / guess ** (degree - 1n)) / degree;
    if (next >= guess) return guess;
    guess = next;
  }
}
