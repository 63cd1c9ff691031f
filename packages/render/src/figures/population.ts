import { Rational, type Game, type RestPoint } from '@payoffwiki/solver';
import type { Element } from 'hast';
import { h } from '../html/element.ts';
import { range } from '../scene.ts';
import { circle, pathThrough, type Canvas, type Spot } from './canvas.ts';

export type Stability = RestPoint['stability'];

export const MARK_RADIUS = 5;

/** Full if stable, hollow if unstable, and half full if neutral. */
export function restMark(stability: Stability, [x, y]: Spot): Element[] {
  const ring = circle('ring', [x, y], MARK_RADIUS);
  if (stability === 'unstable') return [ring];
  if (stability === 'stable') return [ring, circle('dot', [x, y], MARK_RADIUS)];
  const d = `${pathThrough([[x, y - MARK_RADIUS]])}a${MARK_RADIUS} ${MARK_RADIUS} 0 0 0 0 ${2 * MARK_RADIUS}Z`;
  return [ring, h('path.dot', { d })];
}

/** A solid head with its middle at `spot`, which points the way from `from` to `to`. */
export function arrowhead(
  canvas: Canvas,
  classes: string,
  spot: Spot,
  [from, to]: [Spot, Spot],
): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const at = (along: number, aside: number): Spot => [
    spot[0] + dx * along - dy * aside,
    spot[1] + dy * along + dx * aside,
  ];
  const d = `${pathThrough([at(5, 0), at(-4.5, 3.6), at(-2.5, 0), at(-4.5, -3.6)])}Z`;
  canvas.add(h(`path.${classes}`, { d }));
}

/** What a move gains over another against a third: positive if it is the better one, with costs too. */
export function lead(
  { payoffs, moves, costs }: Game,
  move: number,
  other: number,
  against: number,
): Rational {
  const payoff = (row: number) => payoffs[0]![row * moves[0]!.length + against]!;
  return costs ? payoff(other).minus(payoff(move)) : payoff(move).minus(payoff(other));
}

/** The leads over the first move, scaled exactly to at most 1. They give the paths of the table itself. */
export function scaledLeads(game: Game): number[][] {
  const moves = range(game.moves[0]!.length);
  const leads = moves.map((move) => moves.map((against) => lead(game, move, 0, against)));
  const largest = leads
    .flat()
    .reduce((most, each) => (each.abs().compare(most) > 0 ? each.abs() : most), Rational.ZERO);
  return leads.map((row) =>
    row.map((each) => (each.sign === 0 ? 0 : each.dividedBy(largest).toNumber())),
  );
}

/** The replicator equation: each share grows by what its move pays above the average. */
export function velocity(
  table: readonly (readonly number[])[],
  shares: readonly number[],
): number[] {
  const average = (values: readonly number[]) =>
    values.reduce((sum, value, move) => sum + value * shares[move]!, 0);
  const payoffs = table.map(average);
  const mean = average(payoffs);
  return payoffs.map((payoff, move) => shares[move]! * (payoff - mean));
}

/** A stretch of the edge between two moves that holds no rest point. */
export interface Stretch {
  /** The shares of the first move at its ends. */
  readonly low: Rational;
  readonly high: Rational;
  /** 1 where the first move spreads, and −1 where the second does. */
  readonly sign: number;
}

/** Empty if the whole edge is at rest. */
export function stretchesBetween(game: Game, first: number, second: number): Stretch[] {
  const [start, end] = [second, first].map((against) => lead(game, first, second, against)) as [
    Rational,
    Rational,
  ];
  const [low, high] = [Rational.ZERO, Rational.ONE];
  if (start.sign === 0 && end.sign === 0) return [];
  if (start.sign * end.sign >= 0) return [{ low, high, sign: start.sign || end.sign }];
  const rest = start.dividedBy(start.minus(end));
  return [
    { low, high: rest, sign: start.sign },
    { low: rest, high, sign: end.sign },
  ];
}

/** A shorter stretch has no room for an arrow between its two marks. */
const SHORTEST_WITH_ARROW = 24;

/** Arrows along an edge, whose first move has the whole population at `end`. */
export function edgeArrows(
  canvas: Canvas,
  stretches: readonly Stretch[],
  start: Spot,
  end: Spot,
): void {
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  for (const { low, high, sign } of stretches) {
    if (high.minus(low).toNumber() * length < SHORTEST_WITH_ARROW) continue;
    const part = low.plus(high).toNumber() / 2;
    const spot: Spot = [
      start[0] + part * (end[0] - start[0]),
      start[1] + part * (end[1] - start[1]),
    ];
    arrowhead(canvas, 'dot.thin', spot, sign > 0 ? [start, end] : [end, start]);
  }
}
