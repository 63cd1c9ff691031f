import type { Rational } from './rational.ts';

/**
 * A game in strategic form. Players and moves are referred to by index.
 *
 * Every payoff that goes into or comes out of the solver is in the table's own units: in a game of
 * costs a value is a cost, and "best" means smallest.
 */
export interface Game {
  readonly players: readonly string[];
  readonly moves: readonly (readonly string[])[];
  /** `payoffs[player][cell]`. Cells run row by row: the last player's move varies fastest. */
  readonly payoffs: readonly (readonly Rational[])[];
  /** Smaller is better, for every player. */
  readonly costs: boolean;
  /** Under weak dominance, a move is not dominated by one that pays its player the same everywhere. */
  readonly keepTies?: boolean | undefined;
}

/** A probability for each of one player's moves. */
export type Mix = readonly Rational[];

/** A mix for each player. */
export type Profile = readonly Mix[];

/** A move for each player. */
export type Outcome = readonly number[];

export type Matrix = readonly (readonly Rational[])[];

export function cellOf(game: Pick<Game, 'moves'>, outcome: Outcome): number {
  return outcome.reduce((cell, move, player) => cell * game.moves[player]!.length + move, 0);
}

export function outcomeOf(game: Pick<Game, 'moves'>, cell: number): Outcome {
  const outcome = game.moves.map(() => 0);
  for (let player = outcome.length - 1, rest = cell; player >= 0; player--) {
    const count = game.moves[player]!.length;
    outcome[player] = rest % count;
    rest = Math.floor(rest / count);
  }
  return outcome;
}
