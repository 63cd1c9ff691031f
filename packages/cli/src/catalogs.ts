import { extname } from 'node:path';
import type { CatalogFormat } from '@payoffwiki/authoring/internal';
import type { Call, ExitStatus } from './command.ts';
import { type Input } from './input.ts';
import { fileLanguageOf } from './language.ts';
import { deliver } from './output.ts';
import { formatDiagnostic, note, printExactly } from './print.ts';

const FORMAT_BY_EXTENSION = new Map<string, CatalogFormat>([
  ['.po', 'po'],
  ['.pot', 'po'],
  ['.xlf', 'xliff'],
  ['.xliff', 'xliff'],
]);

export function catalogFormatOf(path: string, text = ''): CatalogFormat | undefined {
  const named = FORMAT_BY_EXTENSION.get(extname(path).toLowerCase());
  if (named) return named;
  const head = text.slice(0, 4000).trimStart();
  if (/^msgid ""\r?\nmsgstr "/m.test(head)) return 'po';
  return head.startsWith('<') && /<(?:\w+:)?xliff\s/.test(head) ? 'xliff' : undefined;
}

export function catalogExporter(
  format: CatalogFormat,
): (path: string, call: Call) => Promise<ExitStatus> {
  return async (path, call) => {
    const { exportCatalog } = await import('@payoffwiki/authoring/internal');
    await deliver(exportCatalog(path, format, fileLanguageOf(call)), call);
    return 0;
  };
}

export async function importTranslation({ file, text }: Input, call: Call): Promise<ExitStatus> {
  const { importCatalog } = await import('@payoffwiki/authoring/internal');
  const out = call.value('out') === '-' ? undefined : call.value('out');
  const format = catalogFormatOf(file, text)!;
  const result = importCatalog(text, { format, path: file, out, force: call.has('force') });
  for (const diagnostic of result.diagnostics) note(`${formatDiagnostic(diagnostic)}\n\n`);
  // Not through `print`, which would add a line end that the article may lack.
  if (out === undefined) printExactly(result.text);
  else note(call.word({ key: 'report.imported', values: { count: result.changed, path: out } }));
  return result.diagnostics.length > 0 ? 1 : 0;
}
