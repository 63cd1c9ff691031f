import type { Budget } from '../budget.ts';
import type { Matrix, Mix } from '../game.ts';
import { solveLinear } from '../linear/index.ts';
import { Rational } from '../rational.ts';
import { pureMix, spread, stepsFor } from '../vectors.ts';

/**
 * The shares of these moves at which they all pay the same, if there is exactly one such set of
 * shares. They add up to 1, but some may be negative.
 */
export function balance(table: Matrix, moves: readonly number[], budget: Budget): Mix | undefined {
  const first = table[moves[0]!]!;
  budget.spend(moves.length ** 2 * stepsFor(first[0]!));
  const equations = moves.map((row, index) =>
    moves.map((column) =>
      index === 0 ? Rational.ONE : table[row]![column]!.minus(first[column]!),
    ),
  );
  const shares = solveLinear(equations, pureMix(moves.length, 0), budget);
  return shares && spread(shares, moves, table.length);
}
