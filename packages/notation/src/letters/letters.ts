import type { Comparison, Quotient, Values } from '@payoffwiki/algebra';

/** One chain, such as `0 < V < C`. */
export interface Condition {
  /** As typed, but with a decimal point. */
  readonly text: string;
  readonly comparisons: readonly Comparison[];
}

/** The letters of a block, and the values that they may take. */
export interface Allowed {
  readonly names: readonly string[];
  /** Of the letters that have one value. */
  readonly values: Values;
  /** The other letters. With none, the game is an ordinary one. */
  readonly free: readonly string[];
  readonly range: readonly Condition[];
  /** An allowed value for every letter. */
  readonly sample: Values;
}

export interface Formula {
  /** Every letter is still in it, also one that has a value. */
  readonly value: Quotient;
  /** What a table shows, with a decimal point. A plain number has none. */
  readonly text?: string | undefined;
  /** Where `at` has put numbers into `text`, what it was before. */
  readonly typed?: string | undefined;
}

export interface Letters extends Allowed {
  /** Indexed like `game.payoffs`, which holds their values at `sample`. */
  readonly payoffs: readonly (readonly Formula[])[];
}
