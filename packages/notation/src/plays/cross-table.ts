import { excerpt } from '@payoffwiki/messages';
import type { Play } from '@payoffwiki/solver';
import { readCount } from './cells.ts';
import type { Layout } from './layout.ts';
import type { Row } from './sheet.ts';
import { checkTotal, checkTotalRows, isTotal } from './totals.ts';

/** Counts laid out like the table of a two-player game. An empty cell is 0, as in a pivot table. */
export const crossTable: Layout = (
  header,
  { game, players, moves, decimalMark, findings },
  next,
) => {
  const [corner = '', ...headings] = header.cells;
  // Read the other way round only where the corner says so: the moves' names may be the same.
  const inCorner = corner.split(/[\\/]/).map((name) => players.find(name.trim()));
  const down = inCorner[0] === 1 || (inCorner[0] === undefined && inCorner[1] === 0) ? 1 : 0;
  const [side, top] = [moves[down]!, moves[1 - down]!];
  if (moves.length !== 2 || side.find(corner) !== undefined || /^\d/.test(corner)) return undefined;
  const named = new Set(
    headings.map((cell) => top.find(cell)).filter((move) => move !== undefined),
  );
  if (corner === '' ? named.size === 0 : named.size < 2 || side.find(next?.cells[0]) === undefined)
    return undefined;
  return (rows) => {
    const columns = headings.map((cell, index) =>
      isTotal(cell, top) ? undefined : top.read(header, index + 1, findings),
    );
    if (corner !== '' && (inCorner.includes(undefined) || inCorner[0] === inCorner[1])) {
      const values = { text: excerpt(corner), player: excerpt(game.players[down]!) };
      findings.notice(header, 0, { key: 'plays.corner', values });
    }
    const sumsUp = (row: Row) => isTotal(row.cells[0], side);
    checkTotalRows(rows, sumsUp, 0, findings);
    const record: Play[] = [];
    rows((row) => {
      if (sumsUp(row)) return;
      const own = side.read(row, 0, findings) ?? 0;
      let sum = 0;
      for (const [index, other] of columns.entries()) {
        if (other === undefined || !row.cells[index + 1]) continue;
        const count = readCount(row, index + 1, decimalMark, findings);
        record.push({ moves: down === 0 ? [own, other] : [other, own], count });
        sum += count ?? 0;
      }
      for (const [index, other] of columns.entries()) {
        if (other === undefined) checkTotal(row, index + 1, [sum], findings);
      }
    });
    return { record, ordered: false, unused: [] };
  };
};
