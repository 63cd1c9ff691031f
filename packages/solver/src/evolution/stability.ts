import type { Matrix, Mix } from '../game.ts';
import { range } from '../lists.ts';
import type { Stability } from '../types/dynamics.ts';
import { dot, supportOf } from '../vectors.ts';

/**
 * Signs near a rest point. Divided by the share of one move in use, the other two shares follow the
 * Lotka–Volterra equations y' = y (r + By), with the same paths. Here B has the rows (a, b) and
 * (c, d), and the first of the two moves is the one with more of the population.
 */
interface Signs {
  /** How each of the two moves pays at the rest point, against the average. */
  readonly growth: readonly [number, number];
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly determinant: number;
  readonly trace: number;
}

/** Exact for two or three moves, also where the linear terms vanish. */
export function stabilityOf(table: Matrix, mix: Mix): Stability {
  const [base, i, j] = range(mix.length).sort((x, y) => mix[y]!.compare(mix[x]!));
  const relative = (row: number) => table[row]!.map((gain, at) => gain.minus(table[base!]![at]!));
  const first = relative(i!);
  if (j === undefined)
    return byGrowth(dot(mix, first).sign || first[i!]!.minus(first[base!]!).sign);

  const second = relative(j);
  const [a, b, c, d] = [first[i!]!, first[j]!, second[i!]!, second[j]!];
  const signs: Signs = {
    growth: [dot(mix, first).sign, dot(mix, second).sign],
    a: a.sign,
    b: b.sign,
    c: c.sign,
    d: d.sign,
    determinant: a.times(d).compare(b.times(c)),
    trace: dot([mix[i!]!, mix[j]!], [a, d]).sign,
  };
  if (signs.growth.includes(1)) return 'unstable';
  return [atCorner, onEdge, inside][supportOf(mix).length - 1]!(signs);
}

function byGrowth(sign: number): Stability {
  return sign < 0 ? 'stable' : sign > 0 ? 'unstable' : 'neutral';
}

function atCorner({ growth: [first, second], a, b, c, d, determinant }: Signs): Stability {
  // A move that dies out at once leaves the question to the other one.
  if (first < 0) return byGrowth(second || d);
  if (second < 0) return byGrowth(a);
  if (a > 0 || d > 0) return 'unstable';
  if (b > 0 && c > 0 && determinant <= 0) return byGrowth(-determinant);
  // One move holds its own share, and the other lasts for long enough to raise it.
  const drifts = (a === 0 && b > 0 && c === 0) || (d === 0 && c > 0 && b === 0);
  return drifts ? 'unstable' : byGrowth(Math.max(a, d));
}

function onEdge({ growth: [, absent], a, b, c, d, determinant }: Signs): Stability {
  if (a > 0 || absent < 0) return byGrowth(a);
  if (a < 0) return byGrowth(-determinant);
  // The whole edge is at rest, and the absent move pays the average here.
  if (b !== 0) return b * c < 0 ? 'neutral' : 'unstable';
  return d < 0 || (d === 0 && c === 0) ? 'neutral' : 'unstable';
}

function inside({ a, b, c, d, determinant, trace }: Signs): Stability {
  // With a trace of zero these equations have closed paths around the point.
  if (determinant !== 0) return determinant > 0 ? byGrowth(trace) : 'unstable';
  // The point is on a line of rest points. With a trace of zero, paths slide past it.
  return trace < 0 || [a, b, c, d].every((sign) => sign === 0) ? 'neutral' : 'unstable';
}
