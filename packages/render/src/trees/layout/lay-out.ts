import { centipede } from './centipede.ts';
import { downward } from './downward.ts';
import { allOf } from './levels.ts';
import { sideways } from './sideways.ts';
import { boundsOf, boxesOf, shifted, type Placed, type Sketch } from './sketch.ts';

/** The column of an article, on a desktop or on paper. */
const PAGE_WIDTH = 640;
/** More leaves than this cannot stand in a row across the page. */
const MOST_LEAVES_ACROSS = 24;
const MOST_MOVES_IN_A_FAN = 6;
const MARGIN = 6;

export interface Layout {
  readonly nodes: readonly Placed[];
  readonly width: number;
  readonly height: number;
}

/** The first form that fits the page, or else the narrowest. `sketch(true)` may stack the payoffs. */
export function layOut(sketch: (isUpright: boolean) => Sketch): Layout {
  const upright = sketch(true);
  const all = allOf(upright);
  const canStand =
    all.filter(({ children }) => children.length === 0).length <= MOST_LEAVES_ACROSS &&
    all.every(({ children }) => children.length <= MOST_MOVES_IN_A_FAN);
  const layouts = [
    centipede(upright),
    canStand && downward(upright),
    sideways(sketch(false)),
  ].flatMap((nodes) => (nodes ? [framed(nodes)] : []));
  return (
    layouts.find(({ width }) => width <= PAGE_WIDTH) ??
    layouts.reduce((best, layout) => (layout.width < best.width ? layout : best))
  );
}

function framed(nodes: readonly Placed[]): Layout {
  const { left, top, right, bottom } = boundsOf(nodes.flatMap(boxesOf), MARGIN);
  return {
    nodes: nodes.map((placed) => shifted(placed, -left, -top)),
    width: right - left,
    height: bottom - top,
  };
}
