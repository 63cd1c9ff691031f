import { Rational } from '@payoffwiki/solver';
import { evaluate } from '../calculate/evaluate.ts';
import {
  covering,
  exactly,
  exactValue,
  overlap,
  times,
  type Interval,
} from '../calculate/interval.ts';
import { isMatrix, pairs, scalar } from '../calculate/matrix.ts';
import {
  anyRounding,
  figureOf,
  isPowerOfTen,
  likelyRounding,
  roundsTo,
  type Figure,
} from '../calculate/rounding.ts';
import { attempt, giveUp, partsOf, type Expression } from '../read/expression.ts';
import { placesOf, show, type Verdict } from './verdict.ts';

export const hasDecimals = (...sides: Expression[]): boolean =>
  sides.flatMap(partsOf).some((part) => part.kind === 'number' && part.places > 0);

/** Judges a link with no letters. */
export function judgeArithmetic(left: Expression, relation: string, right: Expression): Verdict {
  const [a, b] = [evaluate(left), evaluate(right)];
  if (holds(left, relation, right)) return 'right';
  const inDecimals = hasDecimals(left, right);
  const correct = /[=≈]/.test(relation) && !isMatrix(a) ? a : undefined;
  return { kind: 'arithmetic', left: show(a, inDecimals), right: show(b, inDecimals), correct };
}

function holds(left: Expression, relation: string, right: Expression): boolean {
  if (relation === '=') return mayEqual(left, right);
  if (relation === '≈')
    return (
      mayEqual(left, right) || isNear(left, right) || isNear(right, left) || isAbout(left, right)
    );
  if (relation === '>' || relation === '≥') return holds(right, relation === '>' ? '<' : '≤', left);
  const [a, b] = [scalar(bounds(left)), scalar(bounds(right))];
  if (relation === '<') return a.low.compare(b.high) < 0;
  if (relation === '≤') return a.low.compare(b.high) <= 0 || mayEqual(left, right);
  // `3 × 4 ≠ 4 × 3` is about shapes, and `0.1 + 0.2 ≠ 0.3` about computers.
  if (relation !== '≠' || hasDecimals(left, right) || !(figureOf(left) ?? figureOf(right)))
    giveUp();
  return !exactValue(a) || !exactValue(b) || !overlap(a, b);
}

/** A figure is taken as it stands. The entries of a matrix may all be rounded results. */
function bounds(side: Expression) {
  if (figureOf(side)) return evaluate(side);
  return evaluate(side, { meaning: likelyRounding });
}

export function mayEqual(left: Expression, right: Expression): boolean {
  const entries = (side: Expression) =>
    side.kind === 'matrix' ? evaluate(side, { meaning: anyRounding }) : bounds(side);
  if (pairs(entries(left), entries(right)).every(([a, b]) => overlap(a, b))) return true;
  return isRounded(left, right) || isRounded(right, left) || agreeInParts(left, right);
}

/** Each term may be rounded by itself, as in `10/3 + 20/3 = 3.3 + 6.6`. */
function agreeInParts(left: Expression, right: Expression): boolean {
  if (!('of' in left) || !('of' in right) || left.of.length !== right.of.length) return false;
  const operation = ({ kind }: Expression) => (kind === 'cross' ? 'times' : kind);
  return (
    operation(left) === operation(right) &&
    left.of.every((part, at) => attempt(() => mayEqual(part, right.of[at]!)))
  );
}

/** The number, made smaller and larger by a factor of `top` over `bottom`. */
const spread = (side: Expression, top: number, bottom = 1) =>
  times(scalar(evaluate(side)), covering(Rational.of(top, bottom), Rational.of(bottom, top)));

/** So far that one side may be in another unit. */
export const areFarApart = (left: Expression, right: Expression): boolean =>
  !overlap(spread(left, 5), scalar(evaluate(right)));

/** `10^{12}` and `3 × 10^7` are round figures, even after `=`. */
function isMagnitude(side: Expression, figure: Figure | undefined): boolean {
  const isOneDigit = figure?.digits.places === 0 && figure.digits.value.numerator < 10n;
  const unit = isPowerOfTen(side) ? scalar(evaluate(side)).low : isOneDigit && figure.unit;
  return unit && unit.compare(Rational.of(1000)) >= 0;
}

function isRounded(result: Expression, calculation: Expression): boolean {
  const figure = figureOf(result);
  if (isMagnitude(result, figure))
    return overlap(spread(result, 21, 20), scalar(bounds(calculation)));
  if (!figure) return false;
  const value = scalar(bounds(calculation));
  // A small whole number is exact. Nobody minds the cents in 1629, though, or the third in 100/3.
  const exact = exactValue(value);
  const least = hasDecimals(calculation) || !exact || placesOf(exact) === undefined ? 10n : 100n;
  const { places, value: digits } = figure.digits;
  return (places > 0 || figure.isPercent || digits.numerator >= least) && roundsTo(value, figure);
}

/** How far `≈` may be from the truth depends on how precise the estimate looks. */
export function isNear(estimate: Expression, calculation: Expression): boolean {
  const value = scalar(
    evaluate(calculation, figureOf(calculation) ? {} : { meaning: anyRounding }),
  );
  const within = (top: number, bottom: number) => overlap(spread(estimate, top, bottom), value);
  if (scalar(evaluate(estimate)).low.sign === 0) return true;
  const figure = figureOf(estimate);
  if (!figure)
    return !figureOf(calculation)?.digits.places && within(isPowerOfTen(estimate) ? 10 : 2, 1);
  // Roots and powers are often estimated by a series, with more digits than are right.
  const hasPower = partsOf(calculation).some(({ kind }) => kind === 'power');
  const isWhole = figure.digits.places === 0 && !figure.isPercent;
  return isWithinUnit(value, figure) || (isWhole ? within(21, 20) : hasPower && within(101, 100));
}

/** A simple fraction is a loose estimate: `0.48 ≈ 1/2`. */
function isAbout(value: Expression, estimate: Expression): boolean {
  const isDigit = (part: Expression) => part.kind === 'number' && part.value.numerator < 10n;
  const isSimple = estimate.kind === 'over' && estimate.of.every(isDigit);
  return isSimple && overlap(spread(estimate, 21, 20), scalar(evaluate(value)));
}

/** The zeros that end a whole number are not counted as digits. */
function isWithinUnit({ low, high }: Interval, { value, unit, digits }: Figure): boolean {
  const zeros = digits.places > 0 ? '' : /0*$/.exec(digits.value.toString())![0];
  const step = unit.times(Rational.of(BigInt(`1${zeros}`)));
  return high.compare(value.minus(step)) > 0 && low.compare(value.plus(step)) < 0;
}

export function judgeRemainders(left: Expression, right: Expression, modulus: bigint): Verdict {
  const [a, b] = [left, right].map((side) => {
    const { numerator, denominator } = exactValue(scalar(evaluate(side))) ?? giveUp();
    if (denominator !== 1n) giveUp();
    return show(exactly(Rational.of(((numerator % modulus) + modulus) % modulus)));
  });
  return a === b ? 'right' : { kind: 'remainder', left: a!, right: b!, modulus: String(modulus) };
}
