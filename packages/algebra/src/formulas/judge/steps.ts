import { Rational } from '@payoffwiki/solver';
import { evaluate } from '../calculate/evaluate.ts';
import { difference } from '../calculate/expand.ts';
import { covering, exactly, overlap, plus } from '../calculate/interval.ts';
import { scalar } from '../calculate/matrix.ts';
import { figureOf, hasRounded, likelyRounding } from '../calculate/rounding.ts';
import { attempt, giveUp, lettersOf, type Expression } from '../read/expression.ts';
import { hasDecimals, isNear, mayEqual } from './arithmetic.ts';
import { show, type Verdict } from './verdict.ts';

/** A relation in one unknown. */
export interface Condition {
  readonly left: Expression;
  readonly relation: string;
  readonly right: Expression;
}

const HIGHEST_DEGREE = 12;

/** The `1/3` of `p = 1/3`. */
export function solutionOf({ left, right }: Condition): Expression | undefined {
  const [letter, value] = left.kind === 'letter' ? [left, right] : [right, left];
  return letter.kind === 'letter' && lettersOf(value).length === 0 ? value : undefined;
}

/** A calculated value. Unlike a number in digits, it is never taken as rounded. */
export const constantOf = (value: Rational): Expression => {
  const of = [value.numerator, value.denominator].map((whole) => Rational.of(whole));
  return { kind: 'over', of: of.map((part) => ({ kind: 'number', value: part, places: 0 })) };
};

/** A step between equations passes if the two share a solution, since the text may rule out the others. */
export function judgeEquationStep(first: Condition, second: Condition, letter: string): Verdict {
  if (first.relation !== '=') return undefined;
  const [stated, solution] = [solutionOf(first), solutionOf(second)];
  // `n = 1 ⇒ n = 2` tells of a change, and solves nothing.
  if (stated && figureOf(stated)) {
    const verdict = solution ? undefined : checkSolution(second, first, letter);
    return typeof verdict === 'object'
      ? { ...verdict, isValueFirst: true, correct: undefined }
      : verdict;
  }
  if (solution) return checkSolution(first, second, letter);
  const sides = [first.left, first.right, second.left, second.right];
  if (second.relation !== '=' || sides.some(hasRounded)) return undefined;
  const [a, b] = [first, second].map(({ left, right }) => difference(left, right).top);
  if ([a!, b!].some((gap) => gap.constant || gap.degree() > HIGHEST_DEGREE)) return undefined;
  if (!a!.gcd(b!).constant) return 'right';
  const only = onlySolution(first, letter);
  return only
    ? { kind: 'step', at: `${letter} = ${only.toString()}`, holds: 'first' }
    : { kind: 'unrelated' };
}

function onlySolution({ left, right }: Condition, letter: string): Rational | undefined {
  const gap = attempt(() => difference(left, right).top);
  if (gap?.degree() !== 1) return undefined;
  const [constant, slope] = gap.coefficients(letter);
  return constant!.constant!.dividedBy(slope!.constant!).negated();
}

function checkSolution(
  equation: Condition,
  answer: Condition,
  letter: string,
): Extract<Verdict, 'right' | undefined | { kind: 'solution' }> {
  const { left, right } = equation;
  const solution = solutionOf(answer)!;
  if (equation.relation !== '=' || attempt(() => difference(left, right).top.constant))
    return undefined;
  const only = onlySolution(equation, letter);
  const isExact = only && !hasRounded(left) && !hasRounded(right);
  const fits = isExact ? matches(answer, only) : solvesRoughly(equation, answer, letter);
  if (fits) return 'right';
  const value = scalar(evaluate(solution));
  const inDecimals = hasDecimals(solution);
  const at = (side: Expression) =>
    show(evaluate(side, { letters: new Map([[letter, value]]) }), inDecimals);
  const point = `${letter} = ${show(value, inDecimals)}`;
  return {
    kind: 'solution',
    left: at(left),
    right: at(right),
    at: point,
    correct: only && exactly(only),
  };
}

function matches(answer: Condition, value: Rational): boolean {
  const [written, right] = [solutionOf(answer)!, constantOf(value)];
  return mayEqual(written, right) || (answer.relation === '≈' && isNear(written, right));
}

function solvesRoughly({ left, right }: Condition, answer: Condition, letter: string): boolean {
  const solution = solutionOf(answer)!;
  const figure = figureOf(solution);
  if (!figure && answer.relation === '≈') giveUp();
  const isRough = answer.relation === '≈' || hasRounded(left) || hasRounded(right);
  const mayBeRounded = figure && (isRough || figure.digits.places > 0 || figure.isPercent);
  const written = scalar(evaluate(solution, figure ? {} : { meaning: likelyRounding }));
  const value = mayBeRounded
    ? plus(written, covering(figure.unit, figure.unit.negated()))
    : written;
  const at = (side: Expression) =>
    scalar(evaluate(side, { letters: new Map([[letter, value]]), meaning: likelyRounding }));
  return overlap(at(left), at(right));
}
