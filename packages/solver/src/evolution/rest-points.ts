import type { Budget } from '../budget.ts';
import type { Matrix, Mix } from '../game.ts';
import { range } from '../lists.ts';
import { Rational } from '../rational.ts';
import type { RestPoints } from '../types/dynamics.ts';
import { dot, pureMix } from '../vectors.ts';
import { balance } from './balance.ts';
import { stabilityOf } from './stability.ts';

const HALF = Rational.of(1, 2);

/** A population of two or three moves is at rest when all the moves in use pay the same. */
export function restPoints(table: Matrix, budget: Budget): RestPoints {
  const moves = range(table.length);
  const corners = moves.map((move) => pureMix(moves.length, move));
  const lead = (move: number, other: number) => (mix: Mix) =>
    dot(mix, table[move]!).minus(dot(mix, table[other]!));
  const allPayAlike = (mix: Mix) => moves.every((move) => lead(move, 0)(mix).sign === 0);
  const everywhere = corners.every(allPayAlike);

  const points = [...corners];
  const lines: [Mix, Mix][] = [];
  /** Stability can change along a line only where `turn` passes zero, so it is cut there. */
  const addLine = (from: Mix, to: Mix, turn: (mix: Mix) => Rational) => {
    const cut = zeroBetween(from, to, turn);
    if (!cut) return void lines.push([from, to]);
    points.push(cut);
    lines.push([from, cut], [cut, to]);
  };

  const edges = moves.flatMap((i) => moves.slice(i + 1).map((j) => [i, j] as const));
  for (const [i, j] of everywhere ? [] : edges) {
    const [from, to] = [corners[i]!, corners[j]!];
    const absent = moves.find((move) => move !== i && move !== j)!;
    if ([from, to].every((end) => lead(i, j)(end).sign === 0)) addLine(from, to, lead(absent, i));
    const crossing = zeroBetween(from, to, lead(i, j));
    if (crossing) points.push(crossing);
  }

  if (moves.length === 3 && !everywhere) {
    const inner = balance(table, moves, budget);
    const [from, to] = points.filter(allPayAlike);
    if (inner && isInside(inner)) points.push(inner);
    if (from && to && isInside(between(from, to, HALF))) {
      const diagonal = moves.map((move) => table[move]![move]!);
      addLine(from, to, (mix) => dot(mix, diagonal).minus(dot(mix, table[0]!)));
    }
  }
  return {
    points: points.map((mix) => ({ mix, stability: stabilityOf(table, mix) })),
    lines: lines.map(([from, to]) => ({
      from,
      to,
      stability: stabilityOf(table, between(from, to, HALF)),
    })),
    everywhere,
  };
}

function isInside(mix: Mix): boolean {
  return mix.every(({ sign }) => sign > 0);
}

function between(from: Mix, to: Mix, part: Rational): Mix {
  return from.map((share, move) => share.plus(part.times(to[move]!.minus(share))));
}

/** Where a linear function changes its sign, strictly between two populations. */
function zeroBetween(from: Mix, to: Mix, valueAt: (mix: Mix) => Rational): Mix | undefined {
  const [start, end] = [valueAt(from), valueAt(to)];
  return start.sign * end.sign < 0
    ? between(from, to, start.dividedBy(start.minus(end)))
    : undefined;
}
