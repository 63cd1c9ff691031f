import { exampleOf } from '../example-of.ts';
import type { Example } from '../example.ts';
import { Fault } from '../faults.ts';
import { excerpt } from '@payoffwiki/messages';
import { withAt, withLetters } from '../letters/lettered-game.ts';
import { readLet } from '../letters/read-let.ts';
import { StandIns } from '../letters/stand-ins.ts';
import { noticeUnused } from '../table/captions.ts';
import { usesDecimalComma } from '../table/commas.ts';
import type { Known } from '../table/headers.ts';
import { readTable } from '../table/read-table.ts';
import type { Table } from '../table/table.ts';
import { firstLineOf } from '../text/first-line.ts';
import { defaultPlayers, readLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';
import { splitList, splitOnce } from '../text/split.ts';
import type { Block } from './block.ts';
import { isKeyed } from './label-list.ts';
import { withSecondPayoffs } from './second-payoffs.ts';

/** The game that a block gives by its own table or `from`, before its settings are applied. */
export interface OwnGame extends Pick<Table, 'labelled' | 'placeOf'> {
  readonly example: Example;
}

/** Gives nothing if any cell is wrong. `source` is the example that the block translates. */
export function readOwnTable(
  block: Block,
  language: string | undefined,
  source?: Example,
): OwnGame | undefined {
  const { draft, settings, faults } = block;
  const { decimal, thousands } = settings;
  const notation = { decimal, thousands, commaLanguage: usesDecimalComma(language) };
  const before = faults.count;
  const allowed = draft.settings.let ? readLet(draft.settings.let, decimal) : source?.letters;
  const standIns = allowed && new StandIns(allowed, decimal, faults);
  const table = readTable(draft.sections, {
    known: knownOf(block, notation.commaLanguage),
    notation,
    faults,
    dialect: draft.dialect,
    separator: draft.separator,
    standIns,
  });
  if (faults.count > before) return undefined;
  const { captions, moves, payoffs, spellings, single, labelled, placeOf } = table;
  const title = captions.map(({ text }) => text).join(' ') || undefined;
  const replaced = settings.title !== undefined && settings.title !== title;
  if (replaced)
    noticeUnused(
      captions.filter(({ text }) => !text.endsWith('=')),
      faults,
    );
  const game = { players: playersOf(table, block), moves, payoffs, costs: false };
  const read = exampleOf(game, { title, spellings, single });
  const example = withAt(standIns ? withLetters(read, allowed, standIns) : read, block);
  return { example: withSecondPayoffs(example, block, source?.implied), labelled, placeOf };
}

function knownOf({ draft, settings }: Block, commaLanguage = false): Known {
  const items = (span: Span | undefined) => span && splitList(span, settings.decimal);
  const count = (list: Span[] | undefined) => (list && !isKeyed(list) ? list.length : undefined);
  const { players, rows, columns } = draft.settings;
  return {
    players: items(players)?.map((item) => readLabel((splitOnce(item, /=/y)?.[1] ?? item).text)),
    rowCount: count(items(rows)),
    columnCount: count(items(columns)),
    commaPairs: settings.decimal ? settings.decimal === 'point' : !commaLanguage,
    settings: Object.keys(draft.settings),
  };
}

function playersOf(table: Table, block: Block): string[] {
  // A later player may be named "Player 1", and the setting then says who the first one is.
  const unnamed = (name: string, player: number) =>
    (table.players.includes(name) && knownOf(block).players?.[player]) || name;
  const players = defaultPlayers(table.moves.length).map(
    (name, player) => table.players[player] ?? unnamed(name, player),
  );
  const repeated = players.find((name, player) => players.indexOf(name) !== player);
  if (repeated === undefined) return players;
  throw new Fault(firstLineOf(block.faults.text), {
    key: 'table.samePlayer',
    values: { name: excerpt(repeated) },
  });
}
