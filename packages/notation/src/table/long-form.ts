import { outcomeOf } from '@payoffwiki/solver/internal';
import { cellCount, checkSize, Fault, nameList, type Faults } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { readLabel } from '../text/label.ts';
import { checkLength } from './check-rows.ts';
import { playersInCorner } from './corner.ts';
import { asSetting, type Known } from './headers.ts';
import { PAYOFF_WORD } from './label-signs.ts';
import { remembering } from './payoffs.ts';
import { holdsNoNumber, isBlank, looksNumeric, rowSpan, type Row } from './row.ts';
import type { Body } from './sheet.ts';

/** One row for each outcome: the moves, then the payoffs. */
export interface LongForm {
  readonly players: readonly string[] | undefined;
  readonly moves: readonly (readonly string[])[];
  /** One for each column of payoffs, in the players' order, with its rows in the cells' order. */
  readonly bodies: readonly Body[];
}

export function readLongForm(
  rows: readonly Row[],
  known: Known,
  faults: Faults,
): LongForm | undefined {
  const first = rows[0]!.cells;
  if (first.length < 3 || first.length > 4 * LIMITS.players || first.some(isBlank))
    return undefined;
  const header =
    holdsNoNumber(first.slice(-1)) && rows.length > 1 ? first.map(readLabel) : undefined;
  const outcomes = header ? rows.slice(1) : rows;
  const count = playerCount(outcomes[0]!.cells, first.length);
  if (!count || !isLongForm(outcomes, count, header, known, faults.text)) return undefined;
  const faultsBefore = faults.count;
  for (const row of outcomes) checkLength(row, 0, first.length, 'cell', faults);
  const { moves, cells } = indexOutcomes(outcomes, count, faults.text);
  const ordered =
    faults.count > faultsBefore ? outcomes : inCellOrder(outcomes, moves, cells, faults.text);
  const players = header?.slice(0, count);
  const columns = payoffColumns(header ?? first.map(() => ''), count);
  return { players, moves, bodies: columns.map((from) => ({ rows: ordered, from, width: 1 })) };
}

function playerCount(cells: readonly string[], width: number): number | undefined {
  const together = cells.at(-1)!.split(/[,;]/, 100).length === width - 1;
  if (width === 3 || together) return width - 1;
  return width % 2 === 0 ? width / 2 : undefined;
}

function isLongForm(
  rows: readonly Row[],
  count: number,
  header: string[] | undefined,
  known: Known,
  text: string,
): boolean {
  if (header && isDeclared(header, count)) return true;
  const column = (index: number) => rows.map(({ cells }) => cells[index]?.trim() ?? '');
  const [first, second] = [column(0), column(1)];
  const [firsts, seconds] = [new Set(first), new Set(second)];
  if (firsts.size === rows.length) return false;
  if (holdsNoNumber([...seconds])) return true;
  const complete = count > 2 || firsts.size * seconds.size === rows.length;
  if (!complete || seconds.size < 2 || firsts.size < 2) return false;
  const outcomes = new Set(rows.map(({ cells }) => cells.slice(0, count).join('\n')));
  const sizes = Array.from({ length: count }, (_, index) => new Set(column(index)).size);
  if (outcomes.size !== rows.length || cellCount(sizes) !== rows.length) return false;
  if (![...firsts].some(looksNumeric)) return true;
  if (!header || known.columnCount === header.length) return false;
  const values = { count, width: header.length, labels: asSetting(header) };
  throw new Fault(rowSpan(text, rows[0]!), { key: 'longForm.orMatrix', values });
}

function isDeclared(header: readonly string[], count: number): boolean {
  const [players, payoffs] = [header.slice(0, count), header.slice(count)];
  if (payoffs.every((name, player) => name === `${players[player]} payoff`)) return true;
  const isPayoff = (name: string) => PAYOFF_WORD.test(name) && name.length > 1;
  return payoffs.every(isPayoff) && !players.some(isPayoff) && !playersInCorner(header[0]!);
}

function indexOutcomes(
  rows: readonly Row[],
  count: number,
  text: string,
): { moves: string[][]; cells: number[] } {
  const label = remembering(readLabel);
  const indices = Array.from({ length: count }, () => new Map<string, number>());
  const cells = rows.map(() => 0);
  for (const [player, moves] of indices.entries()) {
    const played = rows.map((row) => {
      const name = label(row.cells[player] ?? '');
      if (name === '') throw new Fault(rowSpan(text, row), { key: 'longForm.noMove' });
      if (!moves.has(name)) moves.set(name, moves.size);
      return moves.get(name)!;
    });
    played.forEach((move, row) => (cells[row] = cells[row]! * moves.size + move));
  }
  checkSize(
    indices.map((moves) => moves.size),
    rows[0]!.at,
  );
  return { moves: indices.map((moves) => [...moves.keys()]), cells };
}

function inCellOrder(
  rows: readonly Row[],
  moves: string[][],
  cells: readonly number[],
  text: string,
): Row[] {
  const fault = (row: Row, key: 'longForm.twoRows' | 'longForm.noRow', cell: number) => {
    const outcome = outcomeOf({ moves }, cell).map((move, player) => moves[player]![move]!);
    return new Fault(rowSpan(text, row), { key, values: { moves: nameList(outcome) } });
  };
  const ordered = Array.from<Row | undefined>({
    length: cellCount(moves.map(({ length }) => length)),
  });
  for (const [index, cell] of cells.entries()) {
    if (ordered[cell]) throw fault(rows[index]!, 'longForm.twoRows', cell);
    ordered[cell] = rows[index];
  }
  const missing = ordered.indexOf(undefined);
  if (missing < 0) return ordered as Row[];
  throw fault(rows.at(-1)!, 'longForm.noRow', missing);
}

/** Columns of payoffs follow the players' order, unless their headings name the players. */
function payoffColumns(header: readonly string[], count: number): number[] {
  const columns = header.slice(count).map((_, index) => count + index);
  const words = (name: string) => ` ${name.toLowerCase().replace(/[^\p{L}\p{N}]+|(?=的)/gu, ' ')} `;
  const named = header.slice(0, count).map((player) => {
    const matching = columns.filter((column) => words(header[column]!).includes(words(player)));
    return matching.length === 1 ? matching[0]! : -1;
  });
  return columns.length === count && new Set([-1, ...named]).size > count ? named : columns;
}
