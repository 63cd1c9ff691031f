import { range } from '../scene.ts';
import type { Spot } from './canvas.ts';
import { velocity } from './population.ts';

type Shares = readonly number[];

/** A path in the direction of time, and the index of the spot from which it was traced. */
export interface Path {
  readonly spots: readonly Spot[];
  readonly seed: number;
}

// Lengths are in pixels.
const STEP = 3;
const MOST_STEPS = 330;
const BETWEEN_SEEDS = 21;
const NEAR_REST = 6;
/** A path with a smaller share than this runs inside the line of an edge. */
const ON_EDGE = 0.003;
const GRID = 15;

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Numerical paths of the replicator dynamics, spread over the triangle. They are only drawn. */
export function pathsOf(
  table: readonly Shares[],
  place: (shares: Shares) => Spot,
  rests: readonly Spot[],
): Path[] {
  const origin = place([0, 0, 0]);

  /** A step of fixed length, since the speed varies by many orders of magnitude. */
  function heading(shares: Shares, time: number): Shares {
    const change = velocity(table, shares);
    const speed = distance(place(change), origin);
    return change.map((part) => (speed > 1e-12 ? (time * STEP * part) / speed : 0));
  }

  /** The classical Runge–Kutta method. It ends at a rest point, at an edge, or where it began. */
  function trace(seed: Shares, time: number): Spot[] {
    const spots = [place(seed)];
    for (let shares = seed; spots.length < MOST_STEPS;) {
      const from = shares;
      const ahead = (step: Shares, part: number) => from.map((share, i) => share + part * step[i]!);
      const a = heading(from, time);
      const b = heading(ahead(a, 0.5), time);
      const c = heading(ahead(b, 0.5), time);
      const d = heading(ahead(c, 1), time);
      shares = ahead(
        a.map((_, i) => a[i]! + 2 * b[i]! + 2 * c[i]! + d[i]!),
        1 / 6,
      );
      const spot = place(shares);
      // Across a line of rest points the four headings cancel.
      if (distance(spot, spots.at(-1)!) < 0.8 * STEP) break;
      if (spots.length > 10 && distance(spot, spots[0]!) < 0.6 * STEP) return [...spots, spots[0]!];
      spots.push(spot);
      if (Math.min(...shares) < ON_EDGE || rests.some((rest) => distance(rest, spot) < NEAR_REST))
        break;
    }
    return spots;
  }

  const paths: Path[] = [];
  const taken = [...rests];
  for (const seed of seeds()) {
    if (taken.some((spot) => distance(spot, place(seed)) < BETWEEN_SEEDS)) continue;
    const later = trace(seed, 1);
    const isClosed = later.length > 1 && later.at(-1) === later[0];
    const earlier = isClosed ? [] : trace(seed, -1).slice(1).reverse();
    if (later.length < 3) continue;
    paths.push({ spots: [...earlier, ...later], seed: earlier.length });
    taken.push(...earlier, ...later);
  }
  return paths;
}

/** A grid inside the triangle, from the middle outwards. */
function seeds(): Shares[] {
  const inner = range(GRID).slice(1);
  const spread = (shares: Shares) => Math.hypot(...shares);
  return inner
    .flatMap((i) => inner.filter((j) => i + j < GRID).map((j) => [i, j, GRID - i - j]))
    .sort((a, b) => spread(a) - spread(b))
    .map((counts) => counts.map((count) => count / GRID));
}
