import { lstatSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { importWikitext } from '@payoffwiki/authoring/internal';
import { describeAccount, noteLines } from './account.ts';
import { UsageError, type Call, type ExitStatus, type Flag } from './command.ts';
import { isMarkdownFile } from './formats.ts';
import { anyGameIn } from './game.ts';
import { readInput, type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { note } from './print.ts';
import { diskWorkspace } from './workspace.ts';

type WikiImport = Awaited<ReturnType<typeof importWikitext>>;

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
  const { files } = await diskWorkspace();
  const result = await importWikitext(files, input.text, {
    file: input.file,
    name,
    languages,
    language: fileLanguageOf(call),
    wiki,
    pathOf,
  });
  if (languages) await writePages(result, call);
  else await deliver(result.pages[0]!.text, call);
  note(describeAccount(result, input.file, call));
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
  const { writeWhole } = await import('@payoffwiki/check/internal/node');
  for (const { path, text } of pages) {
    writeWhole(path!, text);
    note(call.word({ key: 'output.wrote', values: { path: path! } }));
  }
}

export async function exportWikiPage(path: string, call: Call): Promise<ExitStatus> {
  const { exportArticle } = await import('@payoffwiki/authoring/internal');
  const subject = isMarkdownFile(path) ? path : await anyGameIn(await readInput(path, call), call);
  const request = { format: 'wikitext', subject, language: fileLanguageOf(call) } as const;
  const { text, notes } = await exportArticle(await diskWorkspace(), request);
  await deliver(text, call);
  for (const line of noteLines(notes, path, call)) note(line);
  return 0;
}
