import type { Outcome, Play } from '@payoffwiki/solver';
import { readCount } from './cells.ts';
import {
  columnsHeaded,
  HEADINGS,
  only,
  playersColumns,
  unusedOf,
  type Context,
  type Layout,
} from './layout.ts';
import { outcomesOf } from './outcomes.ts';
import { fold, remembering, type Row, type Rows } from './sheet.ts';
import { checkTotalRows, isTotal } from './totals.ts';

/** A column for each player's move, and perhaps an outcome and a count. */
export const playByPlay: Layout = (header, context) => {
  const { game, players, moves, decimalMark, findings } = context;
  const found = playersColumns(header, players, game);
  if (!found) return undefined;
  return (all) => {
    const columns = found.map((own) => only(own, header, findings)!);
    const [count, outcome] = [HEADINGS.count, HEADINGS.outcome].map((heading) =>
      only(
        columnsHeaded(
          header,
          (cell) => heading.test(fold(cell)) && players.find(cell) === undefined,
        ),
        header,
        findings,
      ),
    );
    const rows = withoutTotal(all, columns[0]!, context);
    if (count !== undefined && mayNumberRows(header, rows, count)) {
      findings.report(header, count, { key: 'plays.numberOrCount' });
    }
    const outcomes = outcome === undefined ? undefined : outcomesOf(rows, outcome, game, findings);
    const sharedMoves = remembering((_, chosen: Outcome) => chosen);
    const sharedPlay = remembering((_, play: Play) => play);
    const record: Play[] = [];
    rows((row) => {
      const chosen = columns.map(
        (column, player) => moves[player]!.read(row, column, findings) ?? 0,
      );
      const cell = chosen.join();
      const play = {
        moves: sharedMoves(cell, chosen),
        count: count === undefined ? 1 : readCount(row, count, decimalMark, findings),
        result: outcomes?.read(row),
      };
      record.push(sharedPlay(`${cell} ${play.count} ${play.result}`, play));
    });
    const unused = unusedOf(header, [...columns, count, outcomes && outcome]);
    return { record, ordered: count === undefined, success: outcomes?.success, unused };
  };
};

function mayNumberRows(header: Row, rows: Rows, column: number): boolean {
  if (!/^(?:n|plays)$/.test(fold(header.cells[column]!))) return false;
  let [length, first, ascending] = [0, 0, true];
  rows(({ cells }) => {
    if (length === 0 && cells[column] !== '0') first = 1;
    ascending &&= cells[column] === `${first + length++}`;
  });
  return length > 1 && ascending;
}

/** Without a last row that starts with "Total" and has no move in the first player's `column`. */
function withoutTotal(rows: Rows, column: number, { moves, findings }: Context): Rows {
  let isChecked = false;
  const sumsUp = ({ cells }: Row) =>
    moves[0]!.find(cells[column]) === undefined && isTotal(cells[0], moves[0]!);
  return (visit) => {
    let last: Row | undefined;
    rows((row) => {
      if (last) visit(last);
      last = row;
    });
    if (last && !sumsUp(last)) visit(last);
    else if (last && !isChecked) checkTotalRows(rows, sumsUp, 0, findings);
    isChecked = true;
  };
}
