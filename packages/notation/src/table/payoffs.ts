import { sentences } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import type { Spelling } from '../example.ts';
import type { Faults } from '../faults.ts';
import type { NumberFault, TypedNumber } from '../numbers/read-number.ts';
import type { Span } from '../text/span.ts';
import { macroIn, readCell, splitCell, type CellStyle } from './cell.ts';
import { cellSpan } from './row.ts';
import type { Body } from './sheet.ts';

/** One player's payoffs, cell by cell, and how each was typed. */
export interface Payoffs {
  readonly values: Rational[];
  readonly spellings: (Spelling | undefined)[];
}

const SAMPLED_CELLS = 1000;

/** How many payoffs most cells hold, so that the odd cell is the one reported. */
export function usualSize({ rows, from }: Body, style: CellStyle): number {
  const tally = new Map<number, number>();
  const sampled = rows.slice(0, Math.ceil(SAMPLED_CELLS / rows[0]!.cells.length));
  for (const cell of sampled.flatMap(({ cells }) => cells.slice(from, from + SAMPLED_CELLS))) {
    const { length } = splitCell(cell, style, 2);
    if (/\d/.test(cell) && !macroIn(cell)) tally.set(length, (tally.get(length) ?? 0) + 1);
  }
  return [...tally].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 1;
}

/** Large games repeat their payoffs, so equal cells share one reading and one object. */
export function remembering<Reading>(read: (text: string) => Reading): (text: string) => Reading {
  const known = new Map<string, Reading>();
  return (text) => {
    const reading = known.get(text) ?? read(text);
    if (known.size < 50_000) known.set(text, reading);
    return reading;
  };
}

/** Reads the bodies in turn, row by row, into one list for each of a cell's `size` places. */
export function readPayoffs(
  bodies: readonly Body[],
  style: CellStyle,
  size: number,
  faults: Faults,
): Payoffs[] {
  const lists = Array.from({ length: size }, (): Payoffs => ({ values: [], spellings: [] }));
  const read = remembering((cell) => readCell(cell, style, size));
  let doubted = false;
  for (const { rows, from, width } of bodies) {
    for (const [place, row] of rows.entries()) {
      for (let index = from; index < Math.min(from + width, row.cells.length); index++) {
        const cell = row.cells[index]!;
        const reading = row.typed ? readCell(cell, style, size, row.typed[index]) : read(cell);
        if (Array.isArray(reading)) {
          append(lists, reading);
        } else if (!(doubted && reading.fault === 'ambiguous-number')) {
          // One line settles every doubtful number of a table, so one report is enough.
          doubted ||= reading.fault === 'ambiguous-number';
          const edge = from === 0 && index === 0 && place > 0;
          report(reading, cellSpan(faults.text, row, index), edge, faults);
        }
      }
    }
  }
  return lists;
}

function append(lists: readonly Payoffs[], numbers: readonly TypedNumber[]): void {
  for (let player = 0; player < lists.length; player++) {
    const [{ values, spellings }, { value, spelling }] = [lists[player]!, numbers[player]!];
    if (spelling) spellings[values.length] = spelling;
    values.push(value);
  }
}

function report({ fault, reason }: NumberFault, cell: Span, edge: boolean, faults: Faults): void {
  if (fault !== 'not-a-number') return faults.report(cell, reason, fault);
  faults.report(cell, sentences(reason, edge && { key: 'cell.maybeLabels' }));
}
