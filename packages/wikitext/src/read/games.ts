import type { Message } from '@payoffwiki/messages';
import { readGame, writeBlock, type Example } from '@payoffwiki/notation';
import { writeLabelsBlock } from '@payoffwiki/notation/internal';
import { slug } from 'github-slugger';
import type { Code } from 'mdast';
import type { Page } from './page.ts';

/** A game as a wiki page has it, with its payoffs still in text. */
export interface Draft {
  readonly line: number;
  readonly title: string | undefined;
  readonly players: readonly (string | undefined)[];
  /** Undefined for a player whose moves have no labels. */
  readonly moves: readonly (readonly string[] | undefined)[];
  /** One table of cells for each choice of the third and later players, the last varying fastest. */
  readonly tables: readonly (readonly (readonly string[])[])[];
  readonly id?: string | undefined;
  readonly costs?: boolean;
  readonly keepTies?: boolean;
  /** Our own export wrote it, so its numbers have decimal points in every language. */
  readonly exported?: boolean;
  readonly dominance?: string | undefined;
}

const LONGEST_ID = 40;

type Reading = { example: Example } | { example?: undefined; fault: Message };

/** The game, or why the draft is none. Its cells are read as a block's would be. */
export function exampleOf(draft: Draft, page: Page): Reading {
  const { example, issues } = readGame(numbersBlock(draft), {
    format: 'payoff',
    language: page.source?.language ?? page.language,
  });
  if (!example || issues.length > 0) {
    return { fault: issues[0]?.message ?? { key: 'wikitext.noGame' } };
  }
  const players = example.game.players.map((name, player) => draft.players[player] || name);
  const moves = example.game.moves.map((numbered, player) =>
    numbered.map((_, move) => draft.moves[player]?.[move] || String(move + 1)),
  );
  const namedPlayers = draft.players.some(Boolean);
  const labelled = {
    ...example,
    title: draft.title || undefined,
    namedPlayers,
    game: { ...example.game, players, moves },
  };
  const distinct = [players, ...moves].every((labels) => new Set(labels).size === labels.length);
  return distinct ? { example: labelled } : { fault: { key: 'wikitext.sameLabels' } };
}

/** With made-up labels, so that no label can be taken for a setting or a payoff. */
function numbersBlock({ tables, moves, costs, keepTies, dominance, exported }: Draft): string {
  const later = moves.slice(2).map((labels) => labels?.length ?? 1);
  const settings = [
    costs && 'payoffs: costs',
    keepTies && 'ties: keep',
    /^(?:weak|strict|mixed)$/.test(dominance ?? '') && `dominance: ${dominance}`,
  ];
  const written = tables.map((rows, index) => {
    const strides = later.map((_, player) => later.slice(player + 1).reduce((a, b) => a * b, 1));
    const choices = later.map(
      (count, player) => `p${player}: m${Math.floor(index / strides[player]!) % count}`,
    );
    const header = `| | ${rows[0]!.map((_, column) => `c${column}`).join(' | ')} |`;
    const body = rows.map(
      (cells, row) =>
        `| r${row} | ${cells.map((cell) => cell.replace(/[|｜│]/g, '?')).join(' | ')} |`,
    );
    return [later.length > 0 && `when ${choices.join(', ')}`, header, ...body]
      .filter(Boolean)
      .join('\n');
  });

  return [...settings, exported && 'decimal: point', ...written].filter(Boolean).join('\n\n');
}

/** In a translation, a game that the source has too gets its labels alone. */
export function blockOf(found: Example, { id, line }: Draft, page: Page): Code {
  const source = page.source?.takeGame(line);
  const example = source ?? {
    ...found,
    decimal: undefined,
    id: freeId(id || found.title || 'game', page),
  };
  page.games.push({ line, example });
  if (!source) page.account.count('game');
  const value = source ? labelsBlock(source, found, line, page) : writeBlock(example);
  return { type: 'code', lang: 'payoff', value: value.trimEnd() };
}

function labelsBlock(
  source: Example,
  { game, title, namedPlayers }: Example,
  line: number,
  page: Page,
): string {
  const shape = (moves: Example['game']['moves']) => moves.map(({ length }) => length).join();
  const alike = shape(game.moves) === shape(source.game.moves);
  if (!alike || game.payoffs.join() !== source.game.payoffs.join()) {
    page.account.note('undecided', { line }, { key: 'split.otherNumbers' });
  }
  const players = namedPlayers ? game.players : source.game.players;
  return writeLabelsBlock(source, alike ? { players, moves: game.moves, title } : undefined);
}

function freeId(name: string, { ids, source }: Page): string {
  const base =
    slug(name)
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(0, LONGEST_ID)
      .replace(/^[-_]|-$/g, '') || 'game';
  const isFree = (id: string) => !ids.has(id) && !source?.ids.has(id);
  let id = base;
  for (let count = ids.size + 1; !isFree(id); count++) id = `${base}-${count}`;
  ids.add(id);
  return id;
}
