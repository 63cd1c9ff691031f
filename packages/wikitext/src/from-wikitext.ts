import type { Message } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import { Account, type Note } from './account.ts';
import { readBlocks } from './read/blocks.ts';
import { definitionsOf } from './read/footnotes.ts';
import { resolveSectionLinks } from './read/links.ts';
import { Page, type FoundGame, type Prose, type ReadOptions, type Source } from './read/page.ts';
import { withoutDiff } from './split/diff.ts';
import { linesOf, type Line } from './syntax/lines.ts';

export interface ImportedPage {
  readonly language: string;
  /** Without front matter. Each game is a `code` node whose language is `payoff`. */
  readonly tree: Root;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly games: readonly FoundGame[];
  readonly prose: readonly Prose[];
}

export interface Imported {
  /** One page, or a source and its translation. */
  readonly pages: readonly ImportedPage[];
  /** How many of each thing were converted, by its name in the singular. */
  readonly converted: ReadonlyMap<string, number>;
  /** The same counts as messages, such as "3 links". */
  readonly tally: readonly Message[];
  readonly notes: readonly Note[];
}

/** Throws `WikitextTooLarge` past a limit. Any other text converts, with notes on what did not fit. */
export function fromWikitext(text: string, options: ReadOptions = {}): Imported {
  const account = new Account();
  const page = readPage(linesOf(cleaned(text, account)), new Page(options, account));
  return { pages: [page], ...account.totals(), notes: account.notes };
}

/** With plain line breaks, no control characters and no trace of a diff. Every line keeps its number. */
export function cleaned(text: string, account: Account): string {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/[^\P{Cc}\t\r\n]/gu, '\ufffd')
    .split(/\r\n?|\n/);
  return withoutDiff(lines, account).join('\n');
}

export function readPage(lines: readonly Line[], page: Page): ImportedPage {
  const blocks = readBlocks(lines, page);
  resolveSectionLinks(page);
  const { language, title, description, games, prose } = page;
  return {
    language,
    title,
    description,
    games,
    prose,
    tree: { type: 'root', children: [...blocks, ...definitionsOf(page)] },
  };
}

/** `twins` gives, for a line of the translation, the line of the source that it stands for. */
export function asSource(page: Page, twins: ReadonlyMap<number, number>): Source {
  const byLine = new Map<number, FoundGame[]>();
  for (const game of page.games.toReversed()) {
    if (!byLine.get(game.line)?.push(game)) byLine.set(game.line, [game]);
  }
  const { language, footnotes, anchors, ids } = page;
  return {
    language,
    footnotes,
    anchors,
    ids,
    takeGame: (line) => byLine.get(twins.get(line) ?? line)?.pop()?.example,
  };
}
