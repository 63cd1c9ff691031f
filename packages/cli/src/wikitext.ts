import { lstatSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import type { WikiImport } from '@payoffwiki/authoring/internal';
import { UsageError, type Call, type ExitStatus, type Flag } from './command.ts';
import { gameFormatOf, gameIn, readInput, type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { count, note } from './print.ts';

export const WIKI_FLAGS: Readonly<Record<string, Flag>> = {
  split: {
    value: 'L,L',
    help: { key: 'flag.split' },
  },
  wiki: {
    value: 'URL',
    help: { key: 'flag.wiki' },
  },
};

const MARKUP = /^[:\s]{0,9}\{\||^==.*==\s*$|\{\{ ?\p{L}|\[\[[^\d\s[.+−"-]|'''|<math|<ref/mu;
const HEADINGS = {
  repaired: 'Repaired',
  'set-aside': 'Set aside',
  undecided: 'Left for you to decide',
};
const LINES_LISTED = 12;

export function wikiFormatOf(path: string): 'wikitext' | undefined {
  return /^\.(?:wiki|wikitext|mediawiki|mw)$/i.test(extname(path)) ? 'wikitext' : undefined;
}

export function isWikitext({ file, text }: Input, call: Call): boolean {
  if (call.has('split') || call.has('wiki') || wikiFormatOf(file)) return true;
  return (
    !gameFormatOf(file) &&
    !/^\s*(?:NFG|\{\s*")|\\begin|```payoff/.test(text.replace(/<math[^<]*/g, '')) &&
    MARKUP.test(text)
  );
}

export async function importWikiPage(input: Input, call: Call): Promise<ExitStatus> {
  const [languages, out, wiki] = [splitOf(call), call.value('out'), call.value('wiki')];
  if (wiki !== undefined && !/^https?:\/\/\S+$/.test(wiki)) {
    throw new UsageError({ key: 'usage.badWiki', values: { text: wiki } });
  }
  if (languages && (out === undefined || out === '-')) {
    throw new UsageError({ key: 'usage.splitNeedsOut' });
  }
  const { importWikitext } = await import('@payoffwiki/authoring/internal');
  const name =
    input.file === '<stdin>' ? 'page' : parse(input.file).name.replace(/^\.+/, '') || 'page';
  const pathOf = (language: string) => (languages ? join(out!, language, `${name}.md`) : out);
  const result = await importWikitext(input.text, {
    file: input.file,
    name,
    languages,
    language: fileLanguageOf(call),
    wiki,
    pathOf,
  });
  if (languages) await writePages(result, call);
  else await deliver(result.pages[0]!.text, call);
  note(accountOf(result, input.file));
  return 0;
}

function splitOf(call: Call): [string, string] | undefined {
  const typed = call.value('split');
  if (typed === undefined) return undefined;
  const tags = typed.split(/[,，]/).map((tag) => tag.trim());
  if (tags.length === 2 && tags.every((tag) => /^[a-z]{2,3}(?:-[a-zA-Z\d]{2,8})*$/.test(tag)))
    return [tags[0]!, tags[1]!];
  throw new UsageError({ key: 'usage.badSplit', values: { text: typed } });
}

/** Neither is written if one may not be. */
async function writePages({ pages }: WikiImport, call: Call): Promise<void> {
  for (const { path } of pages) {
    const existing = lstatSync(path!, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new UsageError({ key: 'output.notPlainFile', values: { path: path! } });
    if (existing && !call.has('force'))
      throw new UsageError({ key: 'output.existsInFolder', values: { path: path! } });
  }
  const { writeWhole } = await import('@payoffwiki/check/internal');
  for (const { path, text } of pages) {
    writeWhole(path!, text);
    note(call.word({ key: 'output.wrote', values: { path: path! } }));
  }
}

function accountOf({ converted, notes }: WikiImport, file: string): string {
  const things = [...converted].map(([thing, amount]) => count(amount, thing));
  const sections = Object.entries(HEADINGS).map(([kind, heading]) => {
    const own = notes.filter((each) => each.kind === kind);
    return own.length === 0
      ? `${heading}: nothing.`
      : [`${heading}:`, ...noteLines(own, file)].join('\n');
  });
  return [`Converted: ${things.join(', ') || 'plain text'}.`, ...sections].join('\n');
}

/** Notes with the same words share a line. */
function noteLines(notes: WikiImport['notes'], file: string): string[] {
  const lines = new Map<string, number[]>();
  for (const { message, line } of notes)
    if (!lines.get(message)?.push(line)) lines.set(message, [line]);
  return [...lines].map(([message, [first, ...others]]) => {
    const more = others.length > LINES_LISTED ? ` and ${others.length - LINES_LISTED} more` : '';
    const also =
      others.length > 0
        ? ` Also ${others.length === 1 ? 'line' : 'lines'} ${others.slice(0, LINES_LISTED).join(', ')}${more}.`
        : '';
    return `  ${file}:${first}: ${message}${also}`.replaceAll('\n', ' ');
  });
}

export async function exportWikiPage(path: string, call: Call): Promise<ExitStatus> {
  const { exportWikitext } = await import('@payoffwiki/authoring/internal');
  const isArticle = /\.(?:md|mdx|markdown)$/i.test(path);
  const language = fileLanguageOf(call);
  const { text, notes } = exportWikitext(
    isArticle ? path : gameIn(readInput(path), language),
    language,
  );
  await deliver(text, call);
  for (const line of noteLines(notes, path)) note(line.trimStart());
  return 0;
}
