import { total, transpose } from '../lists.ts';
import type { PayoffTest } from '../types/observed.ts';
import { chiSquareTail, fTail } from './distributions.ts';
import type { Tally } from './tally.ts';
import { pearson, verdict } from './tests.ts';

/** What one move in use paid, and what the table would pay it against the equilibrium. */
export interface MoveResults {
  readonly seen: Tally;
  /** Weighted by chances, which add up to 1. */
  readonly predicted: Tally;
}

/** Cochran's rule: a mean is nearly normal with 25 plays for each unit of squared skewness. */
const PLAYS_TO_TRUST = 25;
/** With fewer, a rare result is often missing, and Welch's test rejects true play far too often. */
const PLAYS_FOR_WELCH = 10;
const LEAST_OF_A_RESULT = 10;

/** Whether the moves pay the same. With `asInTable`, every result is the table's own payoff. */
export function payoffTest(
  moves: readonly MoveResults[],
  asInTable: boolean,
): PayoffTest | undefined {
  const tallies = moves.map(({ seen }) => seen);
  const results = resultsIn(tallies);
  if (moves.length < 2 || results.length < 2) return undefined;
  const isYesOrNo = asInTable
    ? resultsIn(moves.flatMap(({ seen, predicted }) => [seen, predicted])).length === 2
    : results.length === 2 && tallies.some(({ squares }) => squares > 0);
  if (isYesOrNo) return contingency(tallies, results);

  const missesRare = moves.some(
    ({ seen, predicted }) => seen.plays < PLAYS_FOR_WELCH * predicted.skew,
  );
  const hasFewPlays = tallies.some(({ plays }) => plays < PLAYS_FOR_WELCH);
  const spreadIsPredicted =
    asInTable && moves.every(({ seen, predicted }) => predicted.squares > 0 || seen.squares === 0);
  if (spreadIsPredicted && (missesRare || hasFewPlays)) return withPredictedSpread(moves);
  if (missesRare || tallies.some(({ plays }) => plays < 2)) return undefined;
  return welch(
    tallies,
    moves.some((move) => isDoubtful(move, asInTable)),
  );
}

function resultsIn(tallies: readonly Tally[]): number[] {
  return [...new Set(tallies.flatMap(({ counts }) => [...counts.keys()]))];
}

function isDoubtful({ seen, predicted }: MoveResults, asInTable: boolean): boolean {
  const mayHideRare = !asInTable && seen.squares === 0;
  return (
    mayHideRare ||
    (seen.rarest ?? seen.plays) < LEAST_OF_A_RESULT ||
    seen.plays < PLAYS_TO_TRUST * Math.max(seen.skew, predicted.skew)
  );
}

function contingency(tallies: readonly Tally[], results: readonly number[]): PayoffTest {
  const table = tallies.map(({ counts }) => results.map((result) => counts.get(result) ?? 0));
  const totals = transpose(table).map(total);
  const plays = total(totals);
  const expected = tallies.flatMap((own) => totals.map((count) => (own.plays * count) / plays));
  const between = tallies.length - 1;
  const test = pearson(table.flat(), expected, between);
  return { method: 'chi-square', ...test, degreesOfFreedom: [between] };
}

/** Welch (1951): analysis of variance in which each move has a variance of its own. */
function welch(tallies: readonly Tally[], smallCounts: boolean): PayoffTest {
  const { distance, between, shares } = compareMeans(
    tallies.map(({ mean }) => mean),
    tallies.map(({ squares, plays }) => squares / (plays - 1) / plays),
  );
  const lambda = total(
    tallies.map(({ squares, plays }, move) =>
      squares > 0 ? (1 - shares[move]!) ** 2 / (plays - 1) : 0,
    ),
  );
  const scale = between * (between + 2);
  const ratio = distance / between / (1 + (2 * (between - 1) * lambda) / scale);
  // Where no move's results vary, the formula has no value, and any number gives p = 0.
  const within = lambda > 0 ? scale / (3 * lambda) : total(tallies.map(({ plays }) => plays - 1));
  const test = verdict(ratio, fTail(ratio, between, within), smallCounts);
  return { method: 'anova', ...test, degreesOfFreedom: [between, within] };
}

/** The same comparison with variances that need no estimate, so that its statistic is chi-square. */
function withPredictedSpread(moves: readonly MoveResults[]): PayoffTest {
  const { distance, between } = compareMeans(
    moves.map(({ seen }) => seen.mean),
    moves.map(({ seen, predicted }) => predicted.squares / seen.plays),
  );
  const test = verdict(distance, chiSquareTail(distance, between), true);
  return { method: 'chi-square', ...test, degreesOfFreedom: [between], predictedSpread: true };
}

/**
 * The means' squared distances from their weighted centre, in units of their `variances`. A mean
 * with no variance, as that of a safe move, has all the weight, and several such count as one.
 */
function compareMeans(means: readonly number[], variances: readonly number[]) {
  const exact = means.filter((_, move) => variances[move] === 0);
  const weights = variances.map((variance) =>
    exact.length > 0 ? Number(variance === 0) : 1 / variance,
  );
  const sum = total(weights);
  const shares = weights.map((weight) => weight / sum);
  const centre = exact[0] ?? total(means.map((mean, move) => mean * shares[move]!));
  const distance = total(
    means.map((mean, move) => (mean === centre ? 0 : (mean - centre) ** 2 / variances[move]!)),
  );
  const merged = distance === Infinity ? 0 : Math.max(0, exact.length - 1);
  return { distance, between: Math.max(1, means.length - 1 - merged), shares };
}
