import type { Faults } from '../faults.ts';
import type { CellStyle } from './cell.ts';
import { commasJoin, showsDecimalComma, type Notation } from './commas.ts';
import type { Known } from './headers.ts';
import type { Body } from './sheet.ts';

export interface TableContext {
  readonly known: Known;
  readonly notation: Notation;
  /** The cells are separated by semicolons, as spreadsheets do where the comma is decimal. */
  readonly semicolons: boolean;
  /** The cells are separated by commas, semicolons or tabs. */
  readonly spreadsheet: boolean;
  readonly faults: Faults;
}

/** `alone` says that each cell holds one number, so that no comma can be the middle of a pair. */
export function styleOf(bodies: readonly Body[], context: TableContext, alone = false): CellStyle {
  const { notation, semicolons, faults } = context;
  const joined = alone || commasJoin(faults.text, bodies, notation, semicolons);
  const some = (pattern: RegExp) => {
    return bodies.some(({ rows, from }) =>
      rows.some(({ cells }) => cells.slice(from).some((cell) => pattern.test(cell))),
    );
  };
  const european = semicolons && joined && some(/\d,\d/) && !some(/\.(?!\d{3}(?!\d))|\b0\./);
  const grouped = joined && !semicolons && some(/\d,\d{3}[.,]\d/);
  return {
    ...notation,
    thousands: notation.thousands ?? (grouped || undefined),
    decimal: notation.decimal ?? (european && !notation.thousands ? 'comma' : undefined),
    commaLanguage: notation.commaLanguage || semicolons || showsDecimalComma(bodies),
    joined,
  };
}
