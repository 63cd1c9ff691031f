import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { isSwatch, type Figure, type LegendEntry } from '../document.ts';
import { Canvas, WIDTH } from '../figures/canvas.ts';
import { FONT_SIZE, labelLines, lettering, LINE_HEIGHT } from '../figures/lettering.ts';
import { h } from '../html/element.ts';
import { plain } from '../words/plain.ts';
import { painted } from './paint.ts';

const MARGIN = 6;
const SWATCH_WIDTH = 36;
const FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/** A figure with its legend, as an SVG file that needs no style sheet. */
export function figureFile({ title, legend, draw }: Figure, language: string): string {
  const drawing = draw();
  const own = {
    width: Number(drawing.properties.width),
    height: Number(drawing.properties.height),
  };
  const inner = legend.length > 0 ? Math.max(own.width, WIDTH) : own.width;
  const key = legendOf(legend, inner);
  const width = inner + 2 * MARGIN;
  const height = own.height + Number(key.properties.height) + 2 * MARGIN;
  const svg = h(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      xmlLang: language,
      fill: 'none',
      fontFamily: FONTS,
      fontSize: String(FONT_SIZE),
      strokeLineCap: 'round',
      strokeLineJoin: 'round',
    },
    h('title', {}, plain(title)),
    // A dark page would hide dark ink.
    h('rect', { width, height, fill: '#fff' }),
    moved(
      drawing.children.flatMap((node) => painted(node)),
      (width - own.width) / 2,
      MARGIN,
    ),
    moved(
      key.children.flatMap((node) => painted(node)),
      MARGIN,
      MARGIN + own.height,
    ),
  );
  const xml = toHtml(svg, { space: 'svg', closeEmptyElements: true });
  // XML forbids these even in text.
  return `${xml.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, '\ufffd').replaceAll(']]>', ']]&gt;')}\n`;
}

function legendOf(entries: readonly LegendEntry[], width: number): Element {
  const rows = entries.flatMap(({ sample, meaning }) => {
    if (!isSwatch(sample)) return [];
    const lines = labelLines(plain(meaning), width - SWATCH_WIDTH, Infinity);
    return lines.map((line, index) => ({ line, shapes: index === 0 ? sample.shapes : [] }));
  });
  const canvas = new Canvas(
    width,
    rows.length === 0 ? 0 : MARGIN + rows.length * (LINE_HEIGHT + 2),
  );
  for (const [index, { line, shapes }] of rows.entries()) {
    const top = MARGIN + index * (LINE_HEIGHT + 2);
    if (shapes.length > 0) canvas.add(moved(shapes, 0, top));
    canvas.text(lettering(line), [SWATCH_WIDTH, top + LINE_HEIGHT / 2], 'start', 'quiet');
  }
  return canvas.finish();
}

function moved(shapes: Readonly<Element['children']>, x: number, y: number): Element {
  return h('g', { transform: `translate(${x} ${y})` }, shapes);
}
