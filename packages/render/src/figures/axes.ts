import { Rational } from '@payoffwiki/solver';
import type { Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import { plain } from '../words/plain.ts';
import type { Canvas, Spot } from './canvas.ts';
import { LINE_HEIGHT, type Lettering } from './lettering.ts';

export type Scale = (value: Rational) => number;

/** Scales exactly before rounding, so that 1,000-digit payoffs and differences of 1e-30 both show. */
export function scaleOf(values: readonly Rational[], from: number, to: number): Scale {
  const sorted = ascending(values);
  const [low, span] = [sorted[0]!, sorted.at(-1)!.minus(sorted[0]!)];
  if (span.sign === 0) return () => (from + to) / 2;
  return (value) => from + (to - from) * value.minus(low).dividedBy(span).toNumber();
}

export const UNIT_INTERVAL: readonly Rational[] = [Rational.ZERO, Rational.ONE];

/** Without repeats. */
export function ascending(values: readonly Rational[]): Rational[] {
  return values
    .toSorted((a, b) => a.compare(b))
    .filter((value, index, all) => index === 0 || !value.equals(all[index - 1]!));
}

const LONGEST_NUMBER = 11;

/** Exact where that fits in a figure. The description always has the whole number. */
export function brief({ numerals }: Scene, value: Rational, exact: Inline): Inline {
  if (plain(exact).length <= LONGEST_NUMBER) return exact;
  const size = Math.abs(value.toNumber());
  if (size >= 0.001 && size < 1e6) return `≈${numerals.decimal(value, 3)}`;
  return size > 0 && size < Infinity ? `≈${numerals.scientific(value.toNumber())}` : '…';
}

export interface Tick {
  readonly at: number;
  readonly text: Lettering;
  /** To the right of the text. */
  readonly name?: readonly Lettering[];
}

/** Places things of these sizes in their order, without overlap, as near as can be to where they belong. */
function spread(
  wanted: readonly number[],
  sizes: readonly number[],
  low: number,
  high: number,
): number[] {
  const runs: { first: number; count: number; size: number; pull: number; start: number }[] = [];
  for (const [index, at] of wanted.entries()) {
    let run = {
      first: index,
      count: 1,
      size: sizes[index]!,
      pull: at - sizes[index]! / 2,
      start: 0,
    };
    for (;;) {
      run.start = Math.max(low, Math.min(high - run.size, run.pull / run.count));
      const before = runs.at(-1);
      if (!before || before.start + before.size <= run.start) break;
      runs.pop();
      const pull = before.pull + run.pull - run.count * before.size;
      run = {
        first: before.first,
        count: before.count + run.count,
        size: before.size + run.size,
        pull,
        start: 0,
      };
    }
    runs.push(run);
  }
  return runs.flatMap(({ first, count, start }) =>
    sizes.slice(first, first + count).map((size) => (start += size) - size / 2),
  );
}

export const TICK_ROOM = 12;
export const NAME_GAP = 6;

/** A name of several lines keeps its distance, or it would run into the next. */
export function heightOf(name: Tick['name']): number {
  return LINE_HEIGHT * (name && name.length > 1 ? name.length + 0.7 : 1);
}

/** Ticks beside an upright axis at `x`. One that has to give way keeps a line to its place. */
export function sideTicks(
  canvas: Canvas,
  ticks: readonly Tick[],
  x: number,
  side: -1 | 1,
  [top, bottom]: Spot,
): void {
  const sorted = ticks.toSorted((a, b) => a.at - b.at);
  const places = spread(
    sorted.map(({ at }) => at),
    sorted.map(({ name }) => heightOf(name)),
    top - LINE_HEIGHT / 2,
    bottom + LINE_HEIGHT / 2,
  );
  canvas.lines(
    'axis',
    sorted.map(({ at }, index) => [
      [x, at],
      [x + side * (TICK_ROOM - 4), places[index]!],
    ]),
  );
  const nameAt = x + TICK_ROOM + widest(sorted.map(({ text }) => text)) + NAME_GAP;
  for (const [index, { text, name = [] }] of sorted.entries()) {
    canvas.stack(name, [nameAt, places[index]!], 'start');
    canvas.text(text, [x + side * TICK_ROOM, places[index]!], side < 0 ? 'end' : 'start');
  }
}

export function bottomTicks(
  canvas: Canvas,
  ticks: readonly Tick[],
  y: number,
  width: number,
): void {
  const places = spread(
    ticks.map(({ at }) => at),
    ticks.map(({ text }) => text.width + 8),
    0,
    width,
  );
  canvas.lines(
    'axis',
    ticks.map(({ at }, index) => [
      [at, y],
      [places[index]!, y + 7],
    ]),
  );
  for (const [index, { text }] of ticks.entries())
    canvas.text(text, [places[index]!, y + 10 + LINE_HEIGHT / 2]);
}

export function widest(texts: readonly Lettering[]): number {
  return texts.reduce((most, { width }) => Math.max(most, width), 0);
}

/** Under the middle of the plot, but never off the edge. */
export function bottomTitle(canvas: Canvas, text: Lettering, [x, y]: Spot, width: number): void {
  canvas.text(
    text,
    [Math.max(text.width / 2, Math.min(width - text.width / 2, x)), y + 38],
    'middle',
    'quiet',
  );
}

export const TOP_ROOM = 34;
export const BOTTOM_ROOM = 50;

export function topTitle(canvas: Canvas, text: Lettering): void {
  canvas.text(text, [0, 10], 'start', 'quiet');
}
