import { Rational } from '@payoffwiki/solver';
import { readCount } from './cells.ts';
import {
  columnsHeaded,
  HEADINGS,
  only,
  playersColumns,
  unusedOf,
  type Layout,
  type RecordedPlay,
} from './layout.ts';
import { fold, type Row } from './sheet.ts';
import { checkTotalRows, isTotal } from './totals.ts';

/** Columns `player`, `move` and `count`, which do not say what was played against what. */
export const countsByPlayer: Layout = (header, { game, players, moves, decimalMark, findings }) => {
  const found = [HEADINGS.player, HEADINGS.move, HEADINGS.count].map((heading) =>
    columnsHeaded(header, (cell) => heading.test(fold(cell))),
  );
  if (found.some(({ length }) => length === 0)) return undefined;
  return (rows) => {
    const columns = found.map((own) => only(own, header, findings)!);
    const shares = game.moves.map((own) => own.map(() => Rational.ZERO));
    const sumsUp = (row: Row) => isTotal(row.cells[0], players);
    checkTotalRows(rows, sumsUp, 0, findings);
    rows((row) => {
      if (sumsUp(row)) return;
      const player = players.read(row, columns[0]!, findings);
      const move =
        player === undefined ? undefined : moves[player]!.read(row, columns[1]!, findings);
      const count = Rational.of(readCount(row, columns[2]!, decimalMark, findings) ?? 0);
      if (move !== undefined) shares[player!]![move] = shares[player!]![move]!.plus(count);
    });
    return separateCounts(shares, unusedOf(header, columns));
  };
};

/** A column `move`, and beside it each player's counts. An empty cell is 0. */
export const countsByMove: Layout = (
  header,
  { game, players, moves, decimalMark, findings },
  next,
) => {
  const [labels] = columnsHeaded(header, (cell) => HEADINGS.move.test(fold(cell)));
  const found = playersColumns(header, players, game);
  if (labels === undefined || !found || !next) return undefined;
  // "move" may also number the plays, and then the players' columns hold moves.
  const holdsCounts = found.every(([column], player) => {
    const cell = next.cells[column!] ?? '';
    return /^(?:\d|$)/.test(cell) && moves[player]!.find(cell) === undefined;
  });
  if (!holdsCounts) return undefined;
  return (rows) => {
    const columns = found.map((own) => only(own, header, findings)!);
    const shares = game.moves.map((own) => own.map(() => Rational.ZERO));
    const sumsUp = (row: Row) => moves.every((own) => isTotal(row.cells[labels], own));
    checkTotalRows(rows, sumsUp, labels, findings);
    rows((row) => {
      if (sumsUp(row)) return;
      const label = row.cells[labels] ?? '';
      if (moves.every((own) => own.find(label) === undefined)) {
        findings.notice(row, undefined, { key: 'plays.rowWithNoMove' });
      }
      for (const [player, column] of columns.entries()) {
        if (!row.cells[column] || isTotal(label, moves[player]!)) continue;
        const count = readCount(row, column, decimalMark, findings);
        const move = count ? moves[player]!.read(row, labels, findings) : undefined;
        if (move !== undefined)
          shares[player]![move] = shares[player]![move]!.plus(Rational.of(count!));
      }
    });
    return separateCounts(shares, unusedOf(header, [labels, ...columns]));
  };
};

function separateCounts(shares: readonly Rational[][], unused: string[]): RecordedPlay {
  const plays = shares.map((own) => Rational.sum(own));
  return { record: { shares, plays }, ordered: false, unused };
}
