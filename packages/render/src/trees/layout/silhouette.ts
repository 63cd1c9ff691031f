import type { Spot } from '../../figures/canvas.ts';
import { boxesOf, type Placed } from './sketch.ts';

const SLICE = 4;
const BOX_TO_BOX = 12;
const BOX_TO_LINE = 5;

/** For each thin slice from the top down, how far left and how far right the shapes reach. */
class Reach {
  readonly #lefts: number[] = [];
  readonly #rights: number[] = [];

  add(slice: number, ...xs: number[]): void {
    this.#lefts[slice] = Math.min(this.#lefts[slice] ?? Infinity, ...xs);
    this.#rights[slice] = Math.max(this.#rights[slice] ?? -Infinity, ...xs);
  }

  gapTo(other: Reach): number {
    return this.#rights.reduce(
      (gap, right, slice) => Math.min(gap, (other.#lefts[slice] ?? Infinity) - right),
      Infinity,
    );
  }
}

/** The outer shape of part of a drawing, which lets neighbours stand as close as their text allows. */
export class Silhouette {
  readonly #boxes = new Reach();
  readonly #lines = new Reach();

  constructor(nodes: readonly Placed[]) {
    for (const placed of nodes) {
      for (const { left, top, right, bottom } of boxesOf(placed)) {
        for (const slice of slices(top, bottom)) this.#boxes.add(slice, left, right);
      }
      const [from, to] = placed.edge;
      if (!from || !to) continue;
      for (const slice of slices(from[1], to[1])) {
        this.#lines.add(slice, xAt(from, to, slice * SLICE), xAt(from, to, (slice + 1) * SLICE));
      }
    }
  }

  /** How much further right the other must stand. Lines may come close: they meet at their parent. */
  overlap(other: Silhouette): number {
    return Math.max(
      BOX_TO_BOX - this.#boxes.gapTo(other.#boxes),
      BOX_TO_LINE - this.#boxes.gapTo(other.#lines),
      BOX_TO_LINE - this.#lines.gapTo(other.#boxes),
    );
  }
}

function slices(top: number, bottom: number): number[] {
  const first = Math.floor(top / SLICE);
  return Array.from({ length: Math.ceil(bottom / SLICE) - first }, (_, index) => first + index);
}

/** Where a line that runs downward is at a height, or at its nearer end. */
export function xAt([x0, y0]: Spot, [x1, y1]: Spot, y: number): number {
  return x0 + (x1 - x0) * Math.min(1, Math.max(0, (y - y0) / (y1 - y0)));
}
