import type { Envelope, Interval } from '@payoffwiki/solver';
import { formula, heading, paragraph, strong, type Block, type Inline } from '../document.ts';
import { circle, swatch } from '../figures/canvas.ts';
import { drawEnvelope, letterOf } from '../figures/envelope.ts';
import { colourOf } from '../html/element.ts';
import { lineName, sumOf, type Term } from '../parts/algebra.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { foldedIf } from '../parts/steps.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: envelopeView, mostCells: MOST_CELLS };

const MOST_LINES_UNFOLDED = 6;

function envelopeView(scene: Scene): Block[] {
  const { words, names } = scene;
  const envelope = scene.analysis.envelope()!;
  const { player, moves, lines, side } = envelope;
  const p = letterOf(player);
  const values = {
    p,
    player: names.player(player),
    opponent: names.player(1 - player),
    first: names.move(player, moves[0]),
    second: names.move(player, moves[1]),
    measure: words.say('indifference.measure', { player: names.player(0) }),
  };
  const equations = lines.map(({ move, start, end }) => {
    const terms: Term[] = [
      [start, ''],
      [end.minus(start), p],
    ];
    return [lineName(scene, 1 - player, move), sumOf(scene, terms)];
  });
  const legend = [
    { sample: swatch(`thin.${colourOf(1 - player)}`), meaning: words.say('envelope.line', values) },
    { sample: swatch(`band.${colourOf(player)}`), meaning: words.say(`envelope.${side}`) },
    { sample: swatch(circle('dot', [14, 8], 4.5)), meaning: words.say('envelope.optimum') },
  ];
  return [
    heading(words.say('envelope.title')),
    paragraph(words.sentences(reduced(scene, envelope), words.say('envelope.lines', values))),
    ...foldedIf(lines.length > MOST_LINES_UNFOLDED, words.say('view.equations'), [
      { kind: 'equations', align: ['left', 'left'], lines: equations },
    ]),
    {
      kind: 'figure',
      title: words.say('envelope.title'),
      description: words.sentences(
        words.say(`envelope.aim.${side}`, values),
        optimum(scene, envelope),
      ),
      legend,
      draw: () => drawEnvelope(scene, envelope),
    },
  ];
}

function reduced({ words, names }: Scene, { removed }: Envelope): Inline | undefined {
  const parts = [0, 1].flatMap((player) => {
    const moves = removed
      .filter((domination) => domination.player === player)
      .map(({ move }) => move);
    return moves.length > 0
      ? [
          words.say('envelope.drops', {
            player: names.player(player),
            moves: names.moves(player, moves),
          }),
        ]
      : [];
  });
  return parts.length > 0
    ? words.say('envelope.reduced', { parts: words.clauses(parts) })
    : undefined;
}

/** "p = 4/7", or "1/3 ≤ p ≤ 1/2". */
export function stretch({ amounts }: Scene, p: Inline, { low, high }: Interval): Inline {
  if (low.equals(high)) return formula(p, ' = ', amounts.concludedProbability(low));
  return formula(amounts.probability(low), ' ≤ ', p, ' ≤ ', amounts.probability(high));
}

function optimum(
  scene: Scene,
  { player, moves, optimum: best, value, binding, lines }: Envelope,
): Inline {
  const { words, names, amounts } = scene;
  const isFlat = !best.low.equals(best.high);
  const isAtEnd = best.low.denominator === 1n;
  const level = lines
    .filter(({ start, end }) => start.equals(value) && end.equals(value))
    .map(({ move }) => move);
  return words.say(isFlat ? 'envelope.flat' : isAtEnd ? 'envelope.end' : 'envelope.crossing', {
    at: strong(stretch(scene, letterOf(player), best)),
    value: strong(amounts.concludedPayoff(value)),
    lines: words.list(
      (isFlat ? level : binding).map((move) => names.amongNumbers(1 - player, move)),
    ),
    player: names.player(player),
    move: names.move(player, moves[best.low.sign === 0 ? 1 : 0]),
  });
}
