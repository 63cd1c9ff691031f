import type { Mix, Rational, RestPoints } from '@payoffwiki/solver';
import { formula, paragraph, variable, type Block, type Inline } from '../document.ts';
import { drawPhaseLine, RATE } from '../figures/phase-line.ts';
import { lead, stretchesBetween } from '../figures/population.ts';
import type { Scene } from '../scene.ts';
import { displayed, lineName, sumOf, type Term } from './algebra.ts';
import { describePoint, restLegend, stabilitiesAmong } from './rest-points.ts';

const X = variable('x');
const SIGNS = { stable: '●', neutral: '◐', unstable: '○' };

/** The replicator equation and its phase line, which a terminal gets in characters. */
export function twoMovePopulation(scene: Scene, rest: RestPoints): Block[] {
  const { words, names, game, amounts, medium } = scene;
  const payoffs = [0, 1].map((move) => {
    const [atOne, atZero] = game.payoffs[0]!.slice(2 * move);
    return [lineName(scene, 0, move), linear(scene, atZero!, atOne!)];
  });
  const gap = linear(scene, lead(game, 0, 1, 1), lead(game, 0, 1, 0));
  const points = rest.points.toSorted((a, b) => a.mix[0]!.compare(b.mix[0]!));
  const nameOf = (mix: Mix) => formula(X, ' = ', amounts.probability(mix[0]!));
  const stretches = stretchesBetween(game, 0, 1);
  const flows = stretches.map(({ low, high, sign }) =>
    words.say('replicator.spreads', {
      move: names.tag(0, sign > 0 ? 0 : 1),
      range: formula(amounts.probability(low), ' < ', X, ' < ', amounts.probability(high)),
    }),
  );
  const typed = points.map(({ mix, stability }, index): Inline => {
    const sign = stretches[index]?.sign;
    const onward =
      index === points.length - 1 ? '' : sign ? ` ──${sign > 0 ? '→' : '←'}── ` : ' ━━━━━ ';
    return [SIGNS[stability], ' ', amounts.probability(mix[0]!), onward];
  });
  const figure: Block = {
    kind: 'figure',
    title: words.say('replicator.line'),
    description: rest.everywhere ? words.say('replicator.everywhere') : words.sentences(...flows),
    details: rest.everywhere
      ? undefined
      : points.map((point) => describePoint(scene, point, nameOf(point.mix))),
    legend: restLegend(scene, rest),
    draw: () => drawPhaseLine(scene, rest),
  };
  const typedLegend = stabilitiesAmong(points).map((each) => ({
    sample: SIGNS[each],
    meaning: words.say(`replicator.mark.${each}`),
  }));
  return [
    paragraph(words.say('replicator.let', { x: X, move: names.amongNumbers(0, 0) })),
    { kind: 'equations', align: ['left', 'left'], lines: payoffs },
    paragraph(words.say('replicator.rate')),
    displayed([RATE, ' = ', rest.everywhere ? '0' : [X, '(1 − ', X, ')(', gap, ')']]),
    ...(medium === 'terminal'
      ? [displayed(typed), { kind: 'legend', entries: typedLegend } as const]
      : []),
    figure,
  ];
}

/** The straight line in x with these two ends. A positive term leads. */
function linear(scene: Scene, atZero: Rational, atOne: Rational): Inline {
  const terms: Term[] = [
    [atZero, ''],
    [atOne.minus(atZero), X],
  ];
  return sumOf(scene, atZero.sign < 0 ? terms.toReversed() : terms);
}
