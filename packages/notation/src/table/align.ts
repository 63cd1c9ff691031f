import type { Edit } from '@payoffwiki/messages';
import { parseBlock } from '../block/parse-block.ts';
import { Faults } from '../faults.ts';
import { readGame } from '../read-game.ts';
import { alignPipes, type Measure } from './align-pipes.ts';
import { PIPE } from './pipes.ts';
import { looksNumeric, type Line } from './row.ts';
import { separatorOf, splitRows } from './split-rows.ts';

/**
 * Lines up the columns of a block's tables, with one edit for each line that changes. Only spaces
 * and the length of a rule change. Tabs and commas belong to spreadsheets, so they stay as they are.
 */
export function alignTables(text: string, widthOf: Measure): Edit[] {
  const edits = editsFor(text, widthOf);
  const aligned =
    edits
      .map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text)
      .join('') + text.slice(edits.at(-1)?.end ?? 0);
  // The reader may use a line's indent or a column's place to tell a label from something else.
  return edits.length > 0 && meaningOf(aligned) === meaningOf(text) ? edits : [];
}

function meaningOf(text: string): string {
  const { example, issues } = readGame(text, { format: 'payoff' });
  const { players, moves, payoffs } = example?.game ?? {};
  return JSON.stringify([players, moves, String(payoffs), issues.length]);
}

function editsFor(text: string, widthOf: Measure): Edit[] {
  const faults = new Faults(text);
  const sections = faults.attempt(() => parseBlock(faults, 'block'))?.sections ?? [];
  return sections.flatMap(({ lines }) => {
    const separator = lines.length > 0 && separatorOf(lines, false);
    if (separator !== '|' && separator !== ' ') return [];
    const align = separator === '|' ? alignPipes : alignSpaces;
    const aligned = tablesIn(lines).flatMap((table) => {
      const texts = faults.attempt(() => align(table, widthOf));
      return table.map((line, row) => ({ ...line, text: texts?.[row] ?? line.text }));
    });
    // A block that needs its page cannot be read alone, so its cells are compared too.
    const cellsIn = (each: readonly Line[]): string | undefined =>
      faults.attempt(() => cellsOf(each));
    if (cellsIn(aligned) !== cellsIn(lines)) return [];
    return lines.flatMap(({ text: old, at }, row) => {
      const { text: now } = aligned[row]!;
      return now === old ? [] : { start: at, end: at + old.length, text: now };
    });
  });
}

/** An empty line ends a table, and so does a caption between two tables of bars. */
function tablesIn(lines: readonly Line[]): Line[][] {
  const isBarred = ({ text }: Line): boolean => PIPE.test(text) || /^[\s+=:-]+$/.test(text);
  const hasBars = lines.some(({ text }) => PIPE.test(text));
  const tables: Line[][] = [];
  for (const [row, line] of lines.entries()) {
    const follows = row > 0 && (!hasBars || (isBarred(line) && isBarred(lines[row - 1]!)));
    if (follows && !line.afterGap) tables.at(-1)!.push(line);
    else tables.push([line]);
  }
  return tables;
}

function cellsOf(lines: readonly Line[]): string {
  const rows = splitRows(lines, separatorOf(lines, false));
  return JSON.stringify(rows.map(({ cells }) => cells.map((cell) => cell.trim())));
}

/** Payoffs line up on the right. A header may lack its corner. */
function alignSpaces(lines: readonly Line[], widthOf: Measure): string[] | undefined {
  const read = splitRows(lines, ' ').map(({ cells }) => cells.map((cell) => cell.trim()));
  const count = read.at(-1)?.length ?? 0;
  const rows = read.map((cells, row) =>
    row === 0 && cells.length === count - 1 ? ['', ...cells] : cells,
  );
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  const isWhole = (cells: readonly string[], row: number): boolean =>
    cells.length === count && squeezed(cells.join('')) === squeezed(lines[row]!.text);
  if (rows.length < 2 || rows.length !== lines.length || !rows.every(isWhole)) return undefined;
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, cells) => Math.max(most, widthOf(cells[column]!)), 0),
  );
  const hasLabels = !looksNumeric(rows.at(-1)![0]!);
  const padded = (cell: string, column: number): string => {
    const room = ' '.repeat(widths[column]! - widthOf(cell));
    return column === 0 && hasLabels ? cell + room : room + cell;
  };
  return rows.map((cells) => cells.map(padded).join('  '));
}
