import type { Element } from 'hast';
import { Canvas, circle, pathThrough, rectangle, type Spot } from '../figures/canvas.ts';
import { colourOf, h } from '../html/element.ts';
import { layOut } from './layout/lay-out.ts';
import { NODE_RADIUS, type Box, type Label, type Placed } from './layout/sketch.ts';
import type { TreeScene } from './scene.ts';
import { sketchTree } from './sketch-tree.ts';

/** What a view adds to the bare tree. All of it is by node. */
export interface TreeMarks {
  /** The style of the line that leads to a node. */
  readonly lines?: ReadonlyMap<number, 'chosen' | 'tied'>;
  readonly numbers?: ReadonlyMap<number, number>;
  readonly outlined?: readonly number[];
  /** Names the set and the move of each line, for scripts. */
  readonly withData?: boolean;
}

const DOT = 4.5;
const LEAF_DOT = 2;
const BOW = 40;

export function paintTree(scene: TreeScene, marks: TreeMarks): Element {
  const { tree } = scene;
  const { nodes, width, height } = layOut((isUpright) =>
    sketchTree(scene, marks.outlined ?? [], isUpright),
  );
  const canvas = new Canvas(width, height);
  const colourAt = (index: number) => {
    const node = tree.nodes[index]!;
    return node.kind === 'decision' ? colourOf(node.player) : 'quiet';
  };
  for (const { outline } of nodes) if (outline) canvas.add(outlineOf(outline));
  for (const { sketch, edge, move } of nodes) {
    if (!move) continue;
    const node = tree.nodes[sketch.node]!;
    const parent = tree.nodes[node.parent]!;
    const style = `${marks.lines?.get(sketch.node) ?? 'thin'}.${colourAt(node.parent)}`;
    const d = pathThrough(edge);
    canvas.add(h(`path.${style}`, { d }));
    if (marks.withData && parent.kind === 'decision') {
      const data = { dataSet: String(parent.set), dataMove: String(node.move) };
      canvas.add(h(`path.target.${colourOf(parent.player)}`, { d, ...data }));
    }
    write(canvas, move);
  }
  const spots = new Map(nodes.map(({ sketch, spot }) => [sketch.node, spot]));
  for (const { player, nodes: members } of tree.sets) {
    const joints = members.map((node) => spots.get(node)!);
    const d = joints.slice(1).map((to, index) => link(joints[index]!, to, nodes));
    if (d.length > 0) canvas.add(h(`path.link.${colourOf(player)}`, { d: d.join('') }));
  }
  for (const { sketch, spot, text } of nodes) {
    const [colour, number] = [colourAt(sketch.node), marks.numbers?.get(sketch.node)];
    const { kind } = tree.nodes[sketch.node]!;
    if (number !== undefined) {
      canvas.add(circle(`ring.badge.${colour}`, spot, NODE_RADIUS));
      canvas.text({ content: String(number), width: 0 }, [spot[0], spot[1] - 1], 'middle', 'small');
    } else if (kind === 'chance') canvas.add(circle('ring.quiet', spot, DOT));
    else canvas.add(circle(`dot.${colour}`, spot, kind === 'leaf' ? LEAF_DOT : DOT));
    write(canvas, text);
  }
  const svg = canvas.finish();
  svg.properties.className = ['payoff-tree'];
  return svg;
}

function write(canvas: Canvas, { lines, anchor, box }: Label): void {
  const x = { start: box.left, middle: (box.left + box.right) / 2, end: box.right }[anchor];
  canvas.stack(lines, [x, (box.top + box.bottom) / 2], anchor);
}

function outlineOf({ left, top, right, bottom }: Box): Element {
  const outline = rectangle('subgame', [left, top], right - left, bottom - top);
  outline.properties.rx = '10';
  return outline;
}

/** Straight where the layout has left it a clear way. Else it bows, to be told from the tree's lines. */
function link(from: Spot, to: Spot, nodes: readonly Placed[]): string {
  const [[x0, y0], [x1, y1]] = [from, to];
  const isBetween = ({ spot: [x, y], edge }: Placed) =>
    (edge[0]?.join() === from.join() && x === x1 && y === y1) ||
    ((x - x0) * (y1 - y0) === (y - y0) * (x1 - x0) &&
      (x - x0) * (x - x1) + (y - y0) * (y - y1) < 0);
  if ((x0 === x1 || y0 === y1) && !nodes.some(isBetween)) return pathThrough([from, to]);
  const scale = BOW / Math.hypot(x1 - x0, y1 - y0);
  const control: Spot = [(x0 + x1) / 2 - (y1 - y0) * scale, (y0 + y1) / 2 + (x1 - x0) * scale];
  return `${pathThrough([from])}Q${[...control, ...to].map(Math.round).join(' ')}`;
}
