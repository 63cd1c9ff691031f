import type { Outcome, Profile } from '../game.ts';
import type { Rational } from '../rational.ts';
import type { Real } from '../real.ts';

/** How often each player chose each move. */
export interface Frequencies {
  readonly shares: Profile;
  /** For each player, how many plays the shares come from, where that is known. */
  readonly plays: readonly (Rational | undefined)[];
}

/** One play, or `count` plays that went alike. */
export interface Play {
  readonly moves: Outcome;
  readonly count?: number | undefined;
  /** What each of these plays paid the first player, where that was recorded. */
  readonly result?: number | undefined;
}

export interface Test {
  readonly statistic: number;
  readonly pValue: number;
  /** The p-value is below 0.05. */
  readonly rejected: boolean;
  /** The counts are too small for the p-value to be trusted. */
  readonly smallCounts: boolean;
}

/** Pearson's chi-square, over the moves that the equilibrium uses. Small: an expected count below 5. */
export interface FrequencyTest extends Test {
  readonly degreesOfFreedom: number;
}

export interface PayoffTest extends Test {
  /** Chi-square where results take two values, such as goal or miss; else Welch's analysis of variance. */
  readonly method: 'chi-square' | 'anova';
  /** Welch's second number is seldom whole. */
  readonly degreesOfFreedom: readonly number[];
  /** The plays were too few to measure the variances, so this chi-square takes the equilibrium's. */
  readonly predictedSpread?: true;
}

/** Wald and Wolfowitz's test, two-sided. The statistic is z: positive for too much switching. */
export interface RunsTest extends Test {
  readonly runs: number;
  readonly expectedRuns: number;
}

export interface ObservedMove {
  readonly observed: Rational;
  readonly predicted: Real;
  /** The mean of recorded results or payoffs; from shares alone, the payoff against the others' shares. */
  readonly payoff: number | undefined;
}

export interface ObservedPlayer {
  readonly plays: Rational | undefined;
  readonly moves: readonly ObservedMove[];
  /** The moves' `payoff` is the mean recorded result, which is the first player's, not the table's. */
  readonly recorded: boolean;
  /** Moves that were played although the equilibrium never plays them, which alone refutes it. */
  readonly unpredicted: readonly number[];
  /** Needs the number of plays, and an equilibrium that mixes. */
  readonly frequencyTest: FrequencyTest | undefined;
  /** Whether the moves in use pay the same. Needs joint plays, two moves in use, and enough results that vary. */
  readonly payoffTest: PayoffTest | undefined;
  /** Needs single plays in their order, and two moves in use. */
  readonly runsTest: RunsTest | undefined;
}

export interface Observation {
  /** False when the game has, or may have, other equilibria. The prediction is the nearest known. */
  readonly unique: boolean;
  readonly players: readonly ObservedPlayer[];
}
