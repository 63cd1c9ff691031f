import { given, splitLine, type Quotient, type Signs } from '@payoffwiki/algebra';
import type { Example } from '@payoffwiki/notation';
import { OutOfBudget, Rational, type Surd } from '@payoffwiki/solver';
import { denominatorOf } from './arithmetic.ts';
import { NeedsNumbers } from './decider.ts';
import { equilibriaOf, hasContinuum } from './equilibria.ts';
import { regionsOf } from './regions.ts';
import { keyOf, rewritten, type Solution } from './solution.ts';
import { isAllowed } from './survey.ts';
import { Case, Table, type Letters } from './table.ts';

/** An end of a range of one letter. */
export interface End {
  /** Absent for a root that no square root can write. */
  readonly exact: Rational | Surd | undefined;
  readonly close: Rational;
  /** It is a root of this polynomial, constant first. */
  readonly polynomial: readonly bigint[];
  readonly isIncluded: boolean;
}

export interface SolvedCase extends Solution {
  /** With one free letter. A missing end is infinitely far. */
  readonly range?: { readonly from: End | undefined; readonly to: End | undefined };
  /** With several, such as `V > C`. All of them hold in the case. */
  readonly conditions?: readonly string[];
}

/** Together they hold every allowed value. */
export type Cases = readonly SolvedCase[];

const PRECISION = 10n ** 15n;

/** The extreme equilibria of a game of two players, for all its letters' values. Undefined if there is too much to work out. */
export function casesOf({ game, letters }: Example): Cases | undefined {
  if (!letters?.free.length) return undefined;
  const table = new Table(game, letters, letters.values);
  const solve = (signs: Signs) =>
    isAllowed(letters, signs) ? solutionIn(new Case(table, signs)) : undefined;
  // Cancelling quotients in several letters is slow, so the cases are counted before any is solved.
  const explore = (signs: Signs) =>
    isAllowed(letters, signs) && equilibriaOf(new Case(table, signs)).length > 0;
  try {
    return letters.free.length === 1
      ? rangesOf(letters, solve)
      : regionsOf(letters, explore, solve);
  } catch (error) {
    if (error instanceof NeedsNumbers || error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

function solutionIn(at: Case): Solution {
  const equilibria = equilibriaOf(at).map(([row, column]) => ({
    strategies: [row.mix(), column.mix()],
    payoffs: [column, row].map((other) => at.table.inUnits(other.replyGain())),
  }));
  return { equilibria, infinite: hasContinuum(at) };
}

function rangesOf(
  { free: [letter] }: Letters,
  solve: (signs: Signs) => Solution | undefined,
): Cases {
  const stretches = splitLine(letter!, (signs) => ({ signs, solution: solve(signs) }));
  const solutions = stretches.map(({ result: { signs, solution }, from, to }, index) => {
    if (!solution || !from || from !== to) return solution;
    // A boundary joins a neighbour whose expressions give its equilibria too.
    const neighbours = [index - 1, index + 1].map((at) => stretches[at]!.result.solution);
    return neighbours.find((other) => other && agree(other, solution, signs)) ?? solution;
  });
  const keys = solutions.map((solution) => solution && keyOf(solution));
  return stretches.flatMap((first, start): SolvedCase[] => {
    if (!solutions[start] || keys[start] === keys[start - 1]) return [];
    const after = keys.findIndex((key, at) => at > start && key !== keys[start]);
    const last = stretches.at(after < 0 ? -1 : after - 1)!;
    const endOf = (root: typeof first.from, stretch: typeof first): End | undefined =>
      root && {
        exact: root.closedForm(),
        close: root.closeTo(PRECISION),
        polynomial: root.polynomial,
        isIncluded: stretch.from === stretch.to,
      };
    const from = endOf(first.from, first);
    const isPoint = first === last && from?.isIncluded;
    const values = isPoint && from.exact instanceof Rational && new Map([[letter!, from.exact]]);
    const solution = values
      ? rewritten(solutions[start], (term) => given(term, values)!)
      : solutions[start];
    return [{ ...solution, range: { from, to: isPoint ? from : endOf(last.to, last) } }];
  });
}

function agree(general: Solution, own: Solution, signs: Signs): boolean {
  if (general.infinite !== own.infinite || general.equilibria.length !== own.equilibria.length)
    return false;
  const termsOf = ({ strategies, payoffs }: Solution['equilibria'][number]) => [
    ...strategies.flat(),
    ...payoffs,
  ];
  const isSame = (a: Quotient, b: Quotient) =>
    a === b || (signs.of(denominatorOf(a)) !== 0 && signs.of(a.minus(b)) === 0);
  return own.equilibria
    .map(termsOf)
    .every((terms) =>
      general.equilibria.some((other) =>
        termsOf(other).every((term, at) => isSame(term, terms[at]!)),
      ),
    );
}
