import type { Quotient } from '@payoffwiki/algebra';
import type { Cases } from '@payoffwiki/claims';
import { Rational } from '@payoffwiki/solver';
import type { Element } from 'hast';
import type { Inline } from '../document.ts';
import { range, type Scene } from '../scene.ts';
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
import { lettering } from './lettering.ts';

type Case = Cases[number];
export type End = NonNullable<NonNullable<Case['range']>['from']>;

/** One quantity, which has a curve for each equilibrium. */
export interface Series {
  readonly stroke: string;
  readonly colour: string;
  readonly name: Inline;
  /** Written beside its curves, where the stroke does not tell it from the others. */
  readonly tag?: Inline | undefined;
  of(equilibrium: Case['equilibria'][number]): Quotient;
}

const STEPS = 32;
const HEIGHT = 170;
const MOST_TICKS = 7;
const TWO = Rational.of(2);

function endsOf(cases: Cases): End[] {
  const ends = cases.flatMap(({ range: each }) => [each!.from ?? [], each!.to ?? []].flat());
  return ends.filter((end, at) => at === 0 || !end.close.equals(ends[at - 1]!.close));
}

/** The values that are drawn: all the boundaries, and some way past them where the range goes on. */
export function windowOf(cases: Cases): [Rational, Rational] {
  const ends = endsOf(cases).map(({ close }) => close);
  const [first = Rational.ZERO, last = first] = [ends[0], ends.at(-1)];
  const reach = first.equals(last) ? Rational.of(3) : last.minus(first).dividedBy(TWO);
  const { from } = cases[0]!.range!;
  const { to } = cases.at(-1)!.range!;
  const tidy = (edge: Rational) =>
    reach.compare(Rational.ONE) >= 0 ? Rational.parse(edge.toFixed(0)) : edge;
  return [from ? first : tidy(first.minus(reach)), to ? last : tidy(last.plus(reach))];
}

interface Curve {
  readonly series: Series;
  readonly points: readonly (readonly [Rational, Rational])[];
}

function curvesOf(letter: string, cases: Cases, all: readonly Series[]): Curve[] {
  const [low, high] = windowOf(cases);
  return cases.flatMap(({ range: ends, equilibria }) => {
    const [from, to] = [ends!.from?.close ?? low, ends!.to?.close ?? high];
    const places = range(from.equals(to) ? 1 : STEPS + 1).map((step) =>
      from.plus(to.minus(from).times(Rational.of(step, STEPS))),
    );
    return all.flatMap((series) => {
      const distinct = equilibria
        .map((equilibrium) => series.of(equilibrium))
        .filter((value, at, values) => values.findIndex((other) => other.equals(value)) === at);
      return distinct.map((value) => ({
        series,
        points: places.flatMap((at) => {
          const height = value.evaluate(new Map([[letter, at]]));
          return height ? [[at, height] as const] : [];
        }),
      }));
    });
  });
}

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
  for (const { stroke, colour, spots } of drawn) {
    if (spots.length > 1) canvas.lines(stroke, [spots]);
    else if (spots[0]) canvas.dot(`dot.${colour}`, spots[0], 3.5);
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
