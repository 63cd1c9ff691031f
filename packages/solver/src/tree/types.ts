import type { SolveOptions } from '../budget.ts';
import type { Game } from '../game.ts';
import type { Rational } from '../rational.ts';
import type { Behaviour, Choices, Tree } from './tree.ts';

/** A move that pays more than what the profile does. Payoffs are the mover's, given that play is at the set. */
export interface BetterMove<N = Rational> {
  readonly kind: 'better-move';
  /** The first node of the subgame in which the profile fails: 0 for the whole game. */
  readonly subgame: number;
  readonly player: number;
  readonly set: number;
  /** The worst of the moves that the profile makes there, and what it pays. */
  readonly played: number;
  readonly from: N;
  /** The best move, and what it pays. */
  readonly move: number;
  readonly to: N;
  /** `to` needs the player to change later moves too. */
  readonly changesLater: boolean;
}

/**
 * Stated beliefs differ from Bayes's rule, or are missing at a set that play does not reach.
 * `no-belief` is the last resort: no fault was found, but the profile cannot pass without a belief.
 */
export type BadBelief<N = Rational> =
  | { readonly kind: 'not-bayes'; readonly set: number; readonly bayes: readonly N[] }
  /** No belief would help, since `move` pays more than `played` at every node of the set. */
  | {
      readonly kind: 'beaten';
      readonly set: number;
      readonly played: number;
      readonly move: number;
    }
  | { readonly kind: 'no-belief'; readonly set: number };

/** One behaviour profile, tested on the tree itself. Each test is undefined when the profile passes. */
export interface ProfileTests<N = Rational> {
  /** Each player's expected payoff from a node on, by default the root. */
  payoffs(node?: number): readonly N[];
  /** The probability that play reaches the node. */
  reach(node: number): N;
  /** By Bayes's rule, one for each node of the set. Undefined if play does not reach the set. */
  belief(set: number): readonly N[] | undefined;
  /** The three tests need perfect recall. */
  nash(): BetterMove<N> | undefined;
  spe(): BetterMove<N> | undefined;
  /** Weak perfect Bayesian equilibrium. `beliefs` are by set. A set of one node needs none. */
  pbe(beliefs?: ReadonlyMap<number, readonly N[]>): BetterMove<N> | BadBelief<N> | undefined;
}

export interface InductionStep {
  readonly node: number;
  /** Each player's payoff after each move. */
  readonly options: readonly (readonly Rational[])[];
  /** The mover's best moves, of which the first is chosen. Several are a tie. Empty for chance. */
  readonly best: readonly number[];
  /** What the node is worth to each player. For chance, the expected payoffs. */
  readonly payoffs: readonly Rational[];
}

/** One pass of backward induction. `pureSubgamePerfect` covers every way to break the ties. */
export interface BackwardInduction {
  readonly choices: Choices;
  readonly payoffs: readonly Rational[];
  /** Some mover has several best moves. */
  readonly tied: boolean;
  /** One for each node that is not a leaf: the deepest first, then in the order of the outline. */
  steps(): readonly InductionStep[];
}

/** A move for each of the player's own sets. Undefined where the player's earlier moves avoid the set. */
export type Plan = readonly (number | undefined)[];

export interface StrategicForm {
  /** Its moves are named as in `In/Left`, and `Out/*` in the reduced form. `-` is a player with no set. */
  readonly game: Game;
  /** `plans[player][move of the table]`. The last set varies fastest. */
  readonly plans: readonly (readonly Plan[])[];
}

export interface PureEquilibrium {
  readonly choices: Choices;
  readonly payoffs: readonly Rational[];
}

export interface PureEquilibria {
  /** How many profiles of the full strategic form there are. */
  readonly count: bigint;
  /** The leaves that some of them reach with a positive probability: the ends of their paths. */
  leaves(): readonly number[];
  /** The first ones, up to the limit. */
  list(limit: number): readonly PureEquilibrium[];
}

export interface TreeEquilibrium {
  /** Where a player's own moves avoid a set, its mix is chosen to make the profile subgame perfect if it can. */
  readonly behaviour: Behaviour;
  readonly payoffs: readonly Rational[];
  readonly subgamePerfect: boolean;
}

export interface TreeEquilibria {
  readonly equilibria: readonly TreeEquilibrium[];
  /** The list is proven to hold every extreme equilibrium of the reduced strategic form. */
  readonly complete: boolean;
  /** Why not: the budget ended, or the tree has three or more players and only pure ones are listed. */
  readonly incomplete: 'budget' | 'pure-only' | undefined;
  /** A continuum of equilibria of the reduced form is proven. */
  readonly infinite: boolean;
}

export interface TreeSolution extends TreeEquilibrium {
  /** The first player's. */
  readonly value: Rational;
  readonly favoured: 0 | 1 | undefined;
}

/**
 * The questions that one tree can be asked. Nothing is computed until it is asked, and then once.
 * A question that does not fit the tree throws `Refused`, and one past its budget `OutOfBudget`.
 */
export interface TreeAnalysis {
  readonly tree: Tree;
  readonly options: SolveOptions;

  /** The player's information sets, in order of first appearance. */
  setsOf(player: number): readonly number[];
  /** A set at which its player has forgotten something. Undefined under perfect recall. */
  forgetfulSet(): number | undefined;
  /** Every set has one node. */
  perfectInformation(): boolean;
  /** What the two players' payoffs add up to at every leaf. Undefined in any other tree. */
  constantSum(): Rational | undefined;
  /** The first node of each subgame, in order. The whole game counts, and a leaf does not. */
  subgames(): readonly number[];
  /** How many pure strategies the player has, unreduced. */
  strategyCount(player: number): bigint;

  /** Needs perfect information. */
  backwardInduction(): BackwardInduction;
  /** Refused past 1,000,000 cells. */
  strategicForm(form: 'full' | 'reduced'): StrategicForm;
  pureEquilibria(): PureEquilibria;
  pureSubgamePerfect(): PureEquilibria;

  /** Needs perfect recall. With two players, the extreme equilibria of the reduced strategic form. */
  equilibria(): TreeEquilibria;
  /**
   * Needs perfect recall. One subgame-perfect equilibrium: `solution` under a constant sum, otherwise
   * a pure one, or else with two players a mixed one.
   */
  subgamePerfect(): TreeEquilibrium;
  /** Two players, a constant sum and perfect recall: the value, and an optimal pair that is subgame perfect. */
  solution(): TreeSolution;
}
