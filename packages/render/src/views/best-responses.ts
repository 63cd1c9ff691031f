import { Rational, type BestResponseCurves } from '@payoffwiki/solver';
import {
  bullets,
  formula,
  heading,
  paragraph,
  type Block,
  type Inline,
  type LegendEntry,
} from '../document.ts';
import { CURVE_STYLES, drawBestResponses } from '../figures/best-responses.ts';
import { circle, swatch } from '../figures/canvas.ts';
import { letterOf } from '../figures/envelope.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';
import { stretch } from './envelope.ts';

export const view: Drawing = { draw: bestResponsesView };

function bestResponsesView(scene: Scene): Block[] {
  const { words, names } = scene;
  const figure = scene.analysis.bestResponseCurves();
  const [p, q] = [letterOf(0), letterOf(1)];
  const setting = words.say('curves.setting', {
    p,
    q,
    player: names.player(0),
    opponent: names.player(1),
    first: names.move(0, 0),
    second: names.move(1, 0),
  });
  const places = figure.equilibria.map(({ x, y }) =>
    words.say('curves.place', { p: stretch(scene, p, x), q: stretch(scene, q, y) }),
  );
  const isInfinite = figure.equilibria.some(
    ({ x, y }) => !x.low.equals(x.high) || !y.low.equals(y.high),
  );
  const legend: LegendEntry[] = [
    ...CURVE_STYLES.map((style, player) => ({
      sample: swatch(style),
      meaning: words.say('marks.reply', { player: names.player(player) }),
    })),
    {
      sample: swatch(...(isInfinite ? ['band'] : []), circle('ring', [14, 8], 5.5)),
      meaning: words.say('marks.nash'),
    },
  ];
  const description = words.say(isInfinite ? 'curves.overlap' : 'curves.meet', {
    places: words.clauses(places),
    count: places.length,
  });
  return [
    heading(words.say('curves.title')),
    paragraph(setting),
    bullets([0, 1].map((player) => rule(scene, figure, player))),
    {
      kind: 'figure',
      title: words.say('curves.title'),
      description,
      legend,
      draw: () => drawBestResponses(scene, figure),
    },
  ];
}

/** The player's best reply to every mix of the opponent's, in a sentence. */
function rule(
  { analysis, words, names, amounts }: Scene,
  { curves }: BestResponseCurves,
  player: number,
): Inline {
  const { points, threshold } = curves[player]!;
  const who = names.player(player);
  if (points.length === 0) return words.say('curves.indifferent', { player: who });
  const replyTo = (share: Rational) => {
    const mix = [share, Rational.ONE.minus(share)];
    return names.move(player, analysis.bestResponses(player, [mix, mix]).moves[0]!);
  };
  const [below, above] = [replyTo(Rational.ZERO), replyTo(Rational.ONE)];
  if (!threshold) return words.say('curves.dominant', { player: who, move: below });
  const when = (relation: string) =>
    formula(letterOf(1 - player), ` ${relation} `, amounts.probability(threshold));
  if (threshold.denominator === 1n) {
    return words.say('curves.weak', {
      player: who,
      move: threshold.sign === 0 ? above : below,
      at: when('='),
    });
  }
  return words.say('curves.switch', {
    player: who,
    below,
    above,
    less: when('<'),
    more: when('>'),
    at: when('='),
  });
}
