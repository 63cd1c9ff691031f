import type { GAME_TYPES } from '../game-types.ts';
import type { Outcome } from '../game.ts';
import type { Rational } from '../rational.ts';

export type GameType = (typeof GAME_TYPES)[number];

/** What shows that a game is not of a type. Payoffs are in the table's own units. */
export type TypeMismatch =
  /** The type is defined only for two players, or only for 2×2 games. */
  | { readonly kind: 'needs-two-players' }
  | { readonly kind: 'needs-two-by-two' }
  /** The payoffs of this outcome add up to `total`, and not to zero or to those of the first one. */
  | { readonly kind: 'total'; readonly outcome: Outcome; readonly total: Rational }
  | { readonly kind: 'unequal-sizes' }
  /** The player gets `own`. Once two players exchange places, as in `mirrored`, that place pays `other`. */
  | {
      readonly kind: 'unmirrored';
      readonly player: number;
      readonly outcome: Outcome;
      readonly own: Rational;
      readonly mirrored: Outcome;
      readonly other: Rational;
    }
  | { readonly kind: 'nondegenerate' }
  | { readonly kind: 'irreducible' }
  | { readonly kind: 'no-dominant-move'; readonly player: number }
  /** The dominant moves lead to `outcome`, and the player does no better at the `opposite` one. */
  | {
      readonly kind: 'no-dilemma';
      readonly player: number;
      readonly outcome: Outcome;
      readonly opposite: Outcome;
    }
  /** The player loses nothing by leaving this outcome. */
  | { readonly kind: 'not-strict'; readonly player: number; readonly outcome: Outcome };

export interface RiskProduct {
  readonly outcome: Outcome;
  /** The product of what the two players lose, each by deviating alone. */
  readonly product: Rational;
}
