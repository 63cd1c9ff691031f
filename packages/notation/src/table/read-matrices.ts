import { Fault } from '../faults.ts';
import { styleOf, type TableContext } from './context.ts';
import { withoutEmptyEnd } from './frame.ts';
import { readLongForm, type LongForm } from './long-form.ts';
import { halvesOf, unzipped } from './matrices.ts';
import { refuseMixedNumbers } from './mixed-numbers.ts';
import { noticeNumbering } from './numbering.ts';
import { readPayoffs, usualSize } from './payoffs.ts';
import { readPair } from './read-pair.ts';
import { rowSpan, type Matrix } from './row.ts';
import { labelsOf } from './shared-labels.ts';
import { placeIn, readSheet } from './sheet.ts';
import { checkSummaries } from './summaries.ts';
import { numbersOf, type Table } from './table.ts';

/** One matrix, one for each of two players, or the long form. */
export function readMatrices(given: readonly Matrix[], context: TableContext): Table {
  const { known, faults } = context;
  const [first, second, third] = given as [Matrix, ...Matrix[]];
  if (third) throw new Fault(rowSpan(faults.text, third.rows[0]!), { key: 'table.third' });
  if (second) return readPair(given, context);
  const { captions } = first;
  const long = readLongForm(withoutEmptyEnd(first.rows), known, faults);
  if (long) return { captions, ...readOutcomes(long, context) };
  const halves = unzipped(first) ?? halvesOf(first, known.rowCount, faults.text);
  if (halves.length === 2) return { ...readPair(halves, context), captions };
  return readSingle(first, context);
}

function readSingle(matrix: Matrix, context: TableContext): Table {
  const { known, faults } = context;
  const before = faults.count;
  const sheet = readSheet(matrix, known, faults);
  const style = styleOf([sheet.body], context);
  const size = usualSize(sheet.body, style);
  if (size === 2) refuseMixedNumbers(faults.text, sheet.body);
  if (size > 2) {
    const row = rowSpan(faults.text, sheet.body.rows[0]!);
    throw new Fault(row, { key: 'table.manyPayoffs', values: { count: size } });
  }
  const lists = readPayoffs([sheet.body], style, size, faults);
  const table = { captions: matrix.captions, ...labelsOf([sheet], context), ...numbersOf(lists) };
  if (faults.count === before) checkSummaries(table, faults);
  noticeNumbering(sheet, context);
  return table;
}

function readOutcomes(
  { players, moves, bodies }: LongForm,
  context: TableContext,
): Omit<Table, 'captions'> {
  const apart = bodies.length > 1;
  const style = styleOf(bodies, context, apart);
  const size =
    apart || (moves.length === 2 && usualSize(bodies[0]!, style) === 1) ? 1 : moves.length;
  const lists = bodies.flatMap((body) => readPayoffs([body], style, size, context.faults));
  const labelled = moves.map(() => true);
  const placeOf = (cell: number) => placeIn(context.faults.text, bodies[0]!, cell);
  return {
    placeOf,
    players: players ?? moves.map(() => undefined),
    moves,
    labelled,
    ...numbersOf(lists),
  };
}
