import { Fault, listed } from '../faults.ts';
import { withoutMarks } from '../numbers/plain.ts';
import { excerpt } from '@payoffwiki/messages';
import { readLabel } from '../text/label.ts';
import { playersInCorner } from './corner.ts';
import { counts, headsMoves, measures, rises } from './label-signs.ts';
import { cellOffset, holdsNoNumber, isBlank, looksNumeric, type Row } from './row.ts';

/** What a block's settings already say about its table. */
export interface Known {
  readonly players: readonly string[] | undefined;
  readonly rowCount: number | undefined;
  readonly columnCount: number | undefined;
}

export interface Headers {
  /** The first row labels the columns. */
  readonly top: boolean;
  /** The first column labels the rows. */
  readonly left: boolean;
  /** The first row has no cell above the row labels. */
  readonly cornerless?: boolean;
}

export interface Grid {
  readonly text: string;
  readonly rows: readonly Row[];
  readonly margin: number;
  /** The number of cells in a full row, margin aside. */
  readonly width: number;
}

const BOTH: Headers = { top: true, left: true };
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

/** Markdown editors and pandas each have a way to fill a cell that is meant to be empty. */
function isEmptyCorner(corner: string): boolean {
  return isBlank(corner) || /^(?:&nbsp;|<!-- ?-->|\\|Unnamed: 0)$/.test(corner.trim());
}

function isWord(cell: string): boolean {
  return !isBlank(cell) && !looksNumeric(cell);
}

/** A first row that is one cell short: a header with no corner, or a slip. */
function withoutCorner({ text, rows, margin }: Grid, head: string[], side: string[]): Headers {
  const start = cellOffset(text, rows[0]!, margin) - rows[0]!.at;
  const indented =
    start > cellOffset(text, rows[1]!, margin) - rows[1]!.at + side[0]!.trim().length;
  const [wordsAbove, wordsBeside] = [holdsNoNumber(head), holdsNoNumber(side)];
  const ruled = rows[1]!.under === 'rule';
  const alike = head.join() === side.join() || (counts(head, 3) && counts(side, 3));
  const labelled = wordsAbove
    ? wordsBeside || indented
    : head.every(looksNumeric) && (wordsBeside ? indented || ruled : indented && alike);
  if (labelled) return { ...BOTH, cornerless: true };
  if (!wordsAbove) return { top: false, left: wordsBeside && isWord(head[0]!) };
  throw new Fault(
    rows[0]!.at + start,
    `The header has one cell fewer than the rows. Either ${listed(side.map(readLabel))} label the rows, ` +
      'or they are payoffs and a column has no label. Start the header with an empty corner, ' +
      'as in "| | A | B |", or add the missing label.',
  );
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

function singlesBesidePairs(cells: readonly string[], payoff: string): boolean {
  const isPair = (cell: string) => /[;\\(]|, /.test(withoutMarks(cell.slice(0, 100)));
  return isPair(payoff) && cells.every((cell) => looksNumeric(cell) && !isPair(cell));
}

function bothReadings({ grid, corner }: Doubt, line: 'row' | 'column', cells: string[]): Fault {
  const { text, rows, margin } = grid;
  const labelled = line === 'row' ? 'columns' : 'rows';
  const names =
    line === 'row' ? rows.map((row) => row.cells[margin] ?? '') : rows[0]!.cells.slice(margin);
  return new Fault(
    cellOffset(text, rows[0]!, margin),
    `The first ${line} (${listed(cells.map(readLabel))}) could be labels of the ${labelled}, ` +
      `or the payoffs of a ${line} named "${corner}". For labels, leave the corner empty or name ` +
      `the players in it, as in "Red \\ Blue". For payoffs, add the line ` +
      `"${line}s: ${listed(names.map(readLabel))}".`,
  );
}
