import { tooManyCells } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { withoutMarks } from '../numbers/plain.ts';
import { within, type Span } from '../text/span.ts';

/** Most cells are found again in the text when needed. Storing a million places costs too much. */
export interface Row {
  readonly cells: readonly string[];
  readonly at: number;
  readonly end: number;
  /** What stands between this row and the one above. */
  readonly under: 'row' | 'gap' | 'rule';
  /** Where each cell stands, in a format whose cells do not appear in the text as they are. */
  readonly places?: readonly Span[] | undefined;
  /** The cells as typed, where `cells` holds stand-ins for payoffs with letters. */
  readonly typed?: readonly string[];
  /** Some cell covers several columns. */
  readonly spanned?: boolean;
}

export interface Line extends Span {
  readonly afterGap: boolean;
}

export interface Matrix {
  /** The lines above it. They are a title, or say whose payoffs these are. */
  readonly captions: readonly Span[];
  /** The A of `A =`. */
  readonly name?: string | undefined;
  readonly rows: readonly Row[];
  /** The format itself marks the first row and the first column as labels. */
  readonly headed?: boolean;
  /** Its last caption is text from the formula around it. That may pick a player, but renames none. */
  readonly inFormula?: boolean;
}

export function rowSpan(text: string, { at, end }: Row): Span {
  return { text: text.slice(at, end).trimEnd(), at };
}

/** Finds a cell in the text again, to report a fault there. A missing cell is at the row's end. */
export function cellSpan(text: string, row: Row, index: number): Span {
  const line = text.slice(row.at, row.end);
  const own = row.cells[index];
  if (own === undefined) return { text: '', at: row.at + line.trimEnd().length };
  if (row.places) return row.places[index] ?? rowSpan(text, row);
  let [start, next] = [0, 0];
  for (const cell of row.cells.slice(0, index + 1)) {
    const found = line.indexOf(cell, next);
    start = found < 0 ? Math.min(next, line.length) : found;
    next = start + cell.length + 1;
  }
  if (isBlank(own)) return { text: '', at: row.at + start };
  return within({ text: line, at: row.at }, start, start + own.length);
}

export function isBlank(cell: string | undefined): boolean {
  return !cell || !/[^\s\u200b]/.test(cell);
}

const LONGEST_LABEL = 1000;
const DIGITS_AND_SIGNS =
  /^[-+([. ]*\d(?:[-+\d.,;/\\%()[\] '*^\u2064\u066b]|[eE][-+\d]|[Ol](?![a-z]))*$/;
const NOT_A_NUMBER = /^(?:-?(?:nan|inf|infinity|∞)|#[A-Z/0]+[!?]?)$/i;
const MACRO_ON_NUMBER = /\\[a-z]{2,}(?= ?\{?\$?-?\d)/gi;

/** True for a payoff, and for a slip such as `1O`, `NaN` or `\hot{2}` that must not pass for a label. */
export function looksNumeric(cell: string): boolean {
  const start = cell.slice(0, LONGEST_LABEL);
  const plain = withoutMarks(start);
  if (DIGITS_AND_SIGNS.test(plain) || (NOT_A_NUMBER.test(plain) && plain !== 'Nan')) return true;
  return (
    plain.includes('\\') && DIGITS_AND_SIGNS.test(withoutMarks(start.replace(MACRO_ON_NUMBER, '')))
  );
}

export function holdsNoNumber(cells: readonly string[]): boolean {
  return !cells.some(looksNumeric);
}

/** Room for two matrices of a million cells, or for a million outcomes of three players. */
const MOST_ENTRIES = 6.1 * LIMITS.cells;
const WIDEST_LONG_FORM = 2 * LIMITS.players;

/** Counts cells as rows are split, to stop before a table past the limit has filled the memory. */
export function cellCounter(): (row: Row) => Row {
  let entries = 0;
  return (row) => {
    const { length } = row.cells;
    entries += length > WIDEST_LONG_FORM ? 3 * length : Math.max(length, 6);
    if (entries > MOST_ENTRIES) throw tooManyCells(row.at);
    return row;
  };
}
