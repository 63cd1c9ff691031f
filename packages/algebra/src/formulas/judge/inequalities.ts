import { Rational } from '@payoffwiki/solver';
import type { Polynomial } from '../../polynomial.ts';
import { difference } from '../calculate/expand.ts';
import { exactly, floor, power } from '../calculate/interval.ts';
import { figureOf, hasRounded } from '../calculate/rounding.ts';
import { giveUp } from '../read/expression.ts';
import { mayEqual } from './arithmetic.ts';
import { constantOf, solutionOf, type Condition } from './steps.ts';
import { show, type Verdict } from './verdict.ts';

const { ZERO, ONE } = Rational;
const [HALF, TWO] = [Rational.of(1, 2), Rational.of(2)];
const SIGNS: Record<string, number[]> = {
  '<': [-1],
  '≤': [-1, 0],
  '=': [0],
  '≥': [0, 1],
  '>': [1],
};

/** The ranges that an author may have in mind. Each is without its ends. */
const RANGES: readonly { low?: Rational; high?: Rational; isWhole?: boolean }[] = [
  {},
  { low: ZERO },
  { low: ZERO, high: ONE },
  { isWhole: true },
  { low: ZERO, isWhole: true },
];
/** An edge with a longer denominator is only close to a root, so it is not tested. */
const LONGEST_EXACT = 10n ** 20n;
/** Letters that usually stand for whole numbers. */
const COUNTS = /^[ijkmnNtT]/;

/** Compares the two statements at each value where one changes, and between those values. */
export function judgeInequalityStep(
  first: readonly Condition[],
  written: readonly Condition[],
  letter: string,
  isBothWays: boolean,
): Verdict {
  if (first.some(({ left, right }) => hasRounded(left) || hasRounded(right))) return undefined;
  const before = truthOf(first, letter);
  const after = truthOf(
    written.map((condition) => unrounded(condition, before.edges)),
    letter,
  );
  const edges = [...before.edges, ...after.edges];
  const irrational = edges.filter(({ denominator }) => denominator > LONGEST_EXACT);
  const points = testPoints(edges).filter(
    (x) =>
      before.at(x) !== undefined &&
      after.at(x) !== undefined &&
      !irrational.some((edge) => edge.equals(x)),
  );
  const fails = (point: Rational) =>
    before.at(point) !== after.at(point) && (isBothWays || before.at(point));
  const keepsOneEdge =
    before.edges.length > 1 &&
    after.edges.every((x) => before.edges.some((edge) => edge.equals(x)));
  const ranges = RANGES.filter(({ isWhole }) => !isWhole || COUNTS.test(letter)).flatMap(
    ({ low, high, isWhole }) => {
      const isInside = (x: Rational, margin: number) =>
        (!low || x.compare(low) >= margin) && (!high || high.compare(x) >= margin);
      const own = points.filter((x) => isInside(x, 1) && (!isWhole || x.denominator === 1n));
      // Between 0 and 1, `2x < 6` would imply almost anything. A range counts if the first statement changes in it.
      const isRelevant =
        (keepsOneEdge || before.edges.some((x) => isInside(x, 0))) && own.some(before.at);
      return isRelevant ? [own] : [];
    },
  );
  if (ranges.length === 0) return undefined;
  if (ranges.some((own) => !own.some(fails))) return 'right';
  const point = ranges
    .at(-1)!
    .filter(fails)
    .sort((a, b) => Number(a.denominator - b.denominator))[0]!;
  const at = `${letter} = ${show(exactly(point))}`;
  return { kind: 'step', at, holds: before.at(point) ? 'first' : 'second' };
}

function truthOf(conditions: readonly Condition[], letter: string) {
  const gaps = conditions.map(({ left, right, relation }) => ({
    ...difference(left, right),
    signs: SIGNS[relation] ?? giveUp(),
  }));
  const at = (x: Rational) => {
    const sign = (polynomial: Polynomial) => polynomial.evaluate(new Map([[letter, x]])).sign;
    if (gaps.some(({ bottom }) => sign(bottom) === 0)) return undefined;
    return gaps.every(({ top, bottom, signs }) => signs.includes(sign(top) * sign(bottom)));
  };
  return {
    at,
    edges: gaps.flatMap(({ top, bottom }) => [...roots(top, letter), ...roots(bottom, letter)]),
  };
}

/** In `3p > 1 ⇔ p > 0.33`, the decimal stands for the edge 1/3. */
function unrounded(condition: Condition, edges: readonly Rational[]): Condition {
  const bound = solutionOf(condition);
  const edge =
    bound && figureOf(bound) && edges.map(constantOf).find((each) => mayEqual(bound, each));
  if (edge) return { ...condition, [bound === condition.left ? 'left' : 'right']: edge };
  return !bound && (hasRounded(condition.left) || hasRounded(condition.right))
    ? giveUp()
    : condition;
}

function testPoints(edges: readonly Rational[]): Rational[] {
  const wholes = edges.map(floor).flatMap((x) => [x.minus(ONE), x, x.plus(ONE)]);
  const marks = [...edges, ...wholes, ZERO, ONE].sort((a, b) => a.compare(b));
  return [...marks, ...marks.slice(1).map((mark, at) => mark.plus(marks[at]!).times(HALF))];
}

/** Gives up beyond a quadratic times powers of x and 1 - x. An irrational root is given to 30 places. */
function roots(polynomial: Polynomial, letter: string): Rational[] {
  const coefficients = polynomial.coefficients(letter).map(({ constant }) => constant!);
  return rootsOf(coefficients);
}

function rootsOf(coefficients: readonly Rational[]): Rational[] {
  const [c, b, a] = coefficients as [Rational, Rational?, Rational?];
  if (!b) return [];
  if (c.sign === 0) return [ZERO, ...rootsOf(coefficients.slice(1))];
  if (Rational.sum(coefficients).sign === 0) {
    const overOneMinusX = coefficients
      .slice(1)
      .map((_, at) => Rational.sum(coefficients.slice(0, at + 1)));
    return [ONE, ...rootsOf(overOneMinusX)];
  }
  if (!a) return [c.dividedBy(b).negated()];
  if (coefficients.length > 3) giveUp();
  const middle = b.dividedBy(a.times(TWO)).negated();
  const square = middle.times(middle).minus(c.dividedBy(a));
  if (square.sign < 0) return [];
  const reach = power(exactly(square), HALF).low;
  return [middle.minus(reach), middle.plus(reach)];
}
