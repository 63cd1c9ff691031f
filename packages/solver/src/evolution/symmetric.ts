import type { Game } from '../game.ts';

/** Two players, and each one's table is the other's with rows and columns exchanged. */
export function isSymmetric({ moves, payoffs }: Game): boolean {
  const size = moves[0]!.length;
  if (moves.length !== 2 || moves[1]!.length !== size) return false;
  return payoffs[0]!.every((payoff, cell) =>
    payoff.equals(payoffs[1]![(cell % size) * size + Math.floor(cell / size)]!),
  );
}
