import { excerpt, type Issue } from '@payoffwiki/messages';
import type { Game } from '@payoffwiki/solver';
import type { Fault } from '../faults.ts';
import { otherKindOfText, unreadableFile } from '../file-kind.ts';
import { Names } from './cells.ts';
import { crossTable } from './cross-table.ts';
import { Findings } from './findings.ts';
import type { Context, RecordedPlay } from './layout.ts';
import { noHeader } from './no-header.ts';
import { playByPlay } from './play-by-play.ts';
import { countsByMove, countsByPlayer } from './separate-counts.ts';
import { eachRow, firstRows, type Row, type Rows } from './sheet.ts';

interface PlaysReading {
  /** Absent when there is an issue. */
  readonly plays: RecordedPlay | undefined;
  readonly issues: readonly Issue[];
  /** What the file holds beside the plays, and was not read. */
  readonly notices: readonly Issue[];
}

const DELIMITERS = [',', ';', '\t', '|', '，'];
/** A title and notes may stand above the header. */
const MOST_ROWS_TO_HEADER = 20;

/** Reads recorded play of the game from CSV. The delimiter is the one under which a header appears. */
export function readPlays(file: string, game: Game): PlaysReading {
  const unreadable = unreadableFile(file);
  if (unreadable) return refused(unreadable);
  // Each replacement keeps its length, so that offsets are those of the file.
  const text = file
    .replace(/^\ufeff+/, (marks) => '\n'.repeat(marks.length))
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n');
  const names = {
    game,
    players: new Names(game.players),
    moves: game.moves.map((own, player) => new Names(own, game.players[player])),
  };
  // Past a row that names a player's move, a match would be a play taken for a header.
  const isPlay = ({ cells }: Row) =>
    cells.length > 1 && names.moves.some((own) => own.find(cells[0]) !== undefined);
  const openings = DELIMITERS.map((delimiter) => firstRows(text, delimiter, MOST_ROWS_TO_HEADER));
  for (const layout of [countsByMove, playByPlay, countsByPlayer, crossTable]) {
    for (const [index, delimiter] of DELIMITERS.entries()) {
      const decimalMark = delimiter === ';' ? ',' : '.';
      const context = { ...names, decimalMark, findings: new Findings() };
      for (const [place, header] of openings[index]!.entries()) {
        const read = layout(header, context, openings[index]![place + 1]);
        if (read) {
          const rows = rowsBelow(header, text, delimiter, context);
          if (layout !== crossTable) noticeUnheaded(header, rows, context.findings);
          return readingOf(read(rows), header, context);
        }
        if (isPlay(header)) break;
      }
    }
  }
  const wrongKind = otherKindOfText(file);
  if (wrongKind) return refused(wrongKind);
  return {
    plays: undefined,
    issues: [noHeader(openings.flat(), game, names.players)],
    notices: [],
  };
}

function refused({ issue }: Fault): PlaysReading {
  const rule = issue.rule === 'too-large' ? issue.rule : 'bad-plays';
  return { plays: undefined, issues: [{ ...issue, rule }], notices: [] };
}

/** Without repeats of the header, as in two files joined. Any other row that is left out is reported. */
function rowsBelow(header: Row, text: string, delimiter: string, context: Context): Rows {
  const { players, moves, findings } = context;
  const { length } = header.cells;
  // Where players A and B have moves A and B, a row like the header is a play.
  const readsAsPlay = moves.every((own, player) =>
    header.cells.some((cell) => players.find(cell) === player && own.find(cell) !== undefined),
  );
  const repeatsHeader = ({ cells }: Row) =>
    !readsAsPlay && cells.length === length && cells.every((cell, at) => cell === header.cells[at]);
  return (visit) =>
    eachRow(text, delimiter, (row) => {
      if (row.at === header.at || repeatsHeader(row)) return;
      if (row.at < header.at) {
        const isNoPlay = /^\s*(?:sep=.\s*$|# )/i.test(row.raw);
        if (!isNoPlay) findings.notice(row, undefined, { key: 'plays.aboveHeader' });
      } else if (row.misquoted) {
        findings.report(row, 0, { key: 'plays.misquoted' });
      } else if (row.cells.length > length) {
        const values = { found: row.cells.length, columns: length };
        findings.report(row, length, { key: 'plays.longRow', values });
      } else {
        visit(row);
      }
    });
}

/** One notice for each column that holds something under an empty heading. */
function noticeUnheaded(header: Row, rows: Rows, findings: Findings): void {
  const columns = new Set(header.cells.flatMap((cell, index) => (cell === '' ? index : [])));
  if (columns.size === 0) return;
  rows((row) => {
    for (const index of columns) {
      const text = row.cells[index];
      if (!text) continue;
      findings.notice(row, index, { key: 'plays.noHeading', values: { text: excerpt(text) } });
      columns.delete(index);
    }
  });
}

function readingOf(plays: RecordedPlay, header: Row, { game, findings }: Context): PlaysReading {
  const { record } = plays;
  const idle = game.players.find((_, player) =>
    'shares' in record
      ? record.plays[player]!.sign === 0
      : record.every(({ count }) => count === 0),
  );
  if (idle !== undefined && findings.issues.length === 0) {
    findings.report(header, 0, { key: 'plays.idle', values: { player: excerpt(idle) } });
  }
  const inOrder = (list: Issue[]) => list.sort((a, b) => a.start - b.start);
  const [issues, notices] = [inOrder(findings.issues), inOrder(findings.notices)];
  return { plays: issues.length === 0 ? plays : undefined, issues, notices };
}
