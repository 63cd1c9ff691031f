import type { Budget } from '../budget.ts';
import type { Matrix, Mix } from '../game.ts';
import { distinct, range } from '../lists.ts';
import { dot, supportOf } from '../vectors.ts';
import { balance } from './balance.ts';
import { invader } from './invasion.ts';
import { allLose, eliminate, loses, only, shiftsFrom, type Shifts } from './shifts.ts';

/** Those with the fewest moves come first. */
export function stableStrategies(table: Matrix, budget: Budget): Mix[] {
  const moves = range(table.length);
  const stable: Mix[] = [];
  for (const base of moves) {
    const shifts = shiftsFrom(table, base, moves.slice(base + 1), budget);
    for (const mix of candidates(table, [base], shifts, budget)) {
      if (!invader(table, mix, budget)) stable.push(mix);
    }
  }
  return distinct(stable, String).sort((a, b) => supportOf(a).length - supportOf(b).length);
}

/**
 * Every mix that could be stable and uses the moves `chosen`, with any of those that `shifts` lead
 * to. All shifts between the moves of a stable mix lose, so a set that fails this is not extended.
 */
function* candidates(
  table: Matrix,
  chosen: readonly number[],
  shifts: Shifts,
  budget: Budget,
): Generator<Mix> {
  const open = only(
    shifts,
    range(shifts.moves.length).filter((index) => loses(shifts, index)),
  );
  if (allLose(open, budget)) {
    yield onlyEquilibrium(table, [...chosen, ...open.moves], budget);
    return;
  }
  const mix = balance(table, chosen, budget)!;
  if (chosen.every((move) => mix[move]!.sign > 0)) yield mix;
  for (const [index, move] of open.moves.entries()) {
    yield* candidates(table, [...chosen, move], eliminate(open, index, budget), budget);
  }
}

/**
 * Where all shifts between some moves lose, the game of those moves has one symmetric equilibrium.
 * Murty's rule reaches it: always drop or add the first move that is out of place.
 */
function onlyEquilibrium(table: Matrix, moves: readonly number[], budget: Budget): Mix {
  for (let used = moves; ;) {
    const mix = balance(table, used, budget)!;
    const payoff = dot(mix, table[used[0]!]!);
    const misplaced = moves.find(
      (move) => mix[move]!.sign < 0 || dot(mix, table[move]!).compare(payoff) > 0,
    );
    if (misplaced === undefined) return mix;
    used = used.includes(misplaced)
      ? used.filter((move) => move !== misplaced)
      : [...used, misplaced];
  }
}
