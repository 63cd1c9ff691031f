import type { Call, ExitStatus } from './command.ts';
import type { CatalogFormat } from './formats.ts';
import type { RawInput } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { formatDiagnostic, note, printExactly } from './print.ts';

export function catalogExporter(
  format: CatalogFormat,
): (path: string, call: Call) => Promise<ExitStatus> {
  return async (path, call) => {
    const { exportCatalog } = await import('@payoffwiki/authoring/internal');
    await deliver(exportCatalog(path, format, fileLanguageOf(call)), call);
    return 0;
  };
}

export async function importTranslation(
  { file, bytes }: RawInput,
  format: CatalogFormat,
  call: Call,
): Promise<ExitStatus> {
  const { importCatalog } = await import('@payoffwiki/authoring/internal');
  const out = call.value('out') === '-' ? undefined : call.value('out');
  const { text } = await (await import('@payoffwiki/notation/internal')).decodeText(bytes);
  const result = importCatalog(text, { format, path: file, out, force: call.has('force') });
  for (const diagnostic of result.diagnostics) note(`${formatDiagnostic(diagnostic)}\n\n`);
  // Not through `print`, which would add a line end that the article may lack.
  if (out === undefined) printExactly(result.text);
  else note(call.word({ key: 'report.imported', values: { count: result.changed, path: out } }));
  return result.diagnostics.length > 0 ? 1 : 0;
}
