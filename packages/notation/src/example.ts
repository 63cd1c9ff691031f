import type { Game, Profile, Rational } from '@payoffwiki/solver';
import type { Point } from '@payoffwiki/messages';
import type { Letters } from './letters/letters.ts';

/** The views of a table. `claims` knows what each needs of a game, and `render` draws it. */
export const VIEWS = [
  'table',
  'matrix',
  'marks',
  'minima',
  'maxima',
  'solution',
  'dominance',
  'security',
  'indifference',
  'linear-program',
  'simplex',
  'correlated',
  'envelope',
  'best-responses',
  'cycle',
  'region',
  'replicator',
  'repeated',
  'observed',
  'cases',
  'exercise',
] as const;

export type View = (typeof VIEWS)[number];

export type Labels = Pick<Game, 'players' | 'moves'>;

/** How a number was typed, where that differs from its lowest terms: `58.30`, `50%`, `2/4`. */
export type Spelling =
  | {
      readonly form: 'decimal' | 'percent';
      readonly decimals: number;
      /** In a claim, dots follow the digits: `2.857…`. */
      readonly continues?: true;
    }
  | {
      readonly form: 'fraction';
      readonly denominator: bigint;
      /** In a claim, the whole part stands apart: `2 6/7`. */
      readonly mixed?: true;
    };

/** The claim of an `expect` or `ask` line, at the place where it starts in its block. */
export interface ClaimLine extends Point {
  readonly text: string;
  /** The notation of the block that it was typed in. */
  readonly decimal: Example['decimal'];
  /** Typed in the source of this translation: its place and labels are the source's. */
  readonly inherited: boolean;
}

export interface Observed {
  readonly shares: Profile;
  /** For each player, how many plays the shares come from, where that is known. */
  readonly plays: readonly (Rational | undefined)[];
}

/** How the column player's payoffs follow from the row player's, other than by a change of sign. */
export type Implied =
  | { readonly kind: 'symmetric' }
  | { readonly kind: 'sum'; readonly value: Rational; readonly spelling?: Spelling | undefined };

/** A block with `from` and its source applied: all that claims and views need. */
export interface Example {
  readonly id: string | undefined;
  readonly title: string | undefined;
  /** Labelled in the language of the page. */
  readonly game: Game;
  /** In a translation, the labels of the source, which claims may use too. */
  readonly sourceLabels: Labels | undefined;
  /** The labels that came from another article or from a tree, and so are translated there. */
  readonly borrowedLabels?: ReadonlySet<string> | undefined;
  /** False when the players are the default Row and Column, which a page words in its own language. */
  readonly namedPlayers: boolean;
  /** One number a cell: the table shows the row player's payoff alone. */
  readonly single: boolean;
  /** The block typed one number a cell, with `payoffs: symmetric` or `sum`. Pages show both payoffs. */
  readonly implied?: Implied | undefined;
  /** Indexed like `game.payoffs`; sparse. */
  readonly spellings: readonly (readonly (Spelling | undefined)[])[];
  /** From `let`. While a letter is free, `game` is only the game at one of its allowed values. */
  readonly letters?: Letters | undefined;
  readonly show: readonly View[];
  /** Where the `show` setting stands in this block, if it does. */
  readonly showAt: Point | undefined;
  readonly digits: number | undefined;
  /** As set in this block. Unset, numbers take a point and a doubtful one is an error. */
  readonly decimal: 'comma' | 'point' | undefined;
  /** As set. Unset, it is weak in constant-sum games and strict otherwise. */
  readonly dominance: 'weak' | 'strict' | 'mixed' | undefined;
  readonly observed: Observed | undefined;
  readonly expects: readonly ClaimLine[];
  readonly asks: readonly ClaimLine[];
}
