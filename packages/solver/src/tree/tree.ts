import type { Rational } from '../rational.ts';

/**
 * A game in extensive form. Players, nodes, sets and moves are referred to by index. `N` is the kind
 * of number in its payoffs and chance probabilities.
 */
export interface Tree<N = Rational> {
  readonly players: readonly string[];
  /** Smaller is better, for every player. */
  readonly costs: boolean;
  /**
   * In the order of an outline: the root first, and each node followed by all that lies below it.
   * So a loop forwards meets parents first, a loop backwards meets children first, and nothing
   * needs recursion.
   */
  readonly nodes: readonly TreeNode<N>[];
  /** The information sets of all players, in order of first appearance. Chance has none. */
  readonly sets: readonly InformationSet[];
}

export type TreeNode<N = Rational> = DecisionNode | ChanceNode<N> | Leaf<N>;

interface Place {
  /** -1 at the root. */
  readonly parent: number;
  /** The parent's move that leads here. -1 at the root. */
  readonly move: number;
  /** The number of moves from the root. */
  readonly depth: number;
  /** The node that each move leads to. */
  readonly children: readonly number[];
  /** The nodes below this one run from its own index + 1 to `end` - 1. */
  readonly end: number;
}

export interface DecisionNode extends Place {
  readonly kind: 'decision';
  readonly player: number;
  readonly set: number;
  /** The moves of its set, in the order of the set's first node. */
  readonly moves: readonly string[];
}

export interface ChanceNode<N = Rational> extends Place {
  readonly kind: 'chance';
  readonly moves: readonly string[];
  readonly probabilities: readonly N[];
}

export interface Leaf<N = Rational> extends Place {
  readonly kind: 'leaf';
  /** One for each player. */
  readonly payoffs: readonly N[];
}

export interface InformationSet {
  readonly player: number;
  readonly name: string | undefined;
  readonly moves: readonly string[];
  readonly nodes: readonly number[];
}

/** A behaviour profile: `behaviour[set][move]` is the probability of that move. */
export type Behaviour<N = Rational> = readonly (readonly N[])[];

/** A pure profile: `choices[set]` is the move made there. */
export type Choices = readonly number[];
