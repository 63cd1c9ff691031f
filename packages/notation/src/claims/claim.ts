import type { Tree } from '@payoffwiki/solver/tree';
import type { Example, Labels } from '../example.ts';
import type { ClaimKind, Forms } from './forms.ts';
import type { Condition } from './read/condition.ts';
import type { Written } from './shapes.ts';
import type { Play, Relation } from './statement.ts';

/** What stands in a claim's brackets. A part that its kind does not take is 0 or empty. */
export interface Subject {
  readonly player: number;
  readonly move: number;
  /** The information set of `belief`. */
  readonly set?: number;
  /**
   * One for each player. In `best-response` the player's own is a placeholder. `threshold` has two
   * profiles, one after the other. In a tree there is one for each information set.
   */
  readonly plays: readonly Play[];
}

type WrittenFor<Kind extends ClaimKind> = Written[Forms[Kind]['gives']];

export interface Claim<Kind extends ClaimKind = ClaimKind> extends Subject {
  readonly kind: Kind;
  /** What the numbers of its answer are, if they can be rounded. */
  readonly numbers: 'payoffs' | 'probabilities' | undefined;
  /** A minus stands in front. */
  readonly negated: boolean;
  readonly relation: Relation;
  /** Absent when the claim asks for the solver's answer. */
  readonly written: WrittenFor<Kind> | undefined;
  /** The right side of a comparison, where that is a claim. Neither has an answer written. */
  readonly against?: Claim;
  /** In a game with letters, what follows `when` or `iff`. */
  readonly condition?: Condition | undefined;
  /** The same answer again, as `≈ 2.86` in `value = 20/7 ≈ 2.86`. */
  readonly restated: readonly { readonly relation: Relation; readonly written: WrittenFor<Kind> }[];
}

/** How the claims of one file are written. */
export interface Notation {
  readonly example: {
    readonly game: Labels;
    /** Present when the game is a tree. */
    readonly tree?: Tree | undefined;
    readonly sourceLabels?: Labels | undefined;
    /** Present when the game itself has letters. */
    readonly letters?: { readonly names: readonly string[] } | undefined;
  };
  /** The block's own setting, if the block is in the same file as the claim. */
  readonly decimal?: Example['decimal'];
}
