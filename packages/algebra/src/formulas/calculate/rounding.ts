import { Rational } from '@payoffwiki/solver';
import { raise } from '../../limits.ts';
import { partsOf, type Expression } from '../read/expression.ts';
import type { Decimal } from '../read/token.ts';
import { evaluate } from './evaluate.ts';
import { exactly, type Interval } from './interval.ts';
import { scalar } from './matrix.ts';

/** A side that is one number in digits: `-0.33`, `12.5%` or `3.1 × 10^7`. */
export interface Figure {
  readonly value: Rational;
  readonly digits: Decimal;
  /** What its last digit is worth. */
  readonly unit: Rational;
  readonly isPercent: boolean;
}

const TEN = Rational.of(10);
const HALF = Rational.of(1, 2);
const unitOf = ({ places }: Decimal) => raise(TEN, -places);

export const isPowerOfTen = (part: Expression): boolean =>
  part.kind === 'power' && part.of[0]!.kind === 'number' && part.of[0]!.value.equals(TEN);

export function figureOf(side: Expression): Figure | undefined {
  if (side.kind === 'number')
    return { value: side.value, digits: side, unit: unitOf(side), isPercent: false };
  if (side.kind === 'letter') return undefined;
  const isScientific =
    (side.kind === 'times' || side.kind === 'cross') && isPowerOfTen(side.of[1]!);
  const inner = (isScientific || /negative|percent/.test(side.kind)) && figureOf(side.of[0]!);
  if (!inner) return undefined;
  const value = scalar(evaluate(side)).low;
  const scale = value.sign === 0 ? Rational.ONE : value.dividedBy(inner.value).abs();
  const isPercent = inner.isPercent || side.kind === 'percent';
  return { ...inner, value, unit: inner.unit.times(scale), isPercent };
}

/** Whether rounding or cutting a number within `bounds` can give the figure. */
export function roundsTo(
  bounds: Interval,
  { value, unit }: Pick<Figure, 'value' | 'unit'>,
): boolean {
  const isNegative = value.sign < 0 || (value.sign === 0 && bounds.high.sign < 0);
  const [low, high] = isNegative
    ? [bounds.high.negated(), bounds.low.negated()]
    : [bounds.low, bounds.high];
  const size = value.abs();
  return high.compare(size.minus(unit.times(HALF))) >= 0 && low.compare(size.plus(unit)) < 0;
}

/** Inside a calculation, 0.33 and 12.7 may well be rounded. 0.4, 0.35 and 0.125 are meant exactly. */
function looksRounded({ value, places }: Decimal): boolean {
  const digits = value.times(raise(TEN, places)).numerator;
  const isRound = places === 2 && digits % 5n === 0n;
  const isHalvings = (value.denominator & (value.denominator - 1n)) === 0n;
  return !isRound && !isHalvings && (places >= 2 || digits >= 100n);
}

export const hasRounded = (side: Expression): boolean =>
  partsOf(side).some((part) => part.kind === 'number' && looksRounded(part));

/** Everything that is rounded or cut to the decimal. */
export function anyRounding(decimal: Decimal): Interval {
  const { value, places } = decimal;
  if (places === 0) return exactly(value);
  return { low: value.minus(unitOf(decimal).times(HALF)), high: value.plus(unitOf(decimal)) };
}

export const likelyRounding = (decimal: Decimal): Interval =>
  looksRounded(decimal) ? anyRounding(decimal) : exactly(decimal.value);
