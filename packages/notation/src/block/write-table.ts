import { outcomeOf } from '@payoffwiki/solver/internal';
import type { Example } from '../example.ts';
import { cellCount } from '../faults.ts';
import { withMark } from '../letters/read-formula.ts';
import { writeNumber } from '../numbers/write-number.ts';
import { writeLabel } from '../text/label.ts';

/** A cell's payoffs, with the digits that they were typed with. */
export function writeCell(
  { game, single, spellings, letters }: Example,
  cell: number,
  decimal?: Example['decimal'],
): string {
  return (single ? game.payoffs.slice(0, 1) : game.payoffs)
    .map((payoffs, player) => {
      const { text, typed: formula = text } = letters?.payoffs[player]![cell] ?? {};
      if (formula !== undefined) return withMark(formula, decimal);
      return writeNumber(payoffs[cell]!, spellings[player]?.[cell], decimal);
    })
    .join(decimal === 'comma' ? '; ' : ', ');
}

/** The game as a Markdown table, or one under a `when` line for each choice of the later players. */
export function writeTables(example: Example): string[] {
  const [rows, columns, ...later] = example.game.moves as [string[], string[], ...string[][]];
  const slices = cellCount(later.map(({ length }) => length));
  const label = (name: string) => writeLabel(name, /[|｜│\\"“]|^[-=+:─━═—\s]+$/);
  return Array.from({ length: slices }, (_, slice) => {
    const table = pipeTable([
      ['', ...columns.map(label)],
      ...rows.map((name, row) => [
        label(name),
        ...columns.map((_, column) =>
          writeCell(example, (row * columns.length + column) * slices + slice, example.decimal),
        ),
      ]),
    ]);
    const choices = outcomeOf({ moves: later }, slice).map((move, player) => {
      return `${writeLabel(example.game.players[player + 2]!)}: ${writeLabel(later[player]![move]!)}`;
    });
    return later.length > 0 ? `when ${choices.join(', ')}\n${table}` : table;
  });
}

/** One long label or payoff should not pad every other row to its length. */
const WIDEST_PADDING = 40;

function pipeTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, column) => {
    return rows.reduce(
      (most, cells) => Math.max(most, Math.min(widthOf(cells[column]!), WIDEST_PADDING)),
      1,
    );
  });
  const lines = rows.map((cells) => {
    const padded = cells.map(
      (cell, column) => cell + ' '.repeat(Math.max(0, widths[column]! - widthOf(cell))),
    );
    return `| ${padded.join(' | ')} |`;
  });
  return lines
    .toSpliced(1, 0, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`)
    .join('\n');
}

/** Chinese, Japanese and Korean characters take two columns in an editor. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7a3\uff01-\uff60]/g)?.length ?? 0);
}
