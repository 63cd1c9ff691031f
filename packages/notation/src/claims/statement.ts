import type { GameType, Outcome, Rational } from '@payoffwiki/solver';
import type { Spelling } from '../example.ts';

/** A number as the page shows it. Without a spelling it is an integer or a fraction in lowest terms. */
export interface Numeral {
  /** Already rounded, where the spelling has fewer digits than the right answer. */
  readonly value: Rational;
  readonly spelling?: Spelling | undefined;
  /** Present when the number is irrational and shown exactly. `value` is then only close to it. */
  readonly root?: Root | undefined;
  /** What the last digit is worth, in a number that may have been rounded. A fraction has none. */
  readonly unit?: Rational | undefined;
  /** Such as `20(1 - p)`, as it was typed but with decimal points. `value` then means nothing. */
  readonly expression?: string | undefined;
}

/** `(whole + factor √radicand) / denominator` */
export interface Root {
  readonly whole: bigint;
  readonly factor: bigint;
  readonly radicand: bigint;
  readonly denominator: bigint;
}

/** One player's part of a profile, or in a tree one information set's: a move, or a probability for each. */
export type Play = { readonly move: number } | { readonly mix: readonly Numeral[] };

/** A probability for each node of an information set. */
export interface Belief {
  readonly set: number;
  readonly mix: readonly Numeral[];
}

/** Players and moves are indices into the example's game, so that a page uses its own labels. */
export type Statement =
  | { readonly kind: 'number'; readonly number: Numeral }
  /** A mix, or a distribution over cells. */
  | { readonly kind: 'numbers'; readonly numbers: readonly Numeral[] }
  | { readonly kind: 'player'; readonly player: number }
  | { readonly kind: 'moves'; readonly player: number; readonly moves: readonly number[] }
  | { readonly kind: 'outcomes'; readonly outcomes: readonly Outcome[] }
  | {
      readonly kind: 'profile';
      readonly plays: readonly Play[];
      readonly beliefs?: readonly Belief[];
    }
  /** The moves of a tree that lead to this node. */
  | { readonly kind: 'path'; readonly leaf: number }
  | { readonly kind: 'class'; readonly name: ClassName }
  | { readonly kind: 'type'; readonly name: GameType }
  /** `varies` stands for a side of a comparison that no one expression gives for all the letters' values. */
  | { readonly kind: 'none' | 'infinite' | 'varies' };

export const CLASS_NAMES = [
  'skew-symmetric',
  'completely-mixed',
  'diagonal',
  'latin-square',
] as const;

export type ClassName = (typeof CLASS_NAMES)[number];

export const TYPE_NAMES: readonly GameType[] = [
  'zero-sum',
  'constant-sum',
  'symmetric',
  'degenerate',
  'dominance-solvable',
  'prisoners-dilemma',
  'coordination',
  'anti-coordination',
];

export type Comparison = '<' | '≤' | '>' | '≥';

export type Relation = '=' | '≈' | '≠' | Comparison;

export type Stated<Kind extends Statement['kind']> = Statement & { readonly kind: Kind };
