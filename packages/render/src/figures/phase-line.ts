import type { RestPoints } from '@payoffwiki/solver';
import type { Element } from 'hast';
import { variable, type Inline } from '../document.ts';
import { range, type Scene } from '../scene.ts';
import { bottomTicks, bottomTitle, brief } from './axes.ts';
import { Canvas, WIDTH, type Spot } from './canvas.ts';
import { lettering } from './lettering.ts';
import { edgeArrows, restMark, scaledLeads, stretchesBetween, velocity } from './population.ts';

const [LEFT, RIGHT] = [30, WIDTH - 30];
const [CURVE_TOP, CURVE_HEIGHT] = [28, 90];
const SAMPLES = 60;

export const RATE: Inline = ['d', variable('x'), '/d', variable('t')];

/** The line of populations with its arrows, under the graph of the speed at which they change. */
export function drawPhaseLine(scene: Scene, { points, everywhere }: RestPoints): Element {
  const { game, words, names, amounts } = scene;
  const level = everywhere ? 14 : CURVE_TOP + CURVE_HEIGHT + 26;
  const canvas = new Canvas(WIDTH, level + 58);
  const across = (share: number) => LEFT + share * (RIGHT - LEFT);
  const rests = points
    .map(({ mix, stability }) => ({ share: mix[0]!, at: across(mix[0]!.toNumber()), stability }))
    .sort((a, b) => a.share.compare(b.share));

  if (!everywhere) {
    const table = scaledLeads(game);
    const speeds = range(SAMPLES + 1).map(
      (i) => velocity(table, [i / SAMPLES, 1 - i / SAMPLES])[0]!,
    );
    const [highest, lowest] = [Math.max(...speeds), Math.min(...speeds)];
    const down = (speed: number) =>
      CURVE_TOP + (CURVE_HEIGHT * (highest - speed)) / (highest - lowest);
    const zero = down(0);
    canvas.lines('axis', [
      [
        [LEFT, CURVE_TOP - 6],
        [LEFT, CURVE_TOP + CURVE_HEIGHT],
      ],
      [
        [LEFT, zero],
        [RIGHT, zero],
      ],
    ]);
    canvas.lines(
      'guide',
      rests.map(({ at }): Spot[] => [
        [at, zero],
        [at, level],
      ]),
    );
    canvas.lines('thin.p1', [speeds.map((speed, i) => [across(i / SAMPLES), down(speed)])]);
    canvas.text(lettering(RATE), [LEFT, 10], 'middle', 'quiet');
    canvas.text(lettering('0'), [LEFT - 8, zero], 'end', 'quiet');
  }

  const [start, end]: [Spot, Spot] = [
    [LEFT, level],
    [RIGHT, level],
  ];
  if (everywhere) canvas.lines('band.p1', [[start, end]]);
  canvas.lines('thin', [[start, end]]);
  edgeArrows(canvas, stretchesBetween(game, 0, 1), start, end);
  const ticks = rests.map(({ share, at }) => ({
    at,
    text: lettering(brief(scene, share, amounts.probability(share))),
  }));
  bottomTicks(canvas, ticks, level + 4, WIDTH);
  for (const { at, stability } of rests) {
    for (const shape of restMark(stability, [at, level])) canvas.add(shape);
  }
  const title = words.say('replicator.axis', { x: variable('x'), move: names.tag(0, 0) });
  bottomTitle(canvas, lettering(title, WIDTH), [WIDTH / 2, level + 8], WIDTH);
  return canvas.finish();
}
