import { Budget } from './budget.ts';
import { optimalityConstraints } from './constant-sum.ts';
import { correlatedProgram } from './correlated.ts';
import { undominated } from './equilibria/index.ts';
import { cubeEquilibriumWithin } from './equilibria/two-by-two-by-two.ts';
import { gainsOf } from './gains.ts';
import type { Mix } from './game.ts';
import type { Constraint } from './linear/index.ts';
import { transpose } from './lists.ts';
import { optimum, sumsToOne } from './programs.ts';
import { Rational } from './rational.ts';
import type { Real } from './real.ts';
import { simplestFraction } from './simplest-fraction.ts';
import type { Analysis } from './types/analysis.ts';
import type { Equilibrium } from './types/equilibria.ts';
import type { Interval } from './types/values.ts';
import { dot, largest, pureMix, smallest, spread } from './vectors.ts';

/** Bounds on each probability of a mix or a distribution: all that a rounded answer says. */
export type Box = readonly (Interval | undefined)[];

function isWithin(values: readonly Real[], box: Box): boolean {
  return values.every((value, index) => {
    const bounds = box[index];
    return !bounds || (value.compare(bounds.low) >= 0 && value.compare(bounds.high) <= 0);
  });
}

/** A point that meets the constraints, and whose image under `rowAt` lies in the box. */
function pointWithin(
  constraints: readonly Constraint[],
  box: Box,
  rowAt: (index: number) => readonly Rational[],
  budget: Budget,
): Mix | undefined {
  const bounds = box.flatMap((interval, index): Constraint[] => {
    if (!interval) return [];
    const coefficients = rowAt(index);
    return [
      { coefficients, relation: '>=', bound: interval.low },
      { coefficients, relation: '<=', bound: interval.high },
    ];
  });
  const objective = constraints[0]!.coefficients.map(() => Rational.ZERO);
  return optimum(objective, [...constraints, ...bounds], budget);
}

/** Constant-sum games. */
export function optimalMixWithin(analysis: Analysis, player: number, box: Box): Mix | undefined {
  const found = analysis.solution().strategies[player]!;
  if (isWithin(found, box)) return found;
  const constraints = optimalityConstraints(analysis, player);
  const budget = new Budget(analysis.options);
  return pointWithin(constraints, box, (move) => pureMix(found.length, move), budget);
}

/** Undefined proves that there is none unless the list is numerical or ran out of budget. */
export function equilibriumWithin(
  analysis: Analysis,
  boxes: readonly Box[],
): Equilibrium | undefined {
  const equilibriumOf = (strategies: readonly (Mix | undefined)[]): Equilibrium | undefined =>
    strategies.every((mix) => mix !== undefined)
      ? { kind: 'rational', strategies, payoffs: analysis.payoffs(strategies) }
      : undefined;
  if (analysis.constantSum()) {
    return equilibriumOf(boxes.map((box, player) => optimalMixWithin(analysis, player, box)));
  }
  // The point that someone picks on a continuum is usually a simple one, and testing it needs no list.
  const simple = analysis.game.moves.map(({ length }, player) =>
    simpleMixWithin(length, boxes[player]!),
  );
  if (simple.every((mix) => mix !== undefined) && !analysis.deviation(simple))
    return equilibriumOf(simple);
  const { equilibria, convexSets, incomplete } = analysis.equilibria();
  const budget = new Budget(analysis.options);
  const fits = ({ strategies }: Equilibrium) =>
    strategies.every((mix, player) => isWithin(mix, boxes[player]!));
  if (incomplete === 'continuum') {
    const { remaining, choosers } = undominated(analysis);
    const bounds = choosers.map((player) => firstMoveBounds(boxes[player]!, remaining[player]!));
    const cube = { gains: gainsOf(analysis.game), remaining, choosers };
    // The bounds leave out only the moves on which all equilibria agree.
    const candidate = cubeEquilibriumWithin(cube, bounds, budget);
    return candidate && fits(candidate) ? candidate : undefined;
  }
  let found = equilibria.find(fits);
  for (const { mixes } of convexSets) {
    found ??= equilibriumOf(mixes.map((own, player) => blendWithin(own, boxes[player]!, budget)));
  }
  return found;
}

/** The simple fractions near the middle of a box, if it bounds every move and they make a mix. */
function simpleMixWithin(moves: number, box: Box): Mix | undefined {
  if (box.length !== moves || !box.every((bounds) => bounds !== undefined)) return undefined;
  const mix = box.map(({ low, high }) => {
    if (low.equals(high)) return low;
    const reach = high.minus(low).toNumber() / 2;
    const middle = low.plus(high).toNumber() / 2;
    return middle > 0 && middle <= 1
      ? simplestFraction(middle, Math.max(reach, 1e-12))
      : Rational.ZERO;
  });
  const isMix = mix.every(({ sign }) => sign >= 0) && Rational.sum(mix).equals(Rational.ONE);
  return isMix && isWithin(mix, box) ? mix : undefined;
}

/** Of two moves, whose probabilities add up to 1. */
function firstMoveBounds(box: Box, moves: readonly number[]): Interval {
  const [first, second] = moves.map(
    (move) => box[move] ?? { low: Rational.ZERO, high: Rational.ONE },
  );
  return {
    low: largest([first!.low, Rational.ONE.minus(second!.high)]),
    high: smallest([first!.high, Rational.ONE.minus(second!.low)]),
  };
}

function blendWithin(mixes: readonly Mix[], box: Box, budget: Budget): Mix | undefined {
  if (mixes.length === 1) return mixes.find((mix) => isWithin(mix, box));
  const byMove = transpose(mixes);
  const weights = pointWithin([sumsToOne(mixes.length)], box, (move) => byMove[move]!, budget);
  return weights && byMove.map((chances) => dot(weights, chances));
}

export function correlatedWithin(analysis: Analysis, box: Box): Rational[] | undefined {
  const budget = new Budget(analysis.options);
  const { cells, constraints } = correlatedProgram(analysis, budget);
  const rowAt = (cell: number) => pureMix(cells.length, cells.indexOf(cell));
  const point = pointWithin(constraints, box, rowAt, budget);
  return point && spread(point, cells, analysis.game.payoffs[0]!.length);
}
