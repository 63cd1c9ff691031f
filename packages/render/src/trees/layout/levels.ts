import type { Sketch } from './sketch.ts';

/** One step down the tree. */
export interface Level {
  /** The nodes whose parents are in the level before. Their moves are named here. */
  readonly arrivals: readonly Sketch[];
  /**
   * The nodes that stand here. An information set with other nodes among its own gets a later row,
   * so that its link is a straight line that meets no node and no text.
   */
  readonly rows: readonly (readonly Sketch[])[];
}

/** A node waits for the rest of its information set, so that the set stands in one level. */
export function levelsOf(root: Sketch): Level[] {
  const sizes = setSizes(allOf(root));
  const levels: Level[] = [];
  let [front, arrivals]: [Sketch[], Sketch[]] = [[root], [root]];
  while (front.length > 0) {
    const present = setSizes(front);
    const isReady = ({ set }: Sketch) => !sizes.has(set) || present.get(set) === sizes.get(set);
    const ready = front.filter(isReady);
    if (ready.length === 0) {
      // The sets wait for each other, or one lies below itself. The first gives up its straight link.
      sizes.delete(front[0]!.set);
      continue;
    }
    levels.push({ arrivals, rows: rowsOf(ready) });
    arrivals = ready.flatMap(({ children }) => children);
    front = front.flatMap((sketch) => (isReady(sketch) ? sketch.children : [sketch]));
  }
  return levels;
}

export function allOf(sketch: Sketch): Sketch[] {
  return [sketch, ...sketch.children.flatMap(allOf)];
}

function setSizes(sketches: readonly Sketch[]): Map<number | undefined, number> {
  const sizes = new Map<number | undefined, number>();
  for (const { set } of sketches) if (set !== undefined) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  return sizes;
}

function rowsOf(level: readonly Sketch[]): Sketch[][] {
  const rows: Sketch[][] = [[]];
  const ends = [Infinity];
  for (const [index, sketch] of level.entries()) {
    const members =
      sketch.set === undefined ? [sketch] : level.filter(({ set }) => set === sketch.set);
    if (members[0] !== sketch) continue;
    const end = level.indexOf(members.at(-1)!);
    if (end - index < members.length) {
      rows[0]!.push(...members);
      continue;
    }
    const free = ends.findIndex((taken) => taken < index);
    const row = free < 0 ? rows.length : free;
    (rows[row] ??= []).push(...members);
    ends[row] = end;
  }
  return rows.filter((row) => row.length > 0);
}
