import { Fault } from '../faults.ts';
import { withoutMarks } from '../numbers/plain.ts';
import { excerpt, type Message } from '@payoffwiki/messages';
import { cellSpan } from './row.ts';
import type { Body } from './sheet.ts';

const MIXED = /^(-?)([1-9]\d{0,8}) +([1-9]\d{0,5}) ?\/ ?(\d{1,6})$/;

/** `1 1/2` is a pair only in a table where some other cell plainly is one. */
export function refuseMixedNumbers(text: string, { rows, from }: Body): void {
  let doubt: Fault | undefined;
  for (const row of rows) {
    for (let index = from; index < row.cells.length; index++) {
      const cell = withoutMarks(row.cells[index]!.slice(0, 100));
      if (!/[, ;\\]/.test(cell)) continue;
      const message = bothReadings(cell);
      if (!message) return;
      doubt ??= new Fault(cellSpan(text, row, index), message, 'ambiguous-number');
    }
  }
  if (doubt) throw doubt;
}

function bothReadings(cell: string): Message | undefined {
  const [, sign, ...digits] = MIXED.exec(cell) ?? [];
  const [whole = 0, top = 0, bottom = 0] = digits.map(Number);
  if (top >= bottom) return undefined;
  const number = `${sign}${whole * bottom + top}/${bottom}`;
  const pair = `${sign}${whole}; ${top}/${bottom}`;
  return { key: 'cell.mixedOrPair', values: { text: excerpt(cell), number, pair } };
}
