import type { Example } from '@payoffwiki/notation';
import { readLabel, writeLabel } from '@payoffwiki/notation/internal';
import { editTables, type Place, type Rows, type Sheet } from './sheet.ts';

export function labelCell(label: string): string {
  return writeLabel(label.trim(), /[|｜│\\"“]|^[-=+:─━═—\s]+$/);
}

export function payoffCell(typed: string): string {
  return typed.trim().replace(/\\?[|｜│]/g, '\\|');
}

/** A label is shared by all the tables. */
export function setCell(sheet: Sheet, { table, row, column }: Place, typed: string): string {
  const isLabel = row === 0 || column === 0;
  const cell = isLabel ? labelCell(typed) : payoffCell(typed);
  return editTables(sheet, (rows, index) =>
    isLabel || index === table ? rows.with(row, rows[row]!.with(column, cell)) : rows,
  );
}

/** How many moves the row player and the column player have. */
export function shapeOf({ tables }: Sheet): [number, number] {
  const { rows } = tables[0]!;
  return [rows.length - 1, rows[0]!.length - 1];
}

/** What a new cell holds. */
export function zeroCell({ single, implied, game, decimal }: Example): string {
  return single || implied
    ? '0'
    : game.players.map(() => '0').join(decimal === 'comma' ? '; ' : ', ');
}

export function resize(sheet: Sheet, shape: readonly number[], zero: string): string {
  return editTables(sheet, (rows) => resized(rows, shape, zero));
}

/** Writes a range of payoffs from this cell on, and grows the game to hold it. */
export function fillFrom(sheet: Sheet, place: Place, range: Rows, zero: string): string {
  const [height, width] = shapeOf(sheet);
  const shape = [
    Math.max(height, place.row + range.length - 1),
    Math.max(width, place.column + range[0]!.length - 1),
  ];
  return editTables(sheet, (rows, table) =>
    resized(rows, shape, zero).map((cells, row) =>
      cells.map((cell, column) => {
        const pasted = range[row - place.row]?.[column - place.column];
        return table === place.table && pasted !== undefined ? payoffCell(pasted) : cell;
      }),
    ),
  );
}

function resized(rows: Rows, [height, width]: readonly number[], zero: string): Rows {
  const rowLabels = extended(
    rows.slice(1).map((row) => row[0]!),
    height!,
  );
  const columnLabels = extended(rows[0]!.slice(1), width!);
  const body = rowLabels.map((label, row) => [
    label,
    ...columnLabels.map((_, column) => rows[row + 1]?.[column + 1] ?? zero),
  ]);
  return [[rows[0]![0]!, ...columnLabels], ...body];
}

/** A, B go on with C, and anything else with its number. */
export function extended(labels: readonly string[], count: number): string[] {
  const all = labels.slice(0, count);
  const taken = new Set(all.map(readLabel));
  while (all.length < count) {
    const last = all.at(-1)!;
    let label = /^[a-y]$/i.test(last) ? String.fromCharCode(last.charCodeAt(0) + 1) : undefined;
    for (let number = all.length + 1; !label || taken.has(label); number++) label = String(number);
    all.push(label);
    taken.add(label);
  }
  return all;
}
