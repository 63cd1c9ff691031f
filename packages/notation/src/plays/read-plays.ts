import type { Game } from '@payoffwiki/solver';
import { LIMITS } from '../limits.ts';
import { nearest } from '@payoffwiki/messages';
import { excerpt } from '@payoffwiki/messages';
import { Names } from './cells.ts';
import {
  countsByMove,
  countsByPlayer,
  crossTable,
  playByPlay,
  type Context,
  type RecordedPlay,
} from './layouts.ts';
import { eachRow, firstRows, Problems, type PlaysProblem, type Row, type Rows } from './sheet.ts';

export interface PlaysReading {
  /** Absent when there is a problem. */
  readonly plays: RecordedPlay | undefined;
  readonly problems: readonly PlaysProblem[];
}

const DELIMITERS = [',', ';', '\t', '|', '，'];
/** A title and notes may stand above the header. */
const MOST_ROWS_TO_HEADER = 20;

/** Reads recorded play of the game from CSV. The delimiter is the one under which a header appears. */
export function readPlays(file: string, game: Game): PlaysReading {
  if (file.length > LIMITS.fileBytes)
    return failure('This file is past the limit of 50 MB.', 'too-large');
  if (file.slice(0, 4000).includes('\0')) {
    return failure('This is not a text file. If it is a spreadsheet, save it as CSV.');
  }
  const text = file.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const names = {
    game,
    players: new Names(game.players, 'player'),
    moves: game.moves.map((own, player) => new Names(own, `move of ${game.players[player]}`)),
  };
  const openings = DELIMITERS.map((delimiter) => firstRows(text, delimiter, MOST_ROWS_TO_HEADER));
  for (const layout of [countsByMove, playByPlay, countsByPlayer, crossTable]) {
    for (const [index, delimiter] of DELIMITERS.entries()) {
      const context = {
        ...names,
        decimalMark: delimiter === ';' ? ',' : '.',
        problems: new Problems(),
      };
      for (const [place, header] of openings[index]!.entries()) {
        const read = layout(header, context, openings[index]![place + 1]);
        if (read)
          return readingOf(read(rowsBelow(header, text, delimiter, context)), header, context);
        // Past a row that names a player's move, a match would be a play taken for a header.
        if (
          header.cells.length > 1 &&
          names.moves.some((own) => own.find(header.cells[0]) !== undefined)
        )
          break;
      }
    }
  }
  return { plays: undefined, problems: [noHeader(openings.flat(), game, names.players)] };
}

/** Without repeats of the header, as in two files joined. A malformed row is a problem instead. */
function rowsBelow(header: Row, text: string, delimiter: string, context: Context): Rows {
  const { players, moves, problems } = context;
  const { length } = header.cells;
  // Where players A and B have moves A and B, a row like the header is a play.
  const readsAsPlay = moves.every((own, player) =>
    header.cells.some((cell) => players.find(cell) === player && own.find(cell) !== undefined),
  );
  const repeatsHeader = ({ cells }: Row) =>
    !readsAsPlay && cells.length === length && cells.every((cell, at) => cell === header.cells[at]);
  return (visit) =>
    eachRow(text, delimiter, (row) => {
      if (row.line <= header.line || repeatsHeader(row)) return;
      if (row.misquoted) problems.add(row, 0, () => MISQUOTED);
      else if (row.cells.length > length) problems.add(row, length, () => tooLong(row, header));
      else visit(row);
    });
}

const MISQUOTED = 'A quotation mark in this row is not closed, or not at the end of its cell.';

function tooLong(row: Row, header: Row): string {
  return `This row has ${row.cells.length} cells, and the header ${header.cells.length}. Name the column, or put a cell that holds the separator in double quotes.`;
}

function readingOf(plays: RecordedPlay, header: Row, { game, problems }: Context): PlaysReading {
  const { record } = plays;
  const idle = game.players.findIndex((_, player) =>
    'shares' in record
      ? record.plays[player]!.sign === 0
      : record.every(({ count }) => count === 0),
  );
  if (idle >= 0 && problems.found.length === 0) {
    problems.add(
      header,
      0,
      () => `No play of ${game.players[idle]} is recorded below this header.`,
    );
  }
  const found = problems.found.sort((a, b) => a.line - b.line || a.column - b.column);
  return { plays: found.length === 0 ? plays : undefined, problems: found };
}

function noHeader(rows: readonly Row[], game: Game, players: Names): PlaysProblem {
  const likeness = ({ cells }: Row) =>
    cells.slice(0, 100).filter((cell) => nearest(cell, game.players)).length;
  const best = rows.reduce<Row | undefined>(
    (most, row) => (most && likeness(most) >= likeness(row) ? most : row),
    undefined,
  );
  const cells = best?.cells.slice(0, 100) ?? [];
  const missing =
    game.players.find((_, player) => !cells.some((cell) => players.find(cell) === player)) ?? '';
  const near = nearest(
    missing,
    cells.filter((cell) => players.find(cell) === undefined),
  );
  const found = best
    ? `No column is headed "${missing}"${near ? `, though one is headed "${excerpt(near)}"` : ''}.`
    : 'This file is empty.';
  const message = `${found} Expected a header such as "${game.players.join()}", and then a row for each play, or a "count" column.`;
  return { line: best?.line ?? 1, column: 1, rule: 'bad-plays', message };
}

function failure(message: string, rule: PlaysProblem['rule'] = 'bad-plays'): PlaysReading {
  return { plays: undefined, problems: [{ line: 1, column: 1, rule, message }] };
}
