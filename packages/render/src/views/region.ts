import type { Point } from '@payoffwiki/solver';
import { heading, note, type Block } from '../document.ts';
import { drawRegion, regionLegend } from '../figures/region.ts';
import { MOST_EQUILIBRIA, MOST_CELLS } from '../parts/left-out.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: regionView, mostCells: MOST_CELLS };

const SHAPES = ['point', 'segment', 'polygon'];

function regionView(scene: Scene): Block[] {
  const { words, names, numerals, amounts } = scene;
  const whole = scene.analysis.region();
  const region = { ...whole, nash: whole.nash.slice(0, MOST_EQUILIBRIA) };
  const pair = ({ x, y }: Point) => numerals.tuple([amounts.payoff(x), amounts.payoff(y)]);
  const shape = (corners: readonly Point[]) =>
    words.say(`region.${SHAPES[Math.min(corners.length, 3) - 1]}`, {
      points: words.list(corners.map(pair)),
    });
  const description = words.say('region.axes', {
    player: names.player(0),
    opponent: names.player(1),
  });
  const listed = (key: string, points: readonly Point[]) =>
    words.say(key, { points: words.list(points.map(pair)), count: points.length });
  const details = [
    words.say('region.reach', { shape: shape(region.feasible) }),
    listed(region.frontier.length === 1 ? 'region.ideal' : 'region.runs', region.frontier),
    words.say('region.obeyed', { shape: shape(region.correlated) }),
    ...(region.nash.length > 0
      ? [listed(isInfinite(scene) ? 'region.extreme' : 'region.nash', region.nash)]
      : []),
    words.say('region.safe', { point: pair(region.security) }),
  ];
  const title = words.say('region.title');
  const count = whole.nash.length - region.nash.length;
  return [
    heading(title),
    {
      kind: 'figure',
      title,
      description,
      details,
      legend: regionLegend(scene, region),
      draw: () => drawRegion(scene, region),
    },
    ...(count > 0 ? [note(words.say('large.list', { shown: MOST_EQUILIBRIA, count }))] : []),
    ...(region.nashComplete
      ? []
      : [note(words.sentences(words.say('equilibria.budget'), words.say('budget.raise')))]),
  ];
}

/** In a constant-sum game all equilibria pay alike, so there is no need to list them. */
function isInfinite({ analysis }: Scene): boolean {
  return !analysis.constantSum() && analysis.equilibria().infinite;
}
