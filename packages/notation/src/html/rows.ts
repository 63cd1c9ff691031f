import { excerpt } from '@payoffwiki/messages';
import { Fault, tooManyCells } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { cellCounter, isBlank, type Matrix, type Row } from '../table/row.ts';
import { within, type Span } from '../text/span.ts';
import { isElement, isUnseen, spanOf, textOf, type Element, type Node } from './text.ts';

/** The widest span that browsers draw. */
const WIDEST_SPAN = 1000;

/** A `<table>` as a spreadsheet would have it: a cell that spans others is followed by empty ones. */
export function matrixOf(table: Element, html: Span): Matrix {
  const parts = partsOf(table, /^(?:tr|caption)$/, html);
  const captions = parts
    .filter(({ name }) => name === 'caption')
    .map((caption) => ({ text: textOf(caption.children, html), at: contentOf(caption, html).at }));
  const count = cellCounter();
  /** For each column, the index of the first row that no cell above covers. */
  const freeFrom: number[] = [];
  const rows: Row[] = [];
  const typedRows = parts.filter(({ name }) => name === 'tr');
  const typedCells = typedRows.map((row) => partsOf(row, /^t[dh]$/, html).flatMap(withHeadings));
  for (const [index, typed] of typedCells.entries()) {
    const { text, at } = spanOf(typedRows[index]!, html);
    const [cells, places] = [[] as string[], [] as Span[]];
    const add = (cell: string, place: Span) => {
      cells.push(cell);
      places.push(place);
    };
    for (const cell of typed) {
      const place = contentOf(cell, html);
      while ((freeFrom[cells.length] ?? 0) > index) add('', { text: '', at: place.at });
      for (let column = 0; column < extent(cell, 'colspan'); column++) {
        freeFrom[cells.length] = index + extent(cell, 'rowspan');
        add(column === 0 ? textOf(cell.children, html) : '', place);
      }
      if (cells.length > LIMITS.cells) throw tooManyCells(place);
    }
    const spanned = typed.some((cell) => extent(cell, 'colspan') > 1);
    const under = rows.length === 1 && typedCells[0]!.every(isHeading) ? 'rule' : 'row';
    const row = count({ cells, places, spanned, under, at, end: at + text.length });
    if (!cells.every(isBlank)) rows.push(row);
  }
  const [top, ...below] = typedCells;
  const headed =
    below.length > 0 &&
    top!.slice(1).every(isHeading) &&
    below.every(([first, ...others]) => first && isHeading(first) && !others.some(isHeading)) &&
    rows.every(({ cells }) => cells.length === top!.length);
  return { captions: captions.filter(({ text }) => text !== ''), rows, headed };
}

/** The children of a table or row that have a `wanted` name, also inside a `<tbody>` or the like. */
function partsOf(parent: Element, wanted: RegExp, html: Span): Element[] {
  return parent.children.flatMap((node: Node) => {
    if (isElement(node) && wanted.test(node.name)) return [node];
    if (isElement(node) && !/^t(?:able|[rdh])$/.test(node.name))
      return isUnseen(node) ? [] : partsOf(node, wanted, html);
    const stray = spanOf(node, html);
    if (!isElement(node) && textOf([node], html) === '') return [];
    throw new Fault(stray, { key: 'html.outsideCells', values: { text: excerpt(stray.text) } });
  });
}

/** The parser leaves a `<td>` with no end tag open when a `<th>` follows it. */
function withHeadings(cell: Element): Element[] {
  const headings = cell.children.filter(isElement).filter(isHeading);
  cell.children = cell.children.filter((node) => !isElement(node) || !isHeading(node));
  return [cell, ...headings];
}

function contentOf(element: Element, html: Span): Span {
  const [first, last] = [element.children[0], element.children.at(-1)];
  return first && last
    ? within(html, first.startIndex!, last.endIndex! + 1)
    : spanOf(element, html);
}

function extent({ attribs }: Element, attribute: 'colspan' | 'rowspan'): number {
  return Math.min(Math.max(Number.parseInt(attribs[attribute] ?? '') || 1, 1), WIDEST_SPAN);
}

function isHeading({ name }: Element): boolean {
  return name === 'th';
}
