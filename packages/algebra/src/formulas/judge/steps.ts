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
  const only = onlySolution(first, letter);
  if (!solution && only && attempt(() => holdsAt(second, only))) return 'right';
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
  return only
    ? { kind: 'step', at: `${letter} = ${only.toString()}`, holds: 'first' }
    : { kind: 'unrelated' };
}

/** The result may be rounded, as in `3x = 10 ⇒ 2x = 6.7`. */
function holdsAt({ left, right }: Condition, value: Rational): boolean {
  const put = (part: Expression): Expression => {
    if (part.kind === 'letter') return constantOf(value);
    return part.kind === 'number' ? part : { ...part, of: part.of.map(put) };
  };
  return mayEqual(put(left), put(right));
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
  // n counts things, so `3n = 20 ⇒ n = 7` rounds on purpose.
  const isCount = only && /^[nN]$/.test(letter) && value.low.denominator === 1n;
  if (isCount && value.low.minus(only).abs().compare(Rational.ONE) < 0) return undefined;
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
  // In `x^2 = 200 ⇒ x = 14`, 14 is the nearest whole number.
  const isLarge = figure && figure.digits.value.numerator >= 10n;
  const margin = mayBeRounded ? figure.unit : isLarge && Rational.of(1, 2);
  const value = margin ? plus(written, covering(margin, margin.negated())) : written;
  const at = (side: Expression) =>
    scalar(evaluate(side, { letters: new Map([[letter, value]]), meaning: likelyRounding }));
  return overlap(at(left), at(right));
}
