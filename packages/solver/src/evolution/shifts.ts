import type { Budget } from '../budget.ts';
import type { Matrix } from '../game.ts';
import { pick, range } from '../lists.ts';
import { Rational } from '../rational.ts';
import { stepsFor } from '../vectors.ts';

/**
 * Shifts of a population between moves, each with a sum of zero. A shift z "loses" when z·Az < 0:
 * the further a population goes that way, the worse that way pays. `losses` holds the symmetric
 * form −(y·Az + z·Ay) for each pair of shifts, so a shift loses when its diagonal entry is positive.
 */
export interface Shifts {
  /** The move that each shift leads to. */
  readonly moves: readonly number[];
  readonly directions: Matrix;
  readonly losses: Matrix;
}

/** A shift from `base` to each of `moves`. */
export function shiftsFrom(
  table: Matrix,
  base: number,
  moves: readonly number[],
  budget: Budget,
): Shifts {
  budget.spend(moves.length * table.length * stepsFor(table[base]![base]!));
  const gain = (i: number, j: number) =>
    table[i]![j]!.minus(table[i]![base]!).minus(table[base]![j]!).plus(table[base]![base]!);
  return {
    moves,
    directions: moves.map((move) =>
      table.map((_, at) => Rational.of(Number(at === move) - Number(at === base))),
    ),
    losses: moves.map((i) => moves.map((j) => gain(i, j).plus(gain(j, i)).negated())),
  };
}

export function loses({ losses }: Shifts, index: number): boolean {
  return losses[index]![index]!.sign > 0;
}

export function only({ moves, directions, losses }: Shifts, indices: readonly number[]): Shifts {
  return {
    moves: pick(moves, indices),
    directions: pick(directions, indices),
    losses: indices.map((index) => pick(losses[index]!, indices)),
  };
}

/**
 * The shifts after `pivot`, each joined by the multiple of that one which makes it lose least.
 * This is a step of Gaussian elimination, and the pivot must lose.
 */
export function eliminate(shifts: Shifts, pivot: number, budget: Budget): Shifts {
  const { moves, directions, losses } = shifts;
  const later = range(moves.length).slice(pivot + 1);
  const [direction, row] = [directions[pivot]!, losses[pivot]!];
  budget.spend((later.length + 1) * (later.length + direction.length) * stepsFor(row[pivot]!));
  const factors = row.map((entry) => entry.dividedBy(row[pivot]!));
  return {
    moves: pick(moves, later),
    directions: later.map((i) =>
      directions[i]!.map((entry, at) => entry.minus(factors[i]!.times(direction[at]!))),
    ),
    losses: later.map((i) => later.map((j) => losses[i]![j]!.minus(factors[i]!.times(row[j]!)))),
  };
}

/** Whether every combination of the shifts loses: the form is positive definite. */
export function allLose(shifts: Shifts, budget: Budget): boolean {
  for (let rest = shifts; rest.moves.length > 0; rest = eliminate(rest, 0, budget)) {
    if (!rest.moves.every((_, index) => loses(rest, index))) return false;
  }
  return true;
}
