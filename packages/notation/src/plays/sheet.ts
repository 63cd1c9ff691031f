import Papa from 'papaparse';
import type { Point } from '@payoffwiki/messages';

export interface PlaysProblem extends Point {
  readonly rule: 'bad-plays' | 'too-large';
  readonly message: string;
}

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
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
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const raw = text.slice(start, meta.cursor);
      const cells = data.map(tidy);
      while (cells.at(-1) === '') cells.pop();
      if (!isFiller(cells)) visit({ cells, line, raw, misquoted: errors.length > 0 });
      start = meta.cursor;
      for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) line++;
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
  if (cells.length === 1) return /^(?:# |```)/.test(cells[0]!);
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

const MOST_PROBLEMS = 50;

export class Problems {
  readonly found: PlaysProblem[] = [];
  /** A cell has one problem at most, however often its row is read. */
  readonly #places = new Set<string>();

  /** The message is worded only while there is room for it. */
  add({ cells, line, raw }: Row, index: number, message: () => string): undefined {
    if (this.found.length > MOST_PROBLEMS) return;
    const place = `${line}:${index}`;
    if (this.#places.has(place)) return;
    this.#places.add(place);
    let [at, end] = [0, 0];
    for (const cell of cells.slice(0, index + 1)) {
      at = Math.max(end, raw.indexOf(cell, end));
      end = at + cell.length;
    }
    const before = raw.slice(0, index < cells.length ? at : end).split('\n');
    this.found.push({
      line: line + before.length - 1,
      column: before.at(-1)!.length + 1,
      rule: 'bad-plays',
      message:
        this.found.length < MOST_PROBLEMS
          ? message()
          : `From here on there are more faults than these ${MOST_PROBLEMS}. Mend those first.`,
    });
  }
}
