import {
  aboutFile,
  CallError,
  ContentError,
  inFile,
  Lines,
  type Message,
} from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import { examine } from '@payoffwiki/remark-payoff/internal';
import { Detector } from '@payoffwiki/translation/internal/detector';
import {
  fromWikitext,
  splitWikitext,
  UnknownLanguage,
  WikitextTooLarge,
} from '@payoffwiki/wikitext';
import type { Imported } from '@payoffwiki/wikitext';
import { parseDocument, type Document, type Files } from '@payoffwiki/workspace';
import { dirname, join } from 'pathe';
import { requireLanguage } from '../language.ts';
import { markdownOf } from './wiki-markdown.ts';
import { suggestClaims, type Note } from './wiki-suggestions.ts';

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

export interface WikiImport extends Pick<Imported, 'tally'> {
  readonly notes: readonly Note[];
  readonly pages: readonly { readonly path: string | undefined; readonly text: string }[];
}

/** Parsing the Markdown again takes far more memory than making it, so a longer page waits for `check`. */
const LONGEST_RECHECKED = 500_000;
/** Templates, formulas, tags and addresses, whose words are in no language. */
const MARKUP = /\{\{[^{}]*\}\}|<math[^<]*|<[^<>]*>|https?:\S+/g;

/** Markdown from wikitext. It writes no file. */
export async function importWikitext(
  files: Files,
  text: string,
  options: WikiImportOptions,
): Promise<WikiImport> {
  const { file, name, pathOf } = options;
  checkSize(text, file);
  const imported = await convert(files, text, options);
  const [source] = imported.pages;
  const notes: Note[] = [...imported.notes, ...suggestClaims(source!)];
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
  return { pages, tally: imported.tally, notes: notes.sort((a, b) => a.line - b.line) };
}

function checkSize(text: string, file: string): void {
  if (new TextEncoder().encode(text).length <= LIMITS.articleBytes) return;
  // The parser refuses such a text at once, and says why.
  throw new ContentError(parseDocument(file, text).issues);
}

async function convert(
  files: Files,
  text: string,
  { file, languages, language, wiki, pathOf }: WikiImportOptions,
): Promise<Imported> {
  languages?.forEach(requireLanguage);
  const path = pathOf(languages?.[0] ?? language ?? 'en');
  const options = {
    wiki: wiki?.replace(/(?<![/=])$/, '/'),
    checkTex,
    localLink: (page: string) =>
      path === undefined ? undefined : neighbour(files, dirname(path), page),
  };
  try {
    return languages
      ? await splitWikitext(text, { ...options, languages })
      : fromWikitext(text, { ...options, language: language ?? guessLanguage(text) });
  } catch (error) {
    if (error instanceof UnknownLanguage) throw new CallError(error.reason);
    if (!(error instanceof WikitextTooLarge)) throw error;
    const range = new Lines(text).rangeOf(error.line);
    throw new ContentError(
      inFile([{ rule: 'too-large', message: error.reason, ...range }], file, text),
    );
  }
}

function checkTex(value: string, isDisplayed: boolean): Message | undefined {
  const formula = { type: isDisplayed ? 'math' : 'inlineMath', value } as const;
  return examine({ type: 'root', children: [formula] }, value).issues[0]?.message;
}

/** It picks the wiki that links lead to and the Chinese variant, and makes `58,30` doubtful. */
function guessLanguage(text: string): string {
  const prose = text.slice(0, 20_000).replace(MARKUP, ' ');
  const language = new Detector().languageOf(prose);
  return language === 'und' ? 'en' : language;
}

function neighbour(files: Files, folder: string, page: string): string | undefined {
  if (page.length > 60 || !/^[\p{L}\p{N}][\p{L}\p{N} _'-]*$/u.test(page)) return undefined;
  const names = [page.replace(/[ _]/g, '-').toLowerCase(), page.replaceAll(' ', '_'), page];
  const found = names.find((name) => files.stat(join(folder, `${name}.md`)));
  return found && `./${found.replaceAll(' ', '%20')}.md`;
}

/** The import's own output is checked, so that no fault in it waits for a later build. */
function remainingFaults({ issues, language, path }: Document): Note[] {
  const tooLarge = issues.filter(({ rule }) => rule === 'too-large');
  if (tooLarge.length > 0)
    throw new ContentError(tooLarge.map(({ rule, message }) => aboutFile(path, rule, message)));
  return issues.map(({ line, rule, message }) => ({
    kind: 'undecided',
    line: 1,
    reason: { key: 'convert.remainingFault', values: { line, language, rule, message } },
  }));
}
