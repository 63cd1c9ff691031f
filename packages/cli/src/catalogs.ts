import type { Call, ExitStatus } from './command.ts';
import type { CatalogFormat } from './formats.ts';
import type { RawInput } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { formatIssue, note, printExactly } from './print.ts';
import { diskWorkspace } from './workspace.ts';
import { requireArticles } from './wrong-kind.ts';

export function catalogExporter(
  format: CatalogFormat,
): (path: string, call: Call) => Promise<ExitStatus> {
  return async (path, call) => {
    await requireArticles([path]);
    const { exportArticle } = await import('@payoffwiki/authoring/internal');
    const request = { subject: path, format, language: fileLanguageOf(call), word: call.word };
    await deliver((await exportArticle(await diskWorkspace(), request)).text, call);
    return 0;
  };
}

export async function importTranslation(
  { file, bytes }: RawInput,
  format: CatalogFormat,
  call: Call,
): Promise<ExitStatus> {
  const { importCatalog } = await import('@payoffwiki/authoring/internal');
  const { writeChange } = await import('@payoffwiki/authoring/internal/node');
  const out = call.value('out') === '-' ? undefined : call.value('out');
  const options = { format, path: file, out, force: call.has('force') };
  const result = await writeChange((workspace) => importCatalog(workspace, bytes, options));
  for (const issue of result.issues) note(`${formatIssue(issue, call.language)}\n\n`);
  // Not through `print`, which would add a line end that the article may lack.
  if (out === undefined) printExactly(result.text);
  else note(call.word({ key: 'report.imported', values: { count: result.changed, path: out } }));
  return result.issues.length > 0 ? 1 : 0;
}
