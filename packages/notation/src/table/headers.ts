import { Fault, nameList } from '../faults.ts';
import { excerpt, type Value } from '@payoffwiki/messages';
import { readLabel, writeLabel } from '../text/label.ts';
import { within } from '../text/span.ts';
import { isEmptyCorner, playersInCorner } from './corner.ts';
import { counts, headsMoves, measures, rises } from './label-signs.ts';
import { numbersBesidePairs, singlesBesidePairs } from './pair-signs.ts';
import { cellSpan, holdsNoNumber, isBlank, looksNumeric, rowSpan, type Row } from './row.ts';

/** What a block's settings already say about its table. */
export interface Known {
  readonly players: readonly string[] | undefined;
  readonly rowCount: number | undefined;
  readonly columnCount: number | undefined;
  /** Nothing suggests a decimal comma, so `3,0` is a pair. */
  readonly commaPairs: boolean;
  /** The names of the settings that the block gives. */
  readonly settings: readonly string[];
}

export interface Headers {
  /** The first row labels the columns. */
  readonly top: boolean;
  /** The first column labels the rows. */
  readonly left: boolean;
  /** The first row has no cell above the row labels. */
  readonly cornerless?: boolean;
  /** Some labels are numbers, which cannot be payoffs because the payoffs are pairs. */
  readonly besidePairs?: boolean;
}

export interface Grid {
  readonly text: string;
  readonly rows: readonly Row[];
  readonly margin: number;
  /** The number of cells in a full row, margin aside. */
  readonly width: number;
}

export const BOTH: Headers = { top: true, left: true };
const NEITHER: Headers = { top: false, left: false };

/** Decides which of the first row and the first column are labels. It never guesses. */
export function findHeaders(grid: Grid, known: Known): Headers {
  const { rows, margin, width } = grid;
  const [corner = '', ...head] = rows[0]!.cells.slice(margin);
  const side = rows.slice(1).map(({ cells }) => cells[margin] ?? '');
  if (side.length === 0) return { top: false, left: head.length > 0 && isWord(corner) };
  if (head.length === width - 2 && !isBlank(corner))
    return withoutCorner(grid, [corner, ...head], side);
  if (isEmptyCorner(corner) || playersInCorner(corner) || known.players?.[0] === readLabel(corner))
    return BOTH;
  if (head.length === 0) return { top: isWord(corner), left: false };
  const [wordsAbove, wordsBeside] = [holdsNoNumber(head), holdsNoNumber(side)];
  const ruled = rows[1]!.under === 'rule' && rows[2]?.under !== 'rule';
  if (looksNumeric(corner)) {
    const plain = wordsAbove && head.length + side.length > 2;
    return wordsBeside && (plain || (ruled && wordsAbove)) ? BOTH : NEITHER;
  }
  if (wordsBeside && (wordsAbove || ruled)) return BOTH;
  if (numbersBesidePairs(grid, [head, side], known)) return { ...BOTH, besidePairs: true };
  const doubt = { grid, corner: excerpt(readLabel(corner)) };
  if (wordsBeside) return { top: numbersAbove(doubt, head, known), left: true };
  if (wordsAbove) return { top: true, left: numbersBeside(doubt, side, known) };
  const mirrored =
    side.length > 1 && head.join().replace(/\s/g, '') === side.join().replace(/\s/g, '');
  const ordered = (counts(side, width) && counts(head, rows.length)) || [side, head].every(rises);
  if (!mirrored && !ordered) return NEITHER;
  if (known.columnCount === width) return { top: true, left: false };
  throw bothReadings(doubt, 'column', side);
}

function isWord(cell: string): boolean {
  return !isBlank(cell) && !looksNumeric(cell);
}

/** A first row that is one cell short: a header with no corner, or a slip. */
function withoutCorner({ text, rows, margin }: Grid, head: string[], side: string[]): Headers {
  const start = cellSpan(text, rows[0]!, margin).at - rows[0]!.at;
  const indented =
    start > cellSpan(text, rows[1]!, margin).at - rows[1]!.at + side[0]!.trim().length;
  const [wordsAbove, wordsBeside] = [holdsNoNumber(head), holdsNoNumber(side)];
  const ruled = rows[1]!.under === 'rule';
  const alike = head.join() === side.join() || (counts(head, 3) && counts(side, 3));
  const labelled = wordsAbove
    ? wordsBeside || indented
    : head.every(looksNumeric) && (wordsBeside ? indented || ruled : indented && alike);
  if (labelled) return { ...BOTH, cornerless: true };
  if (!wordsAbove) return { top: false, left: wordsBeside && isWord(head[0]!) };
  const labels = nameList(side.map(readLabel));
  throw new Fault(within(rowSpan(text, rows[0]!)), {
    key: 'table.shortHeader',
    values: { labels },
  });
}

interface Doubt {
  readonly grid: Grid;
  readonly corner: string;
}

function numbersAbove(doubt: Doubt, head: string[], { rowCount }: Known): boolean {
  const { length } = doubt.grid.rows;
  if (rowCount !== undefined) return rowCount === length - 1;
  const unlike = singlesBesidePairs(head, doubt.grid.rows[1]!.cells.at(-1)!);
  const others = doubt.grid.rows.slice(1).map(({ cells }) => cells[doubt.grid.margin] ?? '');
  const headed = headsMoves(doubt.corner) || measures(doubt.corner, head, others);
  if (unlike || counts(head, length) || headed) throw bothReadings(doubt, 'row', head);
  return false;
}

function numbersBeside(doubt: Doubt, side: string[], { columnCount }: Known): boolean {
  const { width, rows } = doubt.grid;
  if (columnCount !== undefined) return columnCount === width - 1;
  const unlike = singlesBesidePairs(side, rows[1]!.cells.at(-1)!);
  const others = rows[0]!.cells.slice(doubt.grid.margin + 1);
  const headed = headsMoves(doubt.corner) || measures(doubt.corner, side, others);
  if (unlike || counts(side, width) || headed) throw bothReadings(doubt, 'column', side);
  return false;
}

/** Labels as a `rows:` or `columns:` line takes them. */
export function asSetting(labels: readonly string[]): Value {
  return nameList(labels.map((label) => writeLabel(label)));
}

function bothReadings({ grid, corner }: Doubt, line: 'row' | 'column', cells: string[]): Fault {
  const { text, rows, margin } = grid;
  const names =
    line === 'row' ? rows.map((row) => row.cells[margin] ?? '') : rows[0]!.cells.slice(margin);
  const labels = asSetting(names.map(readLabel));
  return new Fault(cellSpan(text, rows[0]!, margin), {
    key: line === 'row' ? 'table.firstRowUnclear' : 'table.firstColumnUnclear',
    values: { cells: nameList(cells.map(readLabel)), corner, labels },
  });
}
