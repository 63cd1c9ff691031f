import type { Cases } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import type { Element } from 'hast';
import type { Inline } from '../document.ts';
import { colourOf } from '../html/element.ts';
import type { Scene } from '../scene.ts';
import { plain } from '../words/plain.ts';
import {
  ascending,
  BOTTOM_ROOM,
  bottomTicks,
  bottomTitle,
  brief,
  scaleOf,
  sideTicks,
} from './axes.ts';
import { TICK_ROOM, TOP_ROOM, topTitle, UNIT_INTERVAL, widest } from './axes.ts';
import { Canvas, WIDTH, type Spot } from './canvas.ts';
import { curvesOf, endsOf, windowOf, type Curve, type End, type Series } from './case-curves.ts';
import { lettering } from './lettering.ts';

const HEIGHT = 170;
const MOST_TICKS = 7;

/** Round numbers below and above the curves. */
function levelsOf(curves: readonly Curve[]): Rational[] {
  const heights = ascending(curves.flatMap(({ points }) => points.map(([, height]) => height)));
  const [low, high] = [heights[0]!, heights.at(-1)!];
  const span = high.minus(low).toNumber();
  if (!(span > 1e-6 && span < 1e12)) return ascending([low, high]);
  const step = Rational.parse((10 ** Math.floor(Math.log10(span / 2))).toFixed(8));
  const rounded = (value: Rational, round: (steps: number) => number) =>
    step.times(Rational.of(BigInt(round(value.dividedBy(step).toNumber()))));
  const zero = low.sign < 0 && high.sign > 0 ? [Rational.ZERO] : [];
  return [rounded(low, Math.floor), ...zero, rounded(high, Math.ceil)];
}

interface Design {
  readonly kind: 'mixes' | 'payoffs';
  readonly endText: (end: End) => Inline;
}

export function drawCases(
  scene: Scene,
  cases: Cases,
  series: readonly Series[],
  { kind, endText }: Design,
): Element {
  const { words, numerals, example } = scene;
  const letter = example.letters!.free[0]!;
  const curves = curvesOf(letter, cases, series);
  const levels = kind === 'mixes' ? UNIT_INTERVAL : levelsOf(curves);
  const text = (value: Rational) => lettering(brief(scene, value, numerals.exact(value)));
  const [left, right, bottom] = [
    widest(levels.map(text)) + TICK_ROOM + 2,
    WIDTH - 16,
    TOP_ROOM + HEIGHT,
  ];
  const window = windowOf(cases);
  const x = scaleOf(window, left + 8, right);
  const y = scaleOf(levels, bottom - 12, TOP_ROOM + 8);

  const canvas = new Canvas(WIDTH, bottom + BOTTOM_ROOM);
  const ends = endsOf(cases);
  canvas.lines('axis', [
    [
      [left, TOP_ROOM],
      [left, bottom],
      [right, bottom],
    ],
  ]);
  canvas.lines(
    'guide',
    ends.map(({ close }) => [
      [x(close), TOP_ROOM],
      [x(close), bottom],
    ]),
  );
  const drawn = curves.map((curve) => ({
    ...curve.series,
    spots: curve.points.map(([at, height]): Spot => [x(at), y(height)]),
  }));
  for (const { stroke, player, spots } of drawn) {
    if (spots.length > 1) canvas.lines(stroke, [spots]);
    else if (spots[0]) canvas.dot(`dot.${colourOf(player)}`, spots[0], 3.5);
  }
  for (const { tag, spots } of drawn) {
    const middle = spots.length > 1 && spots[spots.length >> 1]!;
    if (tag && middle && middle[1] < y(Rational.ZERO)) canvas.label(lettering(tag, 90), middle);
  }

  sideTicks(
    canvas,
    levels.map((level) => ({ at: y(level), text: text(level) })),
    left,
    -1,
    [TOP_ROOM, bottom],
  );
  const stride = Math.ceil(ends.length / MOST_TICKS);
  const ticks = ends
    .filter((_, at) => at % stride === 0)
    .map((end) => ({ at: x(end.close), text: lettering(brief(scene, end.close, endText(end))) }));
  const edges = window
    .filter((edge) => ends.every(({ close }) => !close.equals(edge)) && edge.denominator < 100n)
    .map((edge) => ({ at: x(edge), text: text(edge) }));
  bottomTicks(
    canvas,
    [...ticks, ...edges].sort((a, b) => a.at - b.at),
    bottom,
    WIDTH,
  );
  topTitle(canvas, lettering(words.say(`cases.${kind}.axis`), WIDTH));
  bottomTitle(
    canvas,
    lettering(plain(numerals.expression(letter))),
    [(left + right) / 2, bottom],
    WIDTH,
  );
  return canvas.finish();
}
