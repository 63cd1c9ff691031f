import { isBlank, looksNumeric, type Row } from './row.ts';

export interface Framed {
  readonly rows: readonly Row[];
  /** How many columns on the left are no part of the table. */
  readonly margin: number;
  /** Names that span the rows and the columns, as in a spreadsheet or with `\multirow`. */
  readonly rowPlayer: string | undefined;
  readonly columnPlayer: string | undefined;
}

/** Takes away empty columns on either side, and the players' names above and beside the labels. */
export function withoutFrame(framed: readonly Row[]): Framed {
  const both = namesSideBySide(framed);
  if (both) return { ...both, rows: withoutEmptyEnd(framed.slice(1)), margin: 0 };
  const columnPlayer = spanningName(framed);
  const rows = withoutEmptyEnd(columnPlayer === undefined ? framed : framed.slice(1));
  let margin = rows.reduce((least, { cells }) => Math.min(least, firstFilled(cells)), Infinity);
  const names = rows.map(({ cells }) => cells[margin] ?? '').filter((cell) => !isBlank(cell));
  const spans =
    names.length === 1 &&
    rows.length > 1 &&
    firstFilled(rows[0]!.cells) === margin + 2 &&
    (columnPlayer !== undefined || !looksNumeric(names[0]!));
  if (spans) margin++;
  return { rows, margin, rowPlayer: spans ? names[0] : undefined, columnPlayer };
}

function firstFilled(cells: readonly string[]): number {
  return Math.max(
    0,
    cells.findIndex((cell) => !isBlank(cell)),
  );
}

/** The row player's name above the row labels, and beside it one name that spans the columns. */
function namesSideBySide([top, header, body]: readonly Row[]) {
  if (!top || !header || !body || header.cells.length < 3) return undefined;
  const [rowPlayer = '', columnPlayer = '', ...others] = top.cells;
  const named = [rowPlayer, columnPlayer].every((name) => !isBlank(name) && !looksNumeric(name));
  const aboveHeader = isBlank(header.cells[0]) && !header.cells.slice(1).some(isBlank);
  return named && aboveHeader && others.every(isBlank) ? { rowPlayer, columnPlayer } : undefined;
}

/** A lone name above a header whose corner is empty. */
function spanningName([top, header, body]: readonly Row[]): string | undefined {
  if (!top || !header || !body) return undefined;
  const [name, other] = top.cells.filter((cell) => !isBlank(cell));
  const [nameAt, labelsAt] = [firstFilled(top.cells), firstFilled(header.cells)];
  if (other !== undefined || labelsAt === 0 || isBlank(body.cells[labelsAt - 1])) return undefined;
  if (looksNumeric(name!)) return nameAt === labelsAt && labelsAt > 1 ? name : undefined;
  return nameAt >= labelsAt ? name : undefined;
}

export function withoutEmptyEnd(rows: readonly Row[]): readonly Row[] {
  const width = rows.reduce((most, { cells }) => {
    return Math.max(most, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
  }, 0);
  return rows.map((row) =>
    row.cells.length > width ? { ...row, cells: row.cells.slice(0, width) } : row,
  );
}
