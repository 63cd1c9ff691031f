import type { SolveOptions } from '../budget.ts';
import type { Game, Mix, Outcome, Profile } from '../game.ts';
import type { Rational } from '../rational.ts';
import type { Comparison, DominanceKind, Domination, Reduction, Remaining } from './dominance.ts';
import type { Invasion, RestPoints, Threshold } from './dynamics.ts';
import type { Correlated, Deviation, Equilibria, Equilibrium } from './equilibria.ts';
import type { BestResponseCurves, Cycle, Envelope, Region } from './figures.ts';
import type { GameType, RiskProduct, TypeMismatch } from './game-types.ts';
import type { Indifference, LinearProgram, Simplex } from './methods.ts';
import type {
  BestMoves,
  Guarantee,
  Interval,
  MoveExtremes,
  Security,
  SpecialClass,
  ZeroSumSolution,
} from './values.ts';

/**
 * The questions that one game can be asked. Nothing is computed until it is asked, and then once.
 *
 * Players and moves are indices. Payoffs are in the table's own units, so in a game of costs "best"
 * is smallest. Each question has a budget of its own and throws `OutOfBudget` past it, except
 * `equilibria`, which returns what it has. A question that does not fit the game, such as the value
 * of a game that is not constant-sum, throws a `RangeError`.
 */
export interface Analysis {
  readonly game: Game;
  readonly options: SolveOptions;

  /** What the two players' payoffs add up to in every cell. Undefined in any other game. */
  constantSum(): Rational | undefined;
  /** Constant-sum games: the value, who is favoured, and one optimal mix for each player. */
  solution(): ZeroSumSolution;
  /** Constant-sum games: the lowest and highest probability that an optimal mix gives the move. */
  optimalRange(player: number, move: number): Interval;
  /** The special classes that a constant-sum game is in. Empty for other games. */
  specialClasses(): readonly SpecialClass[];
  /** The game's types, the most telling first. Each is tested when it is reached, and `degenerate` can be slow. */
  types(kind?: DominanceKind): Iterable<GameType>;
  /** Why the game is not of a type. Undefined exactly when it is. `kind` is for `dominance-solvable`. */
  typeMismatch(type: GameType, kind?: DominanceKind): TypeMismatch | undefined;

  /** The worst and best payoff of each of the player's moves. */
  extremes(player: number): readonly MoveExtremes[];
  /** The best of the player's worst cases, and the moves that guarantee it. */
  maximin(player: number): BestMoves;
  /** Two players: what one move of the player's can hold the other to, in the other's payoffs. */
  minimax(player: number): BestMoves;
  /** What the player can guarantee by mixing, even if all the others act together. */
  security(player: number): Security;
  /** The worst that can happen to this mix, and where. */
  guarantee(player: number, mix: Mix): Guarantee;

  /** Each player's expected payoff. */
  payoffs(profile: Profile): readonly Rational[];
  /** The expected payoff of each of the player's moves. The player's own mix is not read. */
  movePayoffs(player: number, profile: Profile): readonly Rational[];
  /** The player's best replies to the others' mixes. The player's own mix is not read. */
  bestResponses(player: number, profile: Profile): BestMoves;
  /** Whether the player's move in the outcome is a best reply to the others' moves. */
  isBestResponse(player: number, outcome: Outcome): boolean;
  /** The switch of move that gains most. Undefined exactly when the profile is a Nash equilibrium. */
  deviation(profile: Profile): Deviation | undefined;

  /** Row by row. In a constant-sum game these are the saddle points. */
  pureEquilibria(): readonly Outcome[];
  /** Every extreme equilibrium, in constant-sum games too, where `solution` is the cheap question. */
  equilibria(): Equilibria;
  /**
   * The two strict equilibria of a 2×2 game, the risk-dominant one first unless their products are
   * equal. Empty in any other game.
   */
  riskProducts(): readonly RiskProduct[];

  /** The outcomes that no other outcome improves on, row by row. */
  paretoOptimal(): readonly Outcome[];
  /** An outcome that is no worse for anyone and better for someone. Undefined if there is none. */
  paretoImprovement(outcome: Outcome): Outcome | undefined;

  /** Tests a distribution over the cells, row by row, for being a correlated equilibrium. */
  correlated(distribution: readonly Rational[]): Correlated;
  /** The correlated equilibrium that is best for one player, or by default for the total payoff. */
  bestCorrelated(player?: number): Correlated;

  /**
   * Every move that dominates this one, among the moves `remaining` (by default all). Under `mixed`,
   * where no single move does, a dominating mix. `kind` is by default weak in constant-sum games
   * and strict otherwise, here and below.
   */
  dominators(
    player: number,
    move: number,
    kind?: DominanceKind,
    remaining?: Remaining,
  ): readonly Domination[];
  /** The moves that dominate every other move of the player's. Several only if they are identical. */
  dominantMoves(player: number, kind?: DominanceKind): readonly number[];
  /** The payoffs behind a domination: one pair for each `remaining` choice of the others'. */
  comparisons(domination: Domination, remaining?: Remaining): readonly Comparison[];
  /** Iterated dominance: the players in turn, repeated. Of identical moves the first stays, or with `keepTies` all. */
  reduction(kind?: DominanceKind): Reduction;
  /** Whether some order of reduction, carried to its end, leaves the player exactly these moves. */
  canSurvive(player: number, moves: readonly number[], kind?: DominanceKind): boolean;
  /** An equilibrium of the whole game that uses a move which `reduction` removes, if one is found. */
  droppedEquilibrium(kind?: DominanceKind): Equilibrium | undefined;

  /** Two players: the equations behind an equilibrium, for the row player's mix and then the other's. */
  indifference(equilibrium: Profile): readonly [Indifference, Indifference];
  /** Constant-sum games. */
  linearProgram(): LinearProgram;
  /** Constant-sum games. It keeps every tableau, so it suits games small enough to print. */
  simplex(): Simplex;

  /** Symmetric games: a mutant that can invade. Undefined exactly when the mix is evolutionarily stable. */
  invasion(mix: Mix): Invasion | undefined;
  /** Symmetric games: every evolutionarily stable strategy, those with the fewest moves first. */
  stableStrategies(): readonly Mix[];
  /** Symmetric games of two or three moves: the rest points of the replicator dynamics. */
  restPoints(): RestPoints;
  /** The discount factors at which `path` lasts, if the equilibrium `punishment` follows any departure. */
  threshold(path: Profile, punishment: Profile): Threshold;

  /** Undefined unless the game is constant-sum and a player has two moves, after dominance if need be. */
  envelope(): Envelope | undefined;
  /** 2×2 games. */
  bestResponseCurves(): BestResponseCurves;
  /** Best replies in turn, by default from the first cell that is not an equilibrium. */
  cycle(start?: Outcome): Cycle;
  /** Two players. */
  region(): Region;
}
