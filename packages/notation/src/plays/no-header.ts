import { excerpt, nearest, sentences, type Issue, type Message } from '@payoffwiki/messages';
import type { Game } from '@payoffwiki/solver';
import { Fault } from '../faults.ts';
import type { Names } from './cells.ts';
import { spanOfRow, type Row } from './sheet.ts';

const MOST_CELLS_COMPARED = 100;

/** Says what the row that is most like a header lacks. */
export function noHeader(rows: readonly Row[], game: Game, players: Names): Issue {
  const cellsOf = (row: Row) => row.cells.slice(0, MOST_CELLS_COMPARED);
  const likeness = (row: Row) => cellsOf(row).filter((cell) => nearest(cell, game.players)).length;
  const best = rows.reduce<Row | undefined>(
    (most, row) => (most && likeness(most) >= likeness(row) ? most : row),
    undefined,
  );
  const message = sentences(
    best ? missingColumn(cellsOf(best), game, players) : { key: 'plays.empty' },
    { key: 'plays.expectedHeader', values: { header: game.players.join() } },
  );
  return { ...new Fault(best ? spanOfRow(best) : 0, message).issue, rule: 'bad-plays' };
}

function missingColumn(cells: readonly string[], game: Game, players: Names): Message {
  const hasColumn = (player: number) => cells.some((cell) => players.find(cell) === player);
  const player = game.players.find((_, index) => !hasColumn(index)) ?? '';
  const near = nearest(
    player,
    cells.filter((cell) => players.find(cell) === undefined),
  );
  if (near === undefined) return { key: 'plays.noColumn', values: { player } };
  return { key: 'plays.nearColumn', values: { player, near: excerpt(near) } };
}
