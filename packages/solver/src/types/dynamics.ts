import type { Mix, Profile } from '../game.ts';
import type { Rational } from '../rational.ts';

/** What the residents and a mutant get against one opponent. */
export interface Encounter {
  readonly resident: Rational;
  readonly mutant: Rational;
}

/**
 * Why a mix is not evolutionarily stable. The mutant does better against the residents, or else it
 * does as well against them, and at least as well against itself.
 */
export interface Invasion {
  readonly mutant: Mix;
  readonly againstResident: Encounter;
  readonly againstMutant: Encounter;
}

/**
 * `stable`: every population that starts near returns. `neutral`: it stays near, but need not
 * return. `unstable`: some populations leave, however near they start.
 */
export type Stability = 'stable' | 'neutral' | 'unstable';

export interface RestPoint {
  /** The share of the population that plays each move. */
  readonly mix: Mix;
  readonly stability: Stability;
}

/** Every population strictly between two of the rest points is at rest too. */
interface RestLine {
  readonly from: Mix;
  readonly to: Mix;
  readonly stability: Stability;
}

/** Where the replicator dynamics stand still. */
export interface RestPoints {
  /** The corners, then points on edges, then inner ones. The ends of every line are among them. */
  readonly points: readonly RestPoint[];
  readonly lines: readonly RestLine[];
  /** All moves always pay the same, so every population is at rest. Only the corners are listed. */
  readonly everywhere: boolean;
}

/** One player's choice between keeping to the path and leaving it once. */
export interface Temptation {
  readonly player: number;
  /** The best way to leave the path. */
  readonly move: number;
  /** The payoff in each round on the path. */
  readonly keeping: Rational;
  /** The payoff in the round of leaving. */
  readonly leaving: Rational;
  /** The payoff in each round after that. */
  readonly punished: Rational;
  /**
   * The discount factors at which keeping is at least as good. It is `at-most` where the
   * punishment is better for the player than the path.
   */
  readonly keeps: 'always' | 'never' | 'at-least' | 'at-most';
  /** The discount factor that `at-least` and `at-most` refer to. */
  readonly bound: Rational | undefined;
}

/** A path that is kept up by the threat of an equilibrium for ever. A discount factor is below 1. */
export interface Threshold {
  readonly path: Profile;
  readonly punishment: Profile;
  /** One for each player who has more than one move. */
  readonly temptations: readonly Temptation[];
  /** The least discount factor at which nobody gains by leaving. Undefined if there is none. */
  readonly least: Rational | undefined;
  /** The greatest one. Undefined if there is none, or if every larger factor will do. */
  readonly greatest: Rational | undefined;
}
