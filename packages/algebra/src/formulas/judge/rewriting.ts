import { Rational } from '@payoffwiki/solver';
import { Polynomial } from '../../polynomial.ts';
import { Quotient } from '../../quotient.ts';
import { writeText } from '../../write.ts';
import { evaluate } from '../calculate/evaluate.ts';
import { difference, expand } from '../calculate/expand.ts';
import { exactly, minus, overlap, type Interval } from '../calculate/interval.ts';
import { pairs, scalar } from '../calculate/matrix.ts';
import { likelyRounding } from '../calculate/rounding.ts';
import { attempt, giveUp, lettersOf, partsOf, type Expression } from '../read/expression.ts';
import { show, showPoint, type Verdict } from './verdict.ts';

type Point = Map<string, Interval>;

const MOST_LETTERS = 12;
/** The value of the nth letter at each test point. One that fails at all of these fails on any usual range. */
const SAMPLES: readonly ((n: number) => Rational)[] = [
  (n) => Rational.of(7 + 4 * n, 19 + 6 * n * n),
  (n) => Rational.of(13 + 4 * n + 2 * n * n),
  (n) => Rational.of(Math.round(240 / (n + 2) / 5) * 2 - 2 * n + 22),
  (n) => Rational.of(-11 - 5 * n * n, 3),
];
/** Easier for a reader to try. */
const SIMPLE = [1, 2, 3].map((first) => (n: number) => Rational.of(first + n));

const pointOf = (letters: string[], value: (n: number) => Rational): Point =>
  new Map(letters.map((letter, n) => [letter, exactly(value(n))]));

function agreeAt(left: Expression, right: Expression, letters: Point): boolean | undefined {
  const at = (side: Expression) => evaluate(side, { letters, meaning: likelyRounding });
  return attempt(() => pairs(at(left), at(right)).every(([a, b]) => overlap(a, b)));
}

/**
 * Judges `left = right` with letters. It is wrong if no value makes it true, or if it `rewrites`
 * and is no identity. `given` are the equations that the page has stated, each as a polynomial that is zero.
 */
export function judgeEquation(
  [left, right]: readonly [Expression, Expression],
  rewrites: boolean,
  given: () => readonly Polynomial[],
): Verdict {
  const letters = lettersOf(left, right);
  // `i = i + 1` is an assignment, and `ω + 1 = ω` is about something that is no number.
  const isAboutLetter =
    left.kind === 'letter' ||
    (right.kind === 'letter' && right.name.length === 1 && !rewrites && isShift(left));
  if (letters.length > MOST_LETTERS || isAboutLetter) return undefined;
  const points = SAMPLES.map((value) => pointOf(letters, value));
  const results = points.flatMap((point) => agreeAt(left, right, point) ?? []);
  if (results.length < 2) return undefined;
  if (results.includes(true)) return results.includes(false) ? undefined : 'right';
  if (attempt(() => differByConstant(left, right, points)))
    return [left, right].every(endsInConstant)
      ? undefined
      : { kind: 'never', left: simplified(left), right: simplified(right) };
  if (!rewrites || [left, right].some(hasBranches) || !haveSameLetters(left, right, points))
    return undefined;
  const gap = attempt(() => difference(left, right).top);
  if (gap && [...usualFacts(letters), ...given()].some((fact) => gap.dividedExactly(fact)))
    return undefined;
  const point = [...SIMPLE.map((value) => pointOf(letters, value)), ...points].find(
    (each) => agreeAt(left, right, each) === false,
  )!;
  const at = (side: Expression) => show(evaluate(side, { letters: point }));
  return { kind: 'rewriting', left: at(left), right: at(right), at: showPoint(point) };
}

const isShift = (side: Expression) => side.kind === 'plus' && partsOf(side).length === 3;

/** A constant of integration takes in other constants. */
function endsInConstant(side: Expression): boolean {
  const last = side.kind === 'plus' ? side.of[1] : undefined;
  return last?.kind === 'letter' && /^[cCkK](?:_\d)?$/.test(last.name);
}

/** `|x - 100|` is `x - 100` on a range that the text may give, and that no test point is in. */
const hasBranches = (side: Expression) =>
  partsOf(side).some((part) => /^(?:abs|max|min)$/.test(part.kind) && lettersOf(part).length > 0);

function differByConstant(left: Expression, right: Expression, points: Point[]): boolean {
  const [first, second] = points
    .slice(0, 2)
    .map((letters) =>
      minus(scalar(evaluate(left, { letters })), scalar(evaluate(right, { letters }))),
    );
  if (!overlap(first!, second!)) return false;
  const { top, bottom } = difference(left, right);
  return top.equals(bottom.scaled(first!.low));
}

function simplified(side: Expression): string {
  const { top, bottom } = expand(side);
  const isQuick = bottom.constant !== undefined || bottom.terms.length + top.terms.length <= 12;
  return isQuick ? writeText(Quotient.of(top, bottom)) : giveUp();
}

/** A letter that comes or goes shows that something was put in for it. One that cancels does not count. */
function haveSameLetters(left: Expression, right: Expression, points: Point[]): boolean {
  if (lettersOf(left).join() === lettersOf(right).join()) return true;
  const matters = (side: Expression, letter: string) =>
    points.some((letters) => {
      const moved = new Map(letters).set(letter, exactly(Rational.of(9)));
      const both = attempt(() =>
        pairs(evaluate(side, { letters }), evaluate(side, { letters: moved })),
      );
      return both?.some(([a, b]) => !overlap(a, b));
    });
  const [before, after] = [left, right].map((side) =>
    lettersOf(side).filter((name) => matters(side, name)),
  );
  return after!.length > 0 && before!.join() === after!.join();
}

/** What an author may use without saying so: probabilities sum to 1, and i² is -1. */
function usualFacts(letters: string[]): Polynomial[] {
  const families = letters.map((letter) => letters.filter((other) => other[0] === letter[0]));
  const couples = letters.flatMap((a, at) => letters.slice(at + 1).map((b) => [a, b]));
  const sums = [letters, ...families, ...couples]
    .filter((group) => group.length > 1)
    .map((group) =>
      group.reduce((sum, name) => sum.minus(Polynomial.letter(name)), Polynomial.ONE),
    );
  return [
    ...sums,
    ...['i', 'j'].map((name) => Polynomial.letter(name).power(2).plus(Polynomial.ONE)),
  ];
}
