import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  CallError,
  ContentError,
  errorAt,
  isLanguageTag,
  parseDocument,
  type Document,
} from '@payoffwiki/check/internal';
import { articleTooLarge, MAX_ARTICLE_BYTES, texChecker } from '@payoffwiki/remark-payoff/internal';
import {
  fromWikitext,
  splitWikitext,
  UnknownLanguage,
  WikitextTooLarge,
  type Imported,
  type Note,
} from '@payoffwiki/wikitext';
import { markdownOf } from './wiki-markdown.ts';
import { suggestClaims } from './wiki-suggestions.ts';

export interface WikiImportOptions {
  /** As messages name the input. */
  readonly file: string;
  /** The page's name, which is its title unless it has another. */
  readonly name: string;
  /** For a page that holds a source and its translation. */
  readonly languages?: readonly [string, string] | undefined;
  readonly language?: string | undefined;
  readonly wiki?: string | undefined;
  /** Where a page will be written, if anywhere. Links to its neighbours there become relative. */
  readonly pathOf: (language: string) => string | undefined;
}

export interface WikiImport extends Pick<Imported, 'converted' | 'tally' | 'notes'> {
  readonly pages: readonly { readonly path: string | undefined; readonly text: string }[];
}

/** Parsing the Markdown again takes far more memory than making it, so a longer page waits for `check`. */
const LONGEST_RECHECKED = 500_000;

/** Markdown from wikitext. It writes no file. */
export async function importWikitext(
  text: string,
  options: WikiImportOptions,
): Promise<WikiImport> {
  const { file, name, pathOf } = options;
  checkSize(text, file);
  const imported = await convert(text, options);
  const [source] = imported.pages;
  const notes = [...imported.notes, ...suggestClaims(source!)];
  const pages = imported.pages.map((page) => ({
    path: pathOf(page.language),
    text: markdownOf(page, name, page === source ? undefined : source),
  }));
  for (const page of pages) checkSize(page.text, file);
  let checked: Document | undefined;
  for (const [at, page] of text.length <= LONGEST_RECHECKED ? pages.entries() : []) {
    checked = parseDocument(file, page.text, {
      language: imported.pages[at]!.language,
      source: checked,
    });
    for (const note of remainingFaults(checked)) notes.push(note);
  }
  return { pages, converted: imported.converted, tally: imported.tally, notes: notes.sort((a, b) => a.line - b.line) };
}

function checkSize(text: string, file: string): void {
  const bytes = Buffer.byteLength(text);
  if (bytes <= MAX_ARTICLE_BYTES) return;
  throw new ContentError([errorAt(file, 1, 'too-large', articleTooLarge(bytes).message)]);
}

async function convert(
  text: string,
  { file, languages, language, wiki, pathOf }: WikiImportOptions,
): Promise<Imported> {
  const unknown = languages?.find((tag) => !isLanguageTag(tag));
  if (unknown)
    throw new CallError(`"${unknown}" is not a language. Give a tag such as en, es or zh.`);
  const checkTex = texChecker();
  const path = pathOf(languages?.[0] ?? language ?? 'en');
  const options = {
    wiki: wiki?.replace(/(?<![/=])$/, '/'),
    checkTex: (tex: string, display: boolean) =>
      checkTex(tex, display)?.message.replace(/^.*cannot be typeset\. /s, ''),
    localLink: (page: string) => (path === undefined ? undefined : neighbour(dirname(path), page)),
  };
  try {
    return languages
      ? await splitWikitext(text, { ...options, languages })
      : fromWikitext(text, { ...options, language: language ?? guessLanguage(text) });
  } catch (error) {
    if (error instanceof WikitextTooLarge)
      throw new ContentError([errorAt(file, error.line, 'too-large', error.message)]);
    throw error instanceof UnknownLanguage ? new CallError(error.message) : error;
  }
}

/** It picks the wiki that links lead to and the Chinese variant, and makes `58,30` doubtful. */
function guessLanguage(text: string): string {
  const count = (pattern: RegExp) => text.slice(0, 20_000).match(pattern)?.length ?? 0;
  const english = count(/ (?:the|of|and|is|to|in|that)(?= )/g);
  if (count(/\p{sc=Han}/gu) > Math.min(count(/[a-z]+/gi), 10 + 10 * english)) return 'zh';
  return count(/ (?:el|los|las|del|es|una|que|por|para)(?= )/g) > 2 + english ? 'es' : 'en';
}

function neighbour(folder: string, page: string): string | undefined {
  if (page.length > 60 || !/^[\p{L}\p{N}][\p{L}\p{N} _'-]*$/u.test(page)) return undefined;
  const names = [page.replace(/[ _]/g, '-').toLowerCase(), page.replaceAll(' ', '_'), page];
  const found = names.find((name) => existsSync(join(folder, `${name}.md`)));
  return found && `./${found.replaceAll(' ', '%20')}.md`;
}

/** The import's own output is checked, so that no fault in it waits for a later build. */
function remainingFaults({ diagnostics, language }: Document): Note[] {
  const tooLarge = diagnostics.filter(({ rule }) => rule === 'too-large');
  if (tooLarge.length > 0)
    throw new ContentError(tooLarge.map((fault) => ({ ...fault, line: 1, column: 1 })));
  return diagnostics.map(({ line, rule, message }) => ({
    kind: 'undecided',
    line: 1,
    message: `Line ${line} of the ${language} page has a ${rule}: ${message}`,
  }));
}
