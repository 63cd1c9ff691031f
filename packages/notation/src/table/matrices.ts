import { Fault } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { tidyLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { playersInCorner } from './corner.ts';
import { holdsNoNumber, isBlank, looksNumeric, type Matrix, type Row } from './row.ts';

/** Divides rows into matrices, at each caption and wherever the header comes again. */
export function matricesOf(rows: readonly Row[]): Matrix[] {
  const matrices: { caption: Span | undefined; rows: Row[] }[] = [{ caption: undefined, rows: [] }];
  const wide = rows.some(({ cells }) => cells.length > 1);
  for (const [index, row] of rows.entries()) {
    const current = matrices.at(-1)!;
    const started = current.rows.length > 0;
    const caption = wide ? captionIn(row) : undefined;
    // Below a matrix with no caption of its own, a lone word is more likely a row cut short.
    const starts = caption && index + 1 < rows.length && (!started || current.caption);
    if (starts && started) matrices.push({ caption, rows: [] });
    else if (starts) current.caption = longer(current.caption, caption);
    else if (startsAgain(current.rows, row)) matrices.push({ caption: undefined, rows: [row] });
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

function longer(above: Span | undefined, below: Span): Span {
  return above ? { text: `${above.text}\n${below.text}`, at: above.at } : below;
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
export function halvesOf({ caption, rows }: Matrix, rowCount: number | undefined): Matrix[] {
  const half = rows.length / 2;
  const gaps = rows.filter(({ under }, index) => index > 0 && under === 'gap');
  const divided = half >= 2 && gaps.length === 1 && gaps[0] === rows[half];
  if (!divided || rowCount === rows.length || !looksNumeric(rows[0]!.cells.at(-1)!)) {
    return [{ caption, rows }];
  }
  const [top, bottom] = [rows[0]!.cells[0]!, rows[half]!.cells[0]!];
  if (!looksNumeric(top) && top.trim() !== bottom.trim()) return [{ caption, rows }];
  if (rowCount === half || !looksNumeric(top)) {
    return [rows.slice(0, half), rows.slice(half)].map((rows) => ({ caption: undefined, rows }));
  }
  if (rows[0]!.cells.some((cell) => /[,;]/.test(cell))) return [{ caption, rows }];
  throw new Fault(
    rows[half]!.at,
    `This could be two matrices of ${half} rows, one for each player, or one of ${rows.length} rows. ` +
      'For two, write "Row:" above the first and "Column:" above the second. ' +
      'For one, delete the empty line.',
  );
}

/** `2 3` above two 2×3 matrices is how lrsnash and its kin give a game. */
export function sizedMatrices(rows: readonly Row[]): Matrix[] | undefined {
  const [height, width, extra] = rows[0]!.cells.map(Number);
  if (!height || extra !== undefined || rows.length !== 2 * height + 1) return undefined;
  if (rows[1]!.cells.length !== width) return undefined;
  const apart = rows[1]!.under === 'gap' && rows[height + 1]!.under === 'gap' && height > 1;
  if (!apart) return undefined;
  return [1, height + 1].map((start) => ({
    caption: undefined,
    rows: rows.slice(start, start + height),
  }));
}

const PAYOFFS_OF =
  /^(?:(?:the )?(?:payoffs?|utility|pagos?)(?: matrix)? (?:for|to|of|de|para) )?(.+?)(?:(?:['’]s?)? (?:payoffs?|utility)(?: matrix)?|['’]s matrix|的?(?:收益|支付)(?:矩阵)?)? ?[:：]?$/i;

/** The player in a caption such as "Red's payoffs". The `A =` of a formula names a matrix instead. */
export function ownerIn(caption: Span | undefined): string | undefined {
  const text = caption?.text.split('\n').at(-1);
  if (!text || text.endsWith('=') || text !== excerpt(text)) return undefined;
  return PAYOFFS_OF.exec(text)?.[1];
}

/** The `B =` before the matrix that starts at `start`, as its caption. */
export function nameBefore({ text, at }: Span, start: number): Span | undefined {
  const before = text.slice(Math.max(0, start - 60), start);
  const name = /([\w{}]+) ?&?=\s*(?:[\w.]+\(|\\left[([])?\s*$/.exec(before)?.[1];
  return name ? { text: `${name} =`, at: at + start } : undefined;
}

/** Whether the names say that the second player's matrix comes first: B before A, or u2 before u1. */
export function areNamedInReverse(matrices: readonly Matrix[]): boolean {
  const names = matrices.map(({ caption }) =>
    caption?.text
      .split('\n')
      .at(-1)!
      .replace(/[\s_{}=:]/g, ''),
  );
  return /^(?:B,A|C,R|(\w*)2,\1(?:1))$/.test(names.join());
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
    return { ...row, cells: row.cells.filter((_, at) => at === 0 || at % 2 === parity) };
  };
  return [1, 0].map((parity) => ({
    caption: undefined,
    rows: [half(header, 1), ...body.map((row) => half(row, parity))],
  }));
}
