import Papa from 'papaparse';
import { within, type Span } from '../text/span.ts';

export interface Row {
  readonly cells: readonly string[];
  /** The offset at which it starts. */
  readonly at: number;
  /** The row as it stands in the file. */
  readonly raw: string;
  /** A quotation mark is misplaced, so that the cells may not be the ones meant. */
  readonly misquoted: boolean;
}

/** Goes through the rows anew on each call, since a file may hold too many to keep. */
export type Rows = (visit: (row: Row) => void) => void;

/**
 * Visits the rows that hold anything, without comments, fences and rule lines, until `isDone`.
 * The text's lines end in `\n`.
 */
export function eachRow(
  text: string,
  delimiter: string,
  visit: (row: Row) => void,
  isDone?: () => boolean,
): void {
  let at = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const raw = text.slice(at, meta.cursor);
      const cells = data.map(tidy);
      while (cells.at(-1) === '') cells.pop();
      if (!isFiller(cells)) visit({ cells, at, raw, misquoted: errors.length > 0 });
      at = meta.cursor;
      if (isDone?.()) parser.abort();
    },
  });
}

export function firstRows(text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  eachRow(
    text,
    delimiter,
    (row) => rows.push(row),
    () => rows.length >= most,
  );
  return rows;
}

function isFiller(cells: readonly string[]): boolean {
  if (cells.length === 1) return /^(?:# |```\w*$)/.test(cells[0]!);
  return cells.every((cell) => /^(?::?-{3,}:?)?$/.test(cell));
}

/** A quotation mark after the space in `a, "b"` is not one to a CSV parser, but is meant as one. */
function tidy(cell: string): string {
  const trimmed = cell.trim();
  return /^"[^"]*"$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

/** What is left of a name without case, accents, width, spacing and a spreadsheet's `.0`. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/^(\d+)[.,]0+$/, '$1')
    .trim();
}

const MOST_REMEMBERED = 100_000;

/** Long files repeat a few texts. Each is worked out, and takes memory, only once. */
export function remembering<Result, Rest extends unknown[]>(
  compute: (key: string, ...rest: Rest) => Result,
): (key: string, ...rest: Rest) => Result {
  const known = new Map<string, Result>();
  return (key, ...rest) => {
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const result = compute(key, ...rest);
    if (known.size < MOST_REMEMBERED) known.set(key, result);
    return result;
  };
}

export function spanOfRow({ raw, at }: Row): Span {
  return within({ text: raw, at });
}

/** A cell that the row lacks is an empty span after the last one. */
export function spanOfCell({ cells, raw, at }: Row, index: number): Span {
  let [start, end] = [0, 0];
  for (const cell of cells.slice(0, index + 1)) {
    start = Math.max(end, raw.indexOf(cell, end));
    end = start + cell.length;
  }
  if (index >= cells.length) start = end;
  return { text: raw.slice(start, end), at: at + start };
}
