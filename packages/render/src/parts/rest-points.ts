import type { RestPoint, RestPoints } from '@payoffwiki/solver';
import type { Inline, LegendEntry } from '../document.ts';
import { swatch } from '../figures/canvas.ts';
import { restMark } from '../figures/population.ts';
import { restLineStyle } from '../figures/triangle.ts';
import type { Scene } from '../scene.ts';

const STABILITIES = ['stable', 'neutral', 'unstable'] as const;

export function stabilitiesAmong(
  items: readonly Pick<RestPoint, 'stability'>[],
): RestPoint['stability'][] {
  return STABILITIES.filter((each) => items.some(({ stability }) => stability === each));
}

export function describePoint(
  { words, analysis }: Scene,
  { mix, stability }: RestPoint,
  point: Inline,
): Inline {
  const isEquilibrium = !analysis.deviation([mix, mix]);
  return words.sentences(
    words.say(`replicator.point.${stability}`, { point }),
    isEquilibrium && words.say(analysis.invasion(mix) ? 'replicator.nash' : 'replicator.ess'),
  );
}

export function restLegend({ words }: Scene, { points, lines }: RestPoints): LegendEntry[] {
  return [
    ...stabilitiesAmong(points).map((each) => ({
      sample: swatch(...restMark(each, [14, 8])),
      meaning: words.say(`replicator.mark.${each}`),
    })),
    ...stabilitiesAmong(lines).map((each) => ({
      sample: swatch(restLineStyle(each)),
      meaning: words.say(`replicator.marks.${each}`),
    })),
  ];
}
