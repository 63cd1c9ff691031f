import { nameList } from '../faults.ts';
import { countingLabels } from '../text/label.ts';
import type { TableContext } from './context.ts';
import { asSetting } from './headers.ts';
import { placeIn, type Sheet } from './sheet.ts';

/** A program that saves a grid often numbers its rows or columns, and the numbers look like payoffs. */
export function noticeNumbering(sheet: Sheet, { known, spreadsheet, faults }: TableContext): void {
  const { body, rowLabels, columnLabels } = sheet;
  const { rows, from, width } = body;
  const corner = placeIn(faults.text, body, 0);
  // A short run is common in a game that was typed by hand.
  const shortestRun = spreadsheet ? 3 : 4;
  const column = rows.map(({ cells }) => cells[from]?.trim() ?? '');
  const sideIsOpen = !rowLabels && known.columnCount === undefined && width > 2;
  if (sideIsOpen && column.length >= shortestRun && isNumbering(column)) {
    const labels = asSetting(columnLabels ?? countingLabels(width));
    faults.notice(corner, {
      key: 'table.maybeRowNumbers',
      values: { cells: nameList(column), labels },
    });
  }
  const row = rows[0]!.cells.slice(from).map((cell) => cell.trim());
  const topIsOpen = spreadsheet && !columnLabels && known.rowCount === undefined && rows.length > 2;
  if (topIsOpen && row.length >= (row[0] === '0' ? 3 : 4) && isNumbering(row)) {
    const labels = asSetting(rowLabels ?? countingLabels(rows.length));
    faults.notice(corner, {
      key: 'table.maybeColumnNumbers',
      values: { cells: nameList(row), labels },
    });
  }
}

function isNumbering(cells: readonly string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return cells.every((cell, index) => cell === String(first + index));
}
