// The boxes under the grid change how every cell is written. They also work while some cell is wrong.

import type { Example } from '@payoffwiki/notation';
import { writeNumber } from '@payoffwiki/notation/internal';
import { rewritten, settingOf, withSetting, withWord, type Draft } from './draft.ts';
import { editTables, readSheet, type Sheet } from './sheet.ts';

const BETWEEN_PAYOFFS = /\s*[;；]\s*|,\s+/;
const GROUPED_BY_POINTS = /^[-+−]?[1-9]\d{0,2}(?:\.\d{3})+$/;

/** The same game with the other decimal mark. A cell that has that mark already is left as it is. */
export function withDecimalComma({ block, example, sheet, issues }: Draft, isOn: boolean): string {
  const decimal = isOn ? 'comma' : undefined;
  if (example) return rewritten(block, { ...example, decimal });
  // The message about `1.125` says that with a decimal comma it is 1125.
  const isDoubted = issues.some(({ message }) => message.key === 'cell.wholeOrDecimal');
  const toComma = (part: string) =>
    part.includes(',') || (isDoubted && GROUPED_BY_POINTS.test(part))
      ? part
      : part.replaceAll('.', ',');
  const toPoint = (part: string) =>
    part.includes(',') || GROUPED_BY_POINTS.test(part)
      ? part.replaceAll('.', '').replaceAll(',', '.')
      : part;
  const convert = (cell: string) =>
    cell
      .split(BETWEEN_PAYOFFS)
      .map(isOn ? toComma : toPoint)
      .join(separatorOf(decimal));
  return withSetting(sheet ? editCells(sheet, convert) : block, 'decimal', decimal);
}

/** One number a cell: the row player's. */
export function asZeroSum({ block, example, sheet }: Draft): string {
  if (example) return rewritten(block, { ...example, single: true, implied: undefined });
  const decimal = decimalOf(block);
  return editCells(sheet!, (cell) => payoffsIn(cell, decimal)[0]!);
}

/** Two numbers a cell. The second is that of `earlier` where it has the cell, and else the first with the other sign. */
export function asPairs({ block, example, sheet }: Draft, earlier: Example | undefined): string {
  const decimal = decimalOf(block);
  const [rows = [], columns = []] = earlier?.game.moves ?? [];
  const secondAt = (row: number, column: number) => {
    if (!earlier || row >= rows.length || column >= columns.length) return undefined;
    const cell = row * columns.length + column;
    return writeNumber(earlier.game.payoffs[1]![cell]!, earlier.spellings[1]?.[cell], decimal);
  };
  const tidy = example ? readSheet(rewritten(block, example))! : sheet!;
  const text = editCells(tidy, (cell, row, column) =>
    payoffsIn(cell, decimal).length > 1
      ? cell
      : cell + separatorOf(decimal) + (secondAt(row, column) ?? negated(cell)),
  );
  return withWord(withSetting(text, 'sum', undefined), 'payoffs', 'symmetric', false);
}

function decimalOf(block: string): Example['decimal'] {
  return settingOf(block, 'decimal')?.toLowerCase() === 'comma' ? 'comma' : undefined;
}

function separatorOf(decimal: Example['decimal']): string {
  return decimal === 'comma' ? '; ' : ', ';
}

function payoffsIn(cell: string, decimal: Example['decimal']): string[] {
  const bare = cell.replace(/^\((.*)\)$/, '$1');
  return bare.split(decimal === 'comma' || BETWEEN_PAYOFFS.test(bare) ? BETWEEN_PAYOFFS : /[,，]/);
}

function negated(number: string): string {
  if (/^[-−]/.test(number)) return number.slice(1);
  return /[1-9]/.test(number) ? `-${number.replace(/^\+/, '')}` : number;
}

/** Rows and columns count from the first cell that holds a payoff. */
function editCells(sheet: Sheet, change: (cell: string, row: number, column: number) => string) {
  return editTables(sheet, (rows) =>
    rows.map((cells, row) =>
      cells.map((cell, column) => (row && column ? change(cell, row - 1, column - 1) : cell)),
    ),
  );
}
