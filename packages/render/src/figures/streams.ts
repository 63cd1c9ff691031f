import { Rational, type Temptation } from '@payoffwiki/solver';
import type { Element } from 'hast';
import { colourOf } from '../html/element.ts';
import { range, type Scene } from '../scene.ts';
import { brief, scaleOf } from './axes.ts';
import { Canvas, rectangle, WIDTH } from './canvas.ts';
import { lettering, LINE_HEIGHT } from './lettering.ts';

const ROUNDS = 4;
const PANEL = 170;
const [PITCH, BAR] = [34, 22];
const [TOP, HEIGHT] = [46, 96];

/** A panel of bars for keeping to the path, and one for leaving it. A guide carries the first across. */
export function drawStreams(
  scene: Scene,
  {
    player,
    keeping,
    leaving,
    punished,
  }: Pick<Temptation, 'player' | 'keeping' | 'leaving' | 'punished'>,
): Element {
  const { words, amounts } = scene;
  const values = [Rational.ZERO, keeping, leaving, punished];
  const down = scaleOf(values, TOP + HEIGHT, TOP);
  const zero = down(Rational.ZERO);
  const floor = TOP + HEIGHT + (values.some(({ sign }) => sign < 0) ? LINE_HEIGHT + 4 : 0);
  const canvas = new Canvas(WIDTH, floor + 42);
  const panels = [
    { left: 0, title: 'repeated.keep', first: keeping, later: keeping },
    { left: WIDTH - PANEL, title: 'repeated.leave', first: leaving, later: punished },
  ];
  canvas.lines('guide', [
    [
      [8, down(keeping)],
      [WIDTH - 8, down(keeping)],
    ],
  ]);
  for (const { left, title, first, later } of panels) {
    const middle = (round: number) => left + 8 + PITCH * (round + 0.5);
    canvas.text(lettering(words.say(title), PANEL), [left + PANEL / 2, 10]);
    for (const round of range(ROUNDS)) {
      const height = down(round === 0 ? first : later);
      const corner = [middle(round) - BAR / 2, Math.min(height, zero)] as const;
      canvas.add(rectangle(`area.${colourOf(player)}`, corner, BAR, Math.abs(height - zero)));
      canvas.text(lettering(String(round + 1)), [middle(round), floor + 13], 'middle', 'quiet');
    }
    let free = left;
    for (const round of range(ROUNDS)) {
      const value = round === 0 ? first : later;
      const text = lettering(brief(scene, value, amounts.working(value)));
      const start = Math.max(left, middle(round) - text.width / 2);
      // A long number stands over only some of its bars.
      if (start < free || start + text.width > left + PANEL) continue;
      canvas.text(
        text,
        [start + text.width / 2, down(value) + (value.sign < 0 ? 11 : -11)],
        'middle',
        'halo',
      );
      free = start + text.width + 4;
    }
    canvas.text(lettering('…'), [middle(ROUNDS) - 6, floor + 13], 'middle', 'quiet');
    canvas.lines('axis', [
      [
        [left + 8, zero],
        [left + PANEL - 2, zero],
      ],
    ]);
    canvas.text(
      lettering(words.say('repeated.round'), PANEL),
      [left + PANEL / 2, floor + 32],
      'middle',
      'quiet',
    );
  }
  return canvas.finish();
}
