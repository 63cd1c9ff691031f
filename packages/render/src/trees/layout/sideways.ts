import type { Spot } from '../../figures/canvas.ts';
import { LINE_HEIGHT } from '../../figures/lettering.ts';
import { levelsOf } from './levels.ts';
import {
  boundsOf,
  boxAround,
  boxesOf,
  heightOf,
  labelAt,
  NODE_RADIUS,
  OUTLINE_MARGIN,
} from './sketch.ts';
import { shifted, widthOf, type Placed, type Sketch } from './sketch.ts';

const FORK = 26;
const GAP = 6;
/** Text ends this far before a node, which leaves room for an outline. */
const BEFORE_NODE = NODE_RADIUS + OUTLINE_MARGIN + 3;

/** The root on the left. A move's name stands on a level line, so its length costs no height. */
export function sideways(root: Sketch): Placed[] {
  const { nodeX, forkEnd } = columnsOf(root);

  /** The node, first in the list, and all that follows it, starting at y = 0. */
  function subtree(sketch: Sketch): Placed[] {
    const x = nodeX.get(sketch)!;
    let top = 0;
    const branches = sketch.children.map((child) => {
      const nodes = subtree(child);
      const bounds = boundsOf(nodes.flatMap(boxesOf), 1);
      const down = top - bounds.top;
      top = bounds.bottom + down;
      return nodes.map((placed) => shifted(placed, 0, down));
    });
    const ys = branches.map(([child]) => child!.spot[1]);
    const y = ys.length === 0 ? 0 : (ys[0]! + ys.at(-1)!) / 2;
    const spot: Spot = [x, y];
    const below = branches.flatMap(([child, ...rest]) => {
      const bend: Spot = [forkEnd.get(child!.sketch)!, child!.spot[1]];
      return [{ ...child!, edge: [spot, bend, child!.spot] }, ...rest];
    });
    const text =
      ys.length === 0
        ? labelAt(sketch.text, x + NODE_RADIUS, -heightOf(sketch.text) / 2, 'start')
        : labelAt(
            sketch.text,
            x - BEFORE_NODE,
            sketch === root ? y - LINE_HEIGHT / 2 : y + 2,
            'end',
          );
    const move = labelAt(
      sketch.move,
      forkEnd.get(sketch)! + GAP,
      y - 2 - heightOf(sketch.move),
      'start',
    );
    const inside = [boxAround(spot, NODE_RADIUS), ...below.flatMap(boxesOf)];
    const outline = sketch.isOutlined ? boundsOf(inside, OUTLINE_MARGIN) : undefined;
    return [
      { sketch, spot, edge: [], move: sketch === root ? undefined : move, text, outline },
      ...below,
    ];
  }

  return subtree(root);
}

function columnsOf(root: Sketch): Record<'nodeX' | 'forkEnd', Map<Sketch, number>> {
  const [nodeX, forkEnd] = [new Map<Sketch, number>(), new Map<Sketch, number>()];
  let [x, payoffsEnd] = [0, 0];
  for (const { arrivals, rows } of levelsOf(root)) {
    x += FORK;
    for (const sketch of arrivals) forkEnd.set(sketch, x);
    let moves = Math.max(0, ...arrivals.map(({ move }) => widthOf(move)));
    for (const row of rows) {
      const names = row.flatMap(({ children, text }) => (children.length > 0 ? text : []));
      const isLinked = row.some(({ set }) => set !== undefined);
      // A link passes to the right of the payoffs of the leaves before it.
      x = Math.max(
        x + GAP + Math.max(moves, widthOf(names)) + BEFORE_NODE,
        isLinked ? payoffsEnd + GAP : 0,
      );
      moves = 0;
      for (const sketch of row) {
        nodeX.set(sketch, x);
        if (sketch.children.length > 0) continue;
        payoffsEnd = Math.max(payoffsEnd, x + NODE_RADIUS + widthOf(sketch.text));
      }
    }
  }
  return { nodeX, forkEnd };
}
