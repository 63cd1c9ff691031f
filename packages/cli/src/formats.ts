// What a file holds, as far as its name or the look of its text tells.
import { extname } from 'node:path';
import type { Message } from '@payoffwiki/messages';
import type { GameFormat } from '@payoffwiki/notation';

export type CatalogFormat = 'po' | 'xliff';

const GAME_FORMATS = new Map<string, GameFormat>([
  ['.payoff', 'payoff'],
  ['.json', 'json'],
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.nfg', 'nfg'],
  ['.efg', 'efg'],
  ['.tex', 'latex'],
]);

const CATALOG_FORMATS = new Map<string, CatalogFormat>([
  ['.po', 'po'],
  ['.pot', 'po'],
  ['.xlf', 'xliff'],
  ['.xliff', 'xliff'],
]);

const WIKI_MARKUP = /^[:\s]{0,9}\{\||^==.*==\s*$|\{\{ ?\p{L}|\[\[[^\d\s[.+−"-]|'''|<math|<ref/mu;
/** Markdown notes may hold `[[links]]` and `{{templates}}` too, but none of these. */
const ONLY_WIKI_MARKUP = /^[:\s]{0,9}\{\||^==+[^=\n]+==+\s*$|\{\{ ?payoff matrix/im;

/** Enough of a file to tell its kind. */
export const HEAD_LENGTH = 4000;

export function gameFormatOf(path: string): GameFormat | undefined {
  return GAME_FORMATS.get(extname(path).toLowerCase());
}

export function catalogFormatOf(path: string, text = ''): CatalogFormat | undefined {
  const named = CATALOG_FORMATS.get(extname(path).toLowerCase());
  if (named) return named;
  const head = text.slice(0, HEAD_LENGTH).trimStart();
  if (/^msgid ""\r?\nmsgstr "/m.test(head)) return 'po';
  return head.startsWith('<') && /<(?:\w+:)?xliff\s/.test(head) ? 'xliff' : undefined;
}

export function wikiFormatOf(path: string): 'wikitext' | undefined {
  return /\.(?:wiki|wikitext|mediawiki|mw)$/i.test(path) ? 'wikitext' : undefined;
}

export function isMarkdownFile(path: string): boolean {
  return /\.(?:md|mdx|markdown|qmd|rmd)$/i.test(path);
}

export function isWikitext(path: string, text: string): boolean {
  if (wikiFormatOf(path)) return true;
  if (gameFormatOf(path) || /\.html?$/i.test(path)) return false;
  const isGame = /^\s*(?:[NE]FG|\{\s*")|\\begin|```payoff/.test(text.replace(/<math[^<]*/g, ''));
  return !isGame && (isMarkdownFile(path) ? ONLY_WIKI_MARKUP : WIKI_MARKUP).test(text);
}

/** Markdown and wikitext may start with a tag too, so such a start is not enough to call a text XML. */
export function foreignKind(text: string, kind: Message | undefined): Message | undefined {
  return /^\s*<(?!\?xml|[^<>]*\sxmlns)/.test(text.slice(0, HEAD_LENGTH)) ? undefined : kind;
}
