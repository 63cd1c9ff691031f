import type { Mix, RestPoints } from '@payoffwiki/solver';
import type { Element } from 'hast';
import type { Inline } from '../document.ts';
import { supportOf } from '../parts/mixes.ts';
import type { Scene } from '../scene.ts';
import { Canvas, WIDTH, type Spot } from './canvas.ts';
import { lettering } from './lettering.ts';
import { distance, pathsOf, type Path } from './paths.ts';
import {
  arrowhead,
  edgeArrows,
  MARK_RADIUS,
  restMark,
  scaledLeads,
  stretchesBetween,
  type Stability,
} from './population.ts';

const [MARGIN, TOP] = [26, 30];
const BOTTOM = TOP + ((WIDTH - 2 * MARGIN) * Math.sqrt(3)) / 2;
const CORNERS: readonly Spot[] = [
  [WIDTH / 2, TOP],
  [MARGIN, BOTTOM],
  [WIDTH - MARGIN, BOTTOM],
];
export const EDGES = [
  [0, 1],
  [1, 2],
  [0, 2],
] as const;

const STEPS_BETWEEN_ARROWS = 55;
const ARROW_ROOM = 18;

function place(shares: readonly number[]): Spot {
  const along = (axis: 0 | 1) =>
    CORNERS.reduce((sum, corner, move) => sum + corner[axis] * shares[move]!, 0);
  return [along(0), along(1)];
}

function spotOf(mix: Mix): Spot {
  return place(mix.map((share) => share.toNumber()));
}

export function restLineStyle(stability: Stability): string {
  return stability === 'unstable' ? 'thick.dashed.p2' : 'thick.p2';
}

/** Each corner is a population of one move. `nameOf` names the other rest points. */
export function drawTriangle(
  { game, names }: Scene,
  { points, lines, everywhere }: RestPoints,
  nameOf: (mix: Mix) => Inline,
): Element {
  const canvas = new Canvas(WIDTH, BOTTOM + 48);
  const rests = points.map(({ mix }) => spotOf(mix));
  for (const spot of rests) canvas.reserve(spot, MARK_RADIUS - 3);
  const hasPointBelow = points.some(({ mix }) => supportOf(mix).join() === '1,2');
  const cornerName = (move: number, width: number) => lettering(names.tag(0, move), width);
  canvas.text(cornerName(0, WIDTH), [WIDTH / 2, 10]);
  for (const move of [1, 2]) {
    const name = cornerName(move, WIDTH / 2 - 10);
    const fromSide = Math.max(MARGIN, name.width / 2);
    // A long name makes way for the label of a point on the lower edge.
    const drop = hasPointBelow && name.width > 3 * MARGIN ? 38 : 20;
    canvas.text(name, [move === 1 ? fromSide : WIDTH - fromSide, BOTTOM + drop]);
  }
  const labelPoints = (used: number) => {
    for (const { mix } of points.filter((point) => supportOf(point.mix).length === used))
      canvas.label(lettering(nameOf(mix)), spotOf(mix));
  };

  // Inner labels go first: they cannot avoid the paths, and those on edges can, by going outside.
  labelPoints(3);
  if (everywhere) canvas.polygon('area.p2', CORNERS);
  const paths = everywhere ? [] : pathsOf(scaledLeads(game), place, rests);
  canvas.lines(
    'flow.p1',
    paths.map(({ spots }) => spots),
  );
  drawArrows(canvas, paths, rests);
  for (const [first, second] of EDGES) {
    const stretches = stretchesBetween(game, first, second);
    // An edge at rest is drawn below, as a line of rest points.
    if (everywhere || stretches.length > 0)
      canvas.lines('thin', [[CORNERS[first]!, CORNERS[second]!]]);
    edgeArrows(canvas, stretches, CORNERS[second]!, CORNERS[first]!);
  }
  for (const { from, to, stability } of lines)
    canvas.lines(restLineStyle(stability), [[spotOf(from), spotOf(to)]]);
  labelPoints(2);
  for (const { mix, stability } of points) {
    for (const shape of restMark(stability, spotOf(mix))) canvas.add(shape);
  }
  return canvas.finish();
}

/** One at each seed, and more along a long path where there is room. */
function drawArrows(canvas: Canvas, paths: readonly Path[], rests: readonly Spot[]): void {
  const taken = [...rests];
  const draw = ({ spots }: Path, at: number) => {
    canvas.reserve(spots[at]!, 3);
    taken.push(spots[at]!);
    arrowhead(canvas, 'dot.p1', spots[at]!, [spots[at - 1] ?? spots[at]!, spots[at + 1]!]);
  };
  for (const path of paths) draw(path, path.seed);
  for (const path of paths) {
    const { spots, seed } = path;
    const margin = STEPS_BETWEEN_ARROWS / 3;
    for (
      let at = seed % STEPS_BETWEEN_ARROWS;
      at < spots.length - margin;
      at += STEPS_BETWEEN_ARROWS
    ) {
      const isFree = taken.every((spot) => distance(spot, spots[at]!) > ARROW_ROOM);
      if (at > margin && isFree) draw(path, at);
    }
  }
}
