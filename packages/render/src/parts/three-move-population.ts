import type { Mix, RestPoints } from '@payoffwiki/solver';
import { note, variable, type Block, type Inline } from '../document.ts';
import { stretchesBetween } from '../figures/population.ts';
import { drawTriangle, EDGES } from '../figures/triangle.ts';
import type { Scene } from '../scene.ts';
import { supportOf } from './mixes.ts';
import { describePoint, restLegend } from './rest-points.ts';

/** The triangle, with its edges and rest points in words. */
export function threeMovePopulation(scene: Scene, rest: RestPoints): Block[] {
  const { words, names, game, amounts, numerals, medium } = scene;
  const mixed = rest.points.map(({ mix }) => mix).filter((mix) => supportOf(mix).length > 1);
  const nameOf = (mix: Mix): Inline =>
    mixed.includes(mix) ? variable('E', mixed.indexOf(mix) + 1) : names.tag(0, supportOf(mix)[0]!);
  const points = rest.points.map((point) => {
    const shares = numerals.tuple(point.mix.map((share) => amounts.probability(share)));
    const name = mixed.includes(point.mix)
      ? [nameOf(point.mix), ' = ', shares]
      : words.say('replicator.corner', { move: nameOf(point.mix) });
    return describePoint(scene, point, name);
  });
  const lines = rest.lines.map(({ from, to, stability }) =>
    words.say(`replicator.between.${stability}`, { from: nameOf(from), to: nameOf(to) }),
  );
  const edges = EDGES.flatMap((edge) => {
    const [stretch, another] = stretchesBetween(game, edge[0], edge[1]);
    if (!stretch) return [];
    const [winner, loser] = (stretch.sign > 0 ? edge : edge.toReversed()).map((move) =>
      names.tag(0, move),
    ) as [Inline, Inline];
    if (!another) return [words.say('replicator.replaces', { winner, loser })];
    const point = nameOf(mixed.find((mix) => supportOf(mix).join() === edge.join())!);
    const values = { moves: names.moves(0, edge), point };
    return [words.say(stretch.sign > 0 ? 'replicator.approach' : 'replicator.depart', values)];
  });
  const figure: Block = {
    kind: 'figure',
    title: words.say('replicator.triangle'),
    description: words.sentences(
      words.say('replicator.shares', { moves: names.moves(0, [0, 1, 2]) }),
      edges.length > 0 && words.say('replicator.edges', { edges: words.clauses(edges) }),
      words.say(rest.everywhere ? 'replicator.everywhere' : 'replicator.rests'),
    ),
    details: rest.everywhere ? undefined : [...points, ...lines],
    legend: restLegend(scene, rest),
    draw: () => drawTriangle(scene, rest, nameOf),
  };
  const hasPaths = medium === 'page' && !rest.everywhere;
  return hasPaths ? [figure, note(words.say('replicator.numerical'))] : [figure];
}
