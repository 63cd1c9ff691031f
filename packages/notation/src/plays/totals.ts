import { excerpt } from '@payoffwiki/messages';
import { countIn, type Names } from './cells.ts';
import type { Findings } from './findings.ts';
import { fold, type Row, type Rows } from './sheet.ts';

/** Whether the cell heads a total, and is not one of the `names`. */
export function isTotal(cell: string | undefined, names: Names): boolean {
  return (
    names.find(cell) === undefined &&
    /^(?:(?:grand )?totals?|sum|suma|all|合计|总计)$/.test(fold(cell ?? ''))
  );
}

/** A total adds nothing to the record, but one that does not add up may show a lost row. */
export function checkTotal(
  row: Row,
  index: number,
  sums: readonly (number | undefined)[],
  findings: Findings,
): void {
  const text = row.cells[index];
  if (!text || sums.includes(countIn(text) ?? NaN)) return;
  findings.notice(row, index, { key: 'plays.wrongTotal', values: { text: excerpt(text) } });
}

/** Each cell of a row of totals sums its column, from the top or from the last such row. */
export function checkTotalRows(
  rows: Rows,
  isTotalRow: (row: Row) => boolean,
  label: number,
  findings: Findings,
): void {
  const fromTop: number[] = [];
  let fromLast: number[] = [];
  rows((row) => {
    const sumsUp = isTotalRow(row);
    for (const [index, cell] of row.cells.entries()) {
      if (index === label) continue;
      if (sumsUp) {
        checkTotal(row, index, [fromTop[index] ?? 0, fromLast[index] ?? 0], findings);
      } else {
        const count = countIn(cell) ?? 0;
        for (const sums of [fromTop, fromLast]) sums[index] = (sums[index] ?? 0) + count;
      }
    }
    if (sumsUp) fromLast = [];
  });
}
