import type { Budget } from '../budget.ts';
import type { Gains } from '../gains.ts';
import type { Matrix, Mix } from '../game.ts';
import { indicesWhere, range } from '../lists.ts';
import type { Rational } from '../rational.ts';
import type { Encounter, Invasion } from '../types/dynamics.ts';
import { dot, largest, pureMix, smallest, stepsFor, supportOf } from '../vectors.ts';
import { allLose, eliminate, loses, only, shiftsFrom, type Shifts } from './shifts.ts';

type Direction = readonly Rational[];

export function invasion(gains: Gains, resident: Mix, budget: Budget): Invasion | undefined {
  const table = gains.matrix(0);
  const mutant = invader(table, resident, budget);
  if (!mutant) return undefined;
  const against = (opponent: Mix): Encounter => {
    const payoffs = table.map((row) => gains.inUnits(dot(opponent, row)));
    return { resident: dot(resident, payoffs), mutant: dot(mutant, payoffs) };
  };
  return { mutant, againstResident: against(resident), againstMutant: against(mutant) };
}

/**
 * Maynard Smith's two conditions. The residents must be a best reply to themselves, and every shift
 * towards another best reply must lose. Such a shift may take from the moves in use, and may only
 * add to the others, so the second condition is strict copositivity on a cone.
 */
export function invader(table: Matrix, resident: Mix, budget: Budget): Mix | undefined {
  const used = supportOf(resident);
  budget.spend(table.length * used.length * stepsFor(resident[used[0]!]!));
  const payoffs = table.map((row) => dot(resident, row));
  const best = largest(payoffs);
  const replies = indicesWhere(payoffs, (payoff) => payoff.equals(best));
  if (used.some((move) => !replies.includes(move))) return pureMix(table.length, replies[0]!);

  // A single move is the invader that is easiest to check by hand.
  const single = replies.find((move) => {
    const column = table.map((row) => row[move]!);
    const isResident = used.length === 1 && used[0] === move;
    return !isResident && column[move]!.compare(dot(resident, column)) >= 0;
  });
  if (single !== undefined) return pureMix(table.length, single);

  const unused = replies.filter((move) => !used.includes(move));
  let shifts = shiftsFrom(table, used[0]!, [...used.slice(1), ...unused], budget);
  for (; shifts.moves.length > unused.length; shifts = eliminate(shifts, 0, budget)) {
    if (!loses(shifts, 0)) return furthest(resident, shifts.directions[0]!);
  }
  const direction = shiftThatDoesNotLose(shifts, unused, budget);
  return direction && furthest(resident, direction);
}

/**
 * Searches the sets of `unused` moves that a mutant could add. If any set will do, a smallest one
 * does, and all its proper subsets are positive definite, so elimination arrives at its shift.
 */
function shiftThatDoesNotLose(
  shifts: Shifts,
  unused: readonly number[],
  budget: Budget,
): Direction | undefined {
  const found = shifts.directions.find(
    (direction, index) =>
      !loses(shifts, index) && unused.every((move) => direction[move]!.sign >= 0),
  );
  if (found) return found;
  // A shift that only adds to the loss of every other is in no smallest set.
  const open = only(
    shifts,
    range(shifts.moves.length).filter(
      (index) => loses(shifts, index) && shifts.losses[index]!.some(({ sign }) => sign < 0),
    ),
  );
  if (allLose(open, budget)) return undefined;
  for (const index of open.moves.keys()) {
    const deeper = shiftThatDoesNotLose(eliminate(open, index, budget), unused, budget);
    if (deeper) return deeper;
  }
  return undefined;
}

/** Goes on until a move dies out, which gives the mutant with the fewest moves. */
function furthest(mix: Mix, direction: Direction): Mix {
  const falling = indicesWhere(direction, ({ sign }) => sign < 0);
  const length = smallest(falling.map((move) => mix[move]!.dividedBy(direction[move]!.negated())));
  return mix.map((share, move) => share.plus(length.times(direction[move]!)));
}
