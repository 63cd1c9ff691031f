import type { Spot } from '../../figures/canvas.ts';
import { LINE_HEIGHT } from '../../figures/lettering.ts';
import { heightOf, labelAt, NODE_RADIUS, widthOf, type Placed, type Sketch } from './sketch.ts';

const FEWEST_LEGS = 3;
const GAP = 7;

/** A long chain of choices between stopping and going on, as textbooks draw it: a line with legs. */
export function centipede(root: Sketch): Placed[] | undefined {
  const joints = jointsOf(root);
  if (!joints || joints.length < FEWEST_LEGS) return undefined;
  const legLength = 34 + Math.max(...joints.map(({ stop }) => heightOf(stop.move)));
  const onLine = (sketch: Sketch, x: number, from?: Spot): Placed => ({
    sketch,
    spot: [x, 0],
    edge: from ? [from, [x, 0]] : [],
    move: from && labelAt(sketch.move, (from[0] + x) / 2, -2 - heightOf(sketch.move), 'middle'),
    text:
      sketch.children.length > 0
        ? labelAt(sketch.text, x, -NODE_RADIUS - 2 - LINE_HEIGHT, 'middle')
        : labelAt(sketch.text, x + NODE_RADIUS, -heightOf(sketch.text) / 2, 'start'),
    outline: undefined,
  });
  const payoffs = Math.max(...joints.map(({ stop }) => widthOf(stop.text)));
  const name = Math.max(2 * NODE_RADIUS, ...joints.map(({ at }) => widthOf(at.text)));
  const moves = joints.map(({ stop, go }) => Math.max(widthOf(stop.move), name + widthOf(go.move)));
  const step = 2 * GAP + Math.max(payoffs, ...moves);
  const rest = joints.flatMap(({ stop, go }, index): Placed[] => {
    const x = index * step;
    const leg: Placed = {
      sketch: stop,
      spot: [x, legLength],
      edge: [
        [x, 0],
        [x, legLength],
      ],
      move: labelAt(stop.move, x + GAP, (legLength - heightOf(stop.move)) / 2, 'start'),
      text: labelAt(stop.text, x, legLength + GAP, 'middle'),
      outline: undefined,
    };
    return [leg, onLine(go, x + step, [x, 0])];
  });
  return [onLine(root, 0), ...rest];
}

function jointsOf(at: Sketch): Record<'at' | 'stop' | 'go', Sketch>[] | undefined {
  const joints = [];
  // The last choice has two leaves, and stops by the same move as the one before it.
  let stopsBy = 0;
  while (at.children.length > 0) {
    if (at.children.length !== 2 || at.set !== undefined || at.isOutlined) return undefined;
    if (at.children[stopsBy]!.children.length > 0) stopsBy = 1 - stopsBy;
    const [stop, go] = [at.children[stopsBy]!, at.children[1 - stopsBy]!];
    if (stop.children.length > 0) return undefined;
    joints.push({ at, stop, go });
    at = go;
  }
  return joints;
}
