// What `export --to markdown`, `export --to html` and `sheet` share.
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { handoutsOnDisk } from '@payoffwiki/authoring/internal/node';
import { noteLines } from './account.ts';
import { isFolder } from './catalogs.ts';
import { budgetOf, UsageError, type Call, type ExitStatus } from './command.ts';
import { isMarkdownFile } from './formats.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { note } from './print.ts';
import { requireArticles } from './wrong-kind.ts';

type Request = Parameters<typeof handoutsOnDisk>[0];
type Handouts = Awaited<ReturnType<typeof handoutsOnDisk>>;

export function lessonExporter(
  format: 'markdown' | 'html',
): (subject: string, call: Call) => Promise<ExitStatus> {
  return async (subject, call) => {
    const out = call.value('out') === '-' ? undefined : call.value('out');
    const request = { format, subject, out, language: fileLanguageOf(call) };
    const namesFolder = out !== undefined && (isFolder(out) || /[\\/]$/.test(out));
    if (format === 'markdown' || isFolder(subject) || namesFolder)
      return writeFolder(request, call);
    const { files, notes } = await make(request, () => out, call);
    await deliver(files[0]!.content as string, call);
    printNotes(notes, call);
    return 0;
  };
}

/** Nothing is written if one of the files may not be. */
export async function writeFolder(request: Request, call: Call): Promise<ExitStatus> {
  const out = call.value('out');
  if (out === undefined || out === '-') throw new UsageError({ key: 'handout.needsOut' });
  if (!isFolder(out) && (isMarkdownFile(out) || lstatSync(out, { throwIfNoEntry: false })))
    throw new UsageError({ key: 'handout.outIsFile', values: { path: out } });
  const { files, notes } = await make(request, (name) => join(out, name), call);
  const due = files
    .map((file) => ({ ...file, path: join(out, file.name) }))
    .filter((file) => !isCopied(file));
  for (const { path } of due) {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new UsageError({ key: 'output.notPlainFile', values: { path } });
    if (existing && !call.has('force'))
      throw new UsageError({ key: 'output.existsInFolder', values: { path } });
  }
  const { writeWhole } = await import('@payoffwiki/check/internal/node');
  for (const { path, content } of due) writeWhole(path, content);
  printNotes(notes, call);
  note(call.word({ key: 'handout.wrote', values: { count: due.length, path: out } }));
  return 0;
}

/** Two articles that are exported one after the other may share a picture. */
function isCopied({
  path,
  content,
  isCopy,
}: Handouts['files'][number] & { path: string }): boolean {
  if (!isCopy || !statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return readFileSync(path).equals(content as Uint8Array);
}

async function make(
  request: Request,
  pathOf: (name: string) => string | undefined,
  call: Call,
): Promise<Handouts> {
  await requireArticles([request.subject]);
  const { handoutsOnDisk } = await import('@payoffwiki/authoring/internal/node');
  return handoutsOnDisk(request, { pathOf, budget: budgetOf(call) });
}

function printNotes(notes: Handouts['notes'], call: Call): void {
  for (const file of new Set(notes.map((each) => each.file))) {
    const own = notes.filter((each) => each.file === file).sort((a, b) => a.line - b.line);
    for (const line of noteLines(own, file, call)) note(line);
  }
}
