import type { Point } from '@payoffwiki/messages';
import { widthOf } from '@payoffwiki/render/internal';

/**
 * A block's text, seen as its pipe tables. The grid edits the text through it, so the rest of the
 * block stays as typed, and a cell that is wrong still has its place.
 */
export interface Sheet {
  readonly lines: readonly string[];
  /** All of one shape. */
  readonly tables: readonly Table[];
}

/** Row 0 and column 0 hold the labels. */
export type Rows = readonly (readonly string[])[];

export interface Table {
  /** The index of its first line. A rule line follows that one. */
  readonly start: number;
  readonly rows: Rows;
}

export interface Place {
  readonly table: number;
  readonly row: number;
  readonly column: number;
}

const BAR = /(?<!\\)\|/;
const WIDEST_PADDING = 40;

/** Undefined unless the tables are laid out as a tidy block's are. */
export function readSheet(text: string): Sheet | undefined {
  const lines = text.split(/\r\n?|\n/);
  const tables: { start: number; rows: string[][] }[] = [];
  for (const [index, line] of lines.entries()) {
    if (!isRow(line)) continue;
    if (!isRow(lines[index - 1])) tables.push({ start: index, rows: [] });
    const cells = line.split(BAR).slice(1, -1);
    tables.at(-1)!.rows.push(cells.map((cell) => cell.trim()));
  }
  const first = tables[0]?.rows;
  if (!first || first.length < 3 || first[0]!.length < 2) return undefined;
  const isTidy = ({ rows }: Table) =>
    rows.length === first.length &&
    rows.every(({ length }) => length === first[0]!.length) &&
    (rows[0]![0] === '' || hasNamedCorner(rows.toSpliced(1, 1))) &&
    rows[1]!.every((cell) => /^:?-+:?$/.test(cell));
  if (!tables.every(isTidy)) return undefined;
  return {
    lines,
    tables: tables.map(({ start, rows }) => ({ start, rows: rows.toSpliced(1, 1) })),
  };
}

/** Without labels for its rows, a table's first cell would be the label of a column. */
function hasNamedCorner(rows: Rows): boolean {
  const firsts = rows.slice(1).map((row) => row[0]!);
  return !looksLikePayoff(rows[0]![0]!) && looksLikeLabels(firsts) && holdsPayoffs(rows);
}

export function looksLikePayoff(cell: string): boolean {
  return /\p{N}/u.test(cell) && !/\p{L}/u.test(cell);
}

/** Mostly words, or else 1, 2, 3 and so on. */
export function looksLikeLabels(cells: readonly string[]): boolean {
  const words = cells.filter((cell) => !looksLikePayoff(cell)).length;
  return 2 * words > cells.length || cells.every((cell, index) => cell === String(index + 1));
}

/** Apart from its labels and a few typos. A list with a row for each outcome has more words. */
export function holdsPayoffs(rows: Rows): boolean {
  const cells = rows.slice(1).flatMap((row) => row.slice(1));
  const typos = cells.filter((cell) => !looksLikePayoff(cell)).length;
  return typos <= 1 || 2 * typos <= cells.length;
}

function isRow(line = ''): boolean {
  const trimmed = line.trim();
  return trimmed.startsWith('|') && trimmed.endsWith('|');
}

/** The text with each table changed, and lined up again. */
export function editTables(sheet: Sheet, change: (rows: Rows, table: number) => Rows): string {
  let next = 0;
  const parts = sheet.tables.flatMap(({ start, rows }, table) => {
    const before = sheet.lines.slice(next, start);
    next = start + rows.length + 1;
    return [...before, writeTable(change(rows, table))];
  });
  return [...parts, ...sheet.lines.slice(next)].join('\n');
}

export function writeTable(rows: Rows): string {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(widthOf(row[column]!), WIDEST_PADDING)), 1),
  );
  const lines = rows.map(
    (row) => `| ${row.map((cell, column) => padded(cell, widths[column]!)).join(' | ')} |`,
  );
  const rule = `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`;
  return lines.toSpliced(1, 0, rule).join('\n');
}

function padded(cell: string, width: number): string {
  return cell + ' '.repeat(Math.max(0, width - widthOf(cell)));
}

/** The cell at a point of the sheet's text, if there is one. */
export function placeOf({ lines, tables }: Sheet, { line, column }: Point): Place | undefined {
  const table = tables.findLastIndex(({ start }) => start < line);
  if (table < 0) return undefined;
  const { start, rows } = tables[table]!;
  const row = Math.max(0, line - start - 2);
  const bars = lines[line - 1]?.slice(0, column - 1).split(BAR).length ?? 0;
  const place = { table, row, column: bars - 2 };
  return rows[row]?.[place.column] === undefined || row + place.column === 0 ? undefined : place;
}
