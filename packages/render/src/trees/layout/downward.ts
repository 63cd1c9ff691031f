import type { Spot } from '../../figures/canvas.ts';
import { LINE_HEIGHT } from '../../figures/lettering.ts';
import { levelsOf } from './levels.ts';
import { Silhouette, xAt } from './silhouette.ts';
import {
  boundsOf,
  boxesOf,
  heightOf,
  labelAt,
  NODE_RADIUS,
  OUTLINE_MARGIN,
  shifted,
} from './sketch.ts';
import type { Placed, Sketch } from './sketch.ts';

/** From a node down to the names of its moves, and from those down to the next node. */
const FORK = 20;
const STEM = 29;
const NAME_RISE = LINE_HEIGHT + 3;
const PAYOFF_DROP = 6;
const BESIDE_LINE = 6;
/** Siblings stand at least this far apart, so that a fork opens at a pleasant angle. */
const SPREAD = 64;

/** The side of its parent that a node is on. Its labels go on that side of its line. */
type Side = -1 | 0 | 1;

/** The root on top, and straight lines down. No label meets another label or a line. */
export function downward(root: Sketch): Placed[] {
  const { nodeY, moveBottom } = heightsOf(root);

  /** The node at x = 0, first in the list, and all that is below it. */
  function subtree(sketch: Sketch, side: Side): Placed[] {
    const y = nodeY.get(sketch)!;
    const text =
      sketch.children.length === 0
        ? labelAt(sketch.text, 0, y + PAYOFF_DROP, 'middle')
        : sketch === root
          ? labelAt(sketch.text, 0, y - NODE_RADIUS - NAME_RISE, 'middle')
          : labelAt(
              sketch.text,
              (side || 1) * NODE_RADIUS,
              y - NAME_RISE,
              side < 0 ? 'end' : 'start',
            );
    const own: Placed = {
      sketch,
      spot: [0, y],
      edge: [],
      move: undefined,
      text,
      outline: undefined,
    };
    const below = branches(sketch);
    if (!sketch.isOutlined) return [own, ...below];
    return [
      { ...own, outline: boundsOf([own, ...below].flatMap(boxesOf), OUTLINE_MARGIN) },
      ...below,
    ];
  }

  /** The middle children first, and then each other one as near to them as it can stand. */
  function branches(parent: Sketch): Placed[] {
    const middle = (parent.children.length - 1) / 2;
    const at = parent.children.map((child, index) => {
      const side = Math.sign(index - middle) as Side;
      const nodes = subtree(child, side);
      return (x: number) => joinedAt(parent, nodes, x, side);
    });
    if (at.length === 0) return [];
    const [first, last] = [Math.floor(middle), Math.ceil(middle)];
    const half =
      first === last ? 0 : nearest(SPREAD / 2, (x) => overlap(at[first]!(-x), at[last]!(x)) / 2);
    let placed = first === last ? at[first]!(0) : [...at[first]!(-half), ...at[last]!(half)];
    let [toLeft, toRight] = [half, half];
    for (let step = 1; step <= first; step++) {
      const [left, right, inner] = [at[first - step]!, at[last + step]!, placed];
      toLeft = nearest(toLeft + SPREAD / 2, (x) => overlap(left(-x), inner));
      toRight = nearest(toRight + SPREAD / 2, (x) =>
        overlap([...left(-toLeft), ...inner], right(x)),
      );
      // A fork that is nearly symmetric looks better when it is quite so.
      if (Math.abs(toLeft - toRight) < SPREAD) toLeft = toRight = Math.max(toLeft, toRight);
      placed = [...left(-toLeft), ...inner, ...right(toRight)];
    }
    return placed;
  }

  function joinedAt(parent: Sketch, nodes: readonly Placed[], x: number, side: Side): Placed[] {
    const [child, ...below] = nodes.map((placed) => shifted(placed, x)) as [Placed, ...Placed[]];
    const from: Spot = [0, nodeY.get(parent)!];
    const { move: lines } = child.sketch;
    const bottom = moveBottom.get(child.sketch)!;
    const edgeX = xAt(from, child.spot, bottom) + (side || 1) * BESIDE_LINE;
    const move = labelAt(lines, edgeX, bottom - heightOf(lines), side < 0 ? 'end' : 'start');
    return [{ ...child, edge: [from, child.spot], move }, ...below];
  }

  return subtree(root, 0);
}

function overlap(left: readonly Placed[], right: readonly Placed[]): number {
  return new Silhouette(left).overlap(new Silhouette(right));
}

/** A label moves less than its node does, so one push may not be enough. */
function nearest(least: number, lacking: (x: number) => number): number {
  let x = least;
  for (let push = lacking(x); push > 0; push = lacking(x)) x += Math.max(push, 2, x / 50);
  return x;
}

function heightsOf(root: Sketch): Record<'nodeY' | 'moveBottom', Map<Sketch, number>> {
  const [nodeY, moveBottom] = [new Map<Sketch, number>(), new Map<Sketch, number>()];
  let [y, payoffsEnd] = [0, 0];
  for (const { arrivals, rows } of levelsOf(root)) {
    y += FORK + Math.max(0, ...arrivals.map(({ move }) => heightOf(move)));
    for (const sketch of arrivals) moveBottom.set(sketch, y);
    for (const row of rows) {
      const isLinked = row.some(({ set }) => set !== undefined);
      // A link passes under the payoffs of the leaves before it.
      y = Math.max(y + STEM, isLinked ? payoffsEnd + NODE_RADIUS : 0);
      for (const sketch of row) {
        nodeY.set(sketch, y);
        if (sketch.children.length === 0) payoffsEnd = y + PAYOFF_DROP + heightOf(sketch.text);
      }
    }
  }
  return { nodeY, moveBottom };
}
