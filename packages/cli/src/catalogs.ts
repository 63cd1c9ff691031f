import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError, type Call, type ExitStatus } from './command.ts';
import { reportFailure } from './failure.ts';
import { catalogFormatOf, type CatalogFormat } from './formats.ts';
import { readRawInput, type RawInput } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { formatIssue, note, printExactly } from './print.ts';
import { diskWorkspace } from './workspace.ts';
import { requireArticles } from './wrong-kind.ts';

interface CatalogRequest {
  readonly subject: string;
  readonly format: CatalogFormat;
  readonly language: string | undefined;
  readonly word: Call['word'];
}

export function catalogExporter(
  format: CatalogFormat,
): (path: string, call: Call) => Promise<ExitStatus> {
  return async (path, call) => {
    await requireArticles([path]);
    const { exportArticle } = await import('@payoffwiki/authoring/internal');
    const request: CatalogRequest = {
      subject: path,
      format,
      language: fileLanguageOf(call),
      word: call.word,
    };
    if (isFolder(path)) return exportFolder(request, call);
    await deliver((await exportArticle(await diskWorkspace(), request)).text, call);
    return 0;
  };
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function outFolder(call: Call): string {
  const out = call.value('out');
  if (out === undefined || out === '-') throw new UsageError({ key: 'usage.folderNeedsOut' });
  return out;
}

async function exportFolder(request: CatalogRequest, call: Call): Promise<ExitStatus> {
  const { exportArticle } = await import('@payoffwiki/authoring/internal');
  const { writeChange } = await import('@payoffwiki/authoring/internal/node');
  const out = outFolder(call);
  const { edits } = await writeChange(async (workspace) => {
    const result = await exportArticle(workspace, { ...request, out });
    const taken = result.edits.find(({ before }) => before !== undefined);
    if (taken && !call.has('force'))
      throw new UsageError({ key: 'output.exists', values: { path: taken.path } });
    return result;
  });
  for (const { path } of edits) note(call.word({ key: 'output.wrote', values: { path } }));
  return 0;
}

/** Each catalog under the folder goes to the article of its name under `--out`. A bad one stops no other. */
export async function importFolder(folder: string, call: Call): Promise<ExitStatus> {
  const out = outFolder(call);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => catalogFormatOf(name))
    .sort();
  if (names.length === 0)
    throw new UsageError({ key: 'usage.noCatalogs', values: { path: folder } });
  let status: ExitStatus = 0;
  for (const name of names) {
    const input = await readRawInput(join(folder, name));
    const own = await importTranslation(
      input,
      catalogFormatOf(name)!,
      call,
      articleFor(join(out, name)),
    ).catch((error: unknown) => reportFailure(error, call.language));
    if (own !== 0) status = 1;
  }
  return status;
}

/** The article with a catalog's name. A new one ends in `.md`. */
function articleFor(catalog: string): string {
  const paths = ['.md', '.mdx', '.markdown'].map((ending) => catalog.replace(/\.\w+$/, ending));
  return paths.find((path) => existsSync(path)) ?? paths[0]!;
}

export async function importTranslation(
  { file, bytes }: RawInput,
  format: CatalogFormat,
  call: Call,
  out: string | undefined = call.value('out') === '-' ? undefined : call.value('out'),
): Promise<ExitStatus> {
  const { importCatalog } = await import('@payoffwiki/authoring/internal');
  const { writeChange } = await import('@payoffwiki/authoring/internal/node');
  const options = { format, path: file, out, force: call.has('force') };
  const result = await writeChange((workspace) => importCatalog(workspace, bytes, options));
  for (const issue of result.issues) note(`${formatIssue(issue, call.language)}\n\n`);
  // Not through `print`, which would add a line end that the article may lack.
  if (out === undefined) printExactly(result.text);
  else note(call.word({ key: 'report.imported', values: { count: result.changed, path: out } }));
  return result.issues.length > 0 ? 1 : 0;
}
