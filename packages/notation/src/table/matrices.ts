import { Fault } from '../faults.ts';
import { tidyLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { playersInCorner } from './corner.ts';
import { holdsNoNumber, isBlank, looksNumeric, rowSpan, type Matrix, type Row } from './row.ts';

/** Divides rows into matrices, at each caption and wherever the header comes again. */
export function matricesOf(rows: readonly Row[]): Matrix[] {
  const matrices: { captions: Span[]; rows: Row[] }[] = [{ captions: [], rows: [] }];
  const wide = rows.some(({ cells }) => cells.length > 1);
  for (const [index, row] of rows.entries()) {
    const current = matrices.at(-1)!;
    const started = current.rows.length > 0;
    const caption = wide ? captionIn(row) : undefined;
    // Below a matrix with no caption of its own, a lone word is more likely a row cut short.
    const starts = caption && index + 1 < rows.length && (!started || current.captions.length > 0);
    if (starts && started) matrices.push({ captions: [caption], rows: [] });
    else if (starts) current.captions.push(caption);
    else if (startsAgain(current.rows, row)) matrices.push({ captions: [], rows: [row] });
    else current.rows.push(row);
  }
  return matrices;
}

function captionIn({ cells, at }: Row): Span | undefined {
  const [first = ''] = cells;
  if (isBlank(first) || !cells.every((cell, index) => index === 0 || isBlank(cell)))
    return undefined;
  return looksNumeric(first) || /\d\s+[-\d]/.test(first)
    ? undefined
    : { text: tidyLabel(first), at };
}

function startsAgain(rows: readonly Row[], { cells, under }: Row): boolean {
  const header = rows[0]?.cells;
  if (!header || rows.length < 2 || cells.length !== header.length) return false;
  if (!cells.every((cell, index) => index === 0 || cell.trim() === header[index]!.trim()))
    return false;
  const corner = cells[0]!.trim();
  const sameCorner =
    corner === header[0]!.trim() && (corner === '' || playersInCorner(corner) !== undefined);
  return sameCorner || ((cells.length > 1 || under === 'gap') && holdsNoNumber(cells));
}

/** An empty line halfway down a grid may divide two matrices, or be just an empty line. */
export function halvesOf(matrix: Matrix, rowCount: number | undefined, text: string): Matrix[] {
  const { rows } = matrix;
  const half = rows.length / 2;
  const gaps = rows.filter(({ under }, index) => index > 0 && under === 'gap');
  const divided = half >= 2 && gaps.length === 1 && gaps[0] === rows[half];
  if (!divided || rowCount === rows.length || !looksNumeric(rows[0]!.cells.at(-1)!))
    return [matrix];
  const [top, bottom] = [rows[0]!.cells[0]!, rows[half]!.cells[0]!];
  if (!looksNumeric(top) && top.trim() !== bottom.trim()) return [matrix];
  if (rowCount === half || !looksNumeric(top)) {
    return [rows.slice(0, half), rows.slice(half)].map((rows) => ({ captions: [], rows }));
  }
  if (rows[0]!.cells.some((cell) => /[,;]/.test(cell))) return [matrix];
  const values = { half, all: rows.length };
  throw new Fault(rowSpan(text, rows[half]!), { key: 'table.halves', values });
}

/** `2 3` above two 2×3 matrices is how lrsnash and its kin give a game. */
export function sizedMatrices(rows: readonly Row[]): Matrix[] | undefined {
  const [height, width, extra] = rows[0]!.cells.map(Number);
  if (!height || extra !== undefined || rows.length !== 2 * height + 1) return undefined;
  if (rows[1]!.cells.length !== width) return undefined;
  const apart = rows[1]!.under === 'gap' && rows[height + 1]!.under === 'gap' && height > 1;
  if (!apart) return undefined;
  return [1, height + 1].map((start) => ({
    captions: [],
    rows: rows.slice(start, start + height),
  }));
}

/** A spreadsheet may give each payoff of a pair its own cell, under a label that spans both. */
export function unzipped({ rows }: Matrix): Matrix[] | undefined {
  const [header, ...body] = rows as [Row, ...Row[]];
  const width = body[0]?.cells.length ?? 0;
  if (width < 5 || width % 2 === 0 || header.cells.length > width) return undefined;
  const spans = body[0]!.cells.every(
    (_, at) => at === 0 || isBlank(header.cells[at]) === (at % 2 === 0),
  );
  if (!spans || !holdsNoNumber(header.cells)) return undefined;
  const half = (row: Row, parity: number) => {
    const kept = (_: unknown, at: number) => at === 0 || at % 2 === parity;
    return { ...row, cells: row.cells.filter(kept), places: row.places?.filter(kept) };
  };
  return [1, 0].map((parity) => ({
    captions: [],
    rows: [half(header, 1), ...body.map((row) => half(row, parity))],
  }));
}
