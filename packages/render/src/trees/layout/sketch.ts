import type { Anchor, Spot } from '../../figures/canvas.ts';
import { LINE_HEIGHT, type Lettering } from '../../figures/lettering.ts';

/** A node as a layout sees it: measured text, and no game. */
export interface Sketch {
  readonly node: number;
  /** The lines that name the move which leads here. */
  readonly move: readonly Lettering[];
  /** Who moves here, or the payoffs of a leaf. */
  readonly text: readonly Lettering[];
  /** Its information set, if other nodes are in it too. */
  readonly set: number | undefined;
  /** It starts a subgame that gets an outline. */
  readonly isOutlined: boolean;
  readonly children: readonly Sketch[];
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Label {
  readonly lines: readonly Lettering[];
  readonly anchor: Anchor;
  readonly box: Box;
}

/** Where a layout has put a node. */
export interface Placed {
  readonly sketch: Sketch;
  readonly spot: Spot;
  /** The line from its parent. The root has none. */
  readonly edge: readonly Spot[];
  readonly move: Label | undefined;
  readonly text: Label;
  readonly outline: Box | undefined;
}

/** The room that a node takes, which is enough for a number inside it. */
export const NODE_RADIUS = 8;
export const OUTLINE_MARGIN = 6;

export function widthOf(lines: readonly Lettering[]): number {
  return Math.max(0, ...lines.map(({ width }) => width));
}

export function heightOf(lines: readonly Lettering[]): number {
  return lines.length * LINE_HEIGHT;
}

export function labelAt(
  lines: readonly Lettering[],
  x: number,
  top: number,
  anchor: Anchor,
): Label {
  const width = widthOf(lines);
  const left = x - { start: 0, middle: width / 2, end: width }[anchor];
  return { lines, anchor, box: { left, top, right: left + width, bottom: top + heightOf(lines) } };
}

export function boxAround([x, y]: Spot, radius: number): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

export function boxesOf({ spot, move, text, outline }: Placed): Box[] {
  return [boxAround(spot, NODE_RADIUS), text.box, move?.box ?? [], outline ?? []].flat();
}

export function boundsOf(boxes: readonly Box[], margin: number): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)) - margin,
    top: Math.min(...boxes.map(({ top }) => top)) - margin,
    right: Math.max(...boxes.map(({ right }) => right)) + margin,
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)) + margin,
  };
}

export function shifted(placed: Placed, dx: number, dy = 0): Placed {
  const spot = ([x, y]: Spot): Spot => [x + dx, y + dy];
  const box = ({ left, top, right, bottom }: Box): Box => ({
    left: left + dx,
    top: top + dy,
    right: right + dx,
    bottom: bottom + dy,
  });
  return {
    sketch: placed.sketch,
    spot: spot(placed.spot),
    edge: placed.edge.map(spot),
    move: placed.move && { ...placed.move, box: box(placed.move.box) },
    text: { ...placed.text, box: box(placed.text.box) },
    outline: placed.outline && box(placed.outline),
  };
}
