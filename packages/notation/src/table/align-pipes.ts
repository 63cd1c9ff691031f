import { splitOutsideQuotes } from '../text/split.ts';
import { isRule, PIPE } from './pipes.ts';
import type { Line } from './row.ts';

/** How many columns a text takes in an editor. */
export type Measure = (text: string) => number;

const NEXT_PIPE = new RegExp(PIPE, 'y');
/** One long label should not pad every other row to its length. */
const WIDEST_PADDING = 60;

interface Pieces {
  readonly isRule: boolean;
  /** What stands before the first bar, between the bars, and after the last one. */
  readonly cells: readonly string[];
  readonly bars: readonly string[];
}

/** The lines of one table with their bars under each other, or nothing if its rows are ragged. */
export function alignPipes(lines: readonly Line[], widthOf: Measure): string[] | undefined {
  const all = withCorner(lines.map(piecesOf));
  const rows = all.filter(({ isRule: rule }) => !rule);
  const count = rows.reduce((most, row) => Math.max(most, countOf(row)), 0);
  // A row above the table may name the column player alone, but it must start as the others do.
  const opens = ({ cells }: Pieces): boolean => cells[0] === '';
  const fits = (row: Pieces): boolean => countOf(row) === count || opens(row);
  const isOpen = rows.length > 0 && opens(rows.at(-1)!);
  if (rows.length < 2 || count < 2 || !rows.every(isOpen ? opens : fits)) return undefined;

  const widths = Array.from({ length: count }, (_, column) =>
    rows.reduce(
      (most, { cells }) => Math.max(most, Math.min(widthOf(cells[column] ?? ''), WIDEST_PADDING)),
      1,
    ),
  );
  const rule = all.find(
    ({ isRule: each, cells }) => each && cells.some((cell) => cell.includes(':')),
  );
  const indent = isOpen ? /^\s*/.exec(lines[0]!.text)![0] : '';
  return all.map((row, index) => {
    const isOutOfStep = row.isRule && (countOf(row) !== count || opens(row) !== isOpen);
    if (isOutOfStep) return lines[index]!.text;
    const parts = row.cells.map((cell, column) => {
      const bar = row.bars[column] ?? '';
      if (column === 0 && isOpen) return indent + bar;
      if (cell === '' && bar === '') return '';
      const [before, after] = [column > 0 ? ' ' : '', bar ? ' ' : ''];
      const width = widths[column] ?? 1;
      if (row.isRule) return stretched(cell, before.length + width + after.length) + bar;
      const room = Math.max(0, width - widthOf(cell));
      const marks = rule?.cells[column] ?? '';
      const left = !marks.endsWith(':') ? 0 : marks.startsWith(':') ? room >> 1 : room;
      return before + ' '.repeat(left) + cell + ' '.repeat(room - left) + after + bar;
    });
    return parts.join('').trimEnd();
  });
}

function countOf({ cells }: Pieces): number {
  return cells.length - Number(cells.at(-1) === '');
}

/** A header such as `A | B` lacks the corner and its bar, so spaces take their place. */
function withCorner([header, ...rest]: readonly Pieces[]): Pieces[] {
  const { isRule: rule, cells, bars } = header!;
  const isShort =
    rest.length > 0 && cells[0] !== '' && countOf(header!) === countOf(rest.at(-1)!) - 1;
  return [
    isShort && !rule ? { isRule: rule, cells: ['', ...cells], bars: [' ', ...bars] } : header!,
    ...rest,
  ];
}

function piecesOf(line: Line, row: number): Pieces {
  const { text, at } = line;
  if (isRule(text) && (row < 2 || /[-=─━═—]{2}|:/.test(text))) {
    const cells = text.split(/[|｜│+┼├┤┌┐└┘┬┴]/).map((cell) => cell.trim());
    return { isRule: true, cells, bars: text.match(/[|｜│+┼├┤┌┐└┘┬┴]/g) ?? [] };
  }
  const spans = splitOutsideQuotes(line, NEXT_PIPE);
  const bars = spans.slice(1).map((span) => text[span.at - at - 1]!);
  return { isRule: false, cells: spans.map((span) => span.text.trim()), bars };
}

/** A cell of a rule, such as `:--`, at another length. */
function stretched(cell: string, width: number): string {
  const [left, right] = [cell.startsWith(':') ? ':' : '', /.:$/.test(cell) ? ':' : ''];
  const dash = /[-=─━═—]/.exec(cell)?.[0] ?? ' ';
  return left + dash.repeat(Math.max(1, width - left.length - right.length)) + right;
}
