import { total } from '../lists.ts';
import type { FrequencyTest, RunsTest, Test } from '../types/observed.ts';
import { chiSquareTail } from './distributions.ts';

const SIGNIFICANCE = 0.05;
/** The usual rules of thumb for the chi-square and the normal approximation. */
const LEAST_EXPECTED = 5;
const LEAST_FOR_RUNS = 10;

export function verdict(statistic: number, pValue: number, smallCounts: boolean): Test {
  return { statistic, pValue, rejected: pValue < SIGNIFICANCE, smallCounts };
}

export function pearson(
  observed: readonly number[],
  expected: readonly number[],
  degrees: number,
): Test {
  const statistic = total(expected.map((count, index) => (observed[index]! - count) ** 2 / count));
  return verdict(
    statistic,
    chiSquareTail(statistic, degrees),
    expected.some((count) => count < LEAST_EXPECTED),
  );
}

export function frequencyTest(
  counts: readonly number[],
  chances: readonly number[],
): FrequencyTest | undefined {
  const [plays, degreesOfFreedom] = [total(counts), counts.length - 1];
  if (plays === 0 || degreesOfFreedom === 0) return undefined;
  const expected = chances.map((chance) => chance * plays);
  return { ...pearson(counts, expected, degreesOfFreedom), degreesOfFreedom };
}

/** With Barton and David's mean and variance for any number of moves, and no continuity correction. */
export function runsTest(
  sequence: ArrayLike<number>,
  counts: readonly number[],
): RunsTest | undefined {
  const n = BigInt(sequence.length);
  const powers = (power: bigint) => counts.reduce((sum, count) => sum + BigInt(count) ** power, 0n);
  const [squares, cubes] = [powers(2n), powers(3n)];
  const spread = squares * (squares + n * (n + 1n)) - 2n * n * cubes - n ** 3n;
  if (spread === 0n) return undefined;
  let runs = 0;
  for (let at = 0; at < sequence.length; at++) if (sequence[at] !== sequence[at - 1]) runs++;
  const expectedRuns = sequence.length + 1 - Number(squares) / sequence.length;
  const z = (runs - expectedRuns) / Math.sqrt(Number(spread) / Number(n * n * (n - 1n)));
  const smallCounts = counts.filter((count) => count >= LEAST_FOR_RUNS).length < 2;
  return { ...verdict(z, chiSquareTail(z * z, 1), smallCounts), runs, expectedRuns };
}
