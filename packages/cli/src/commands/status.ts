import type { ArticleStatus, ParagraphStatus, TranslationStatus } from '@payoffwiki/check/internal';
import { defaultFolder, type Command } from '../command.ts';
import { describeCounts } from '../counts.ts';
import { formatDiagnostic, inert, note, print, printJson } from '../print.ts';

export const command: Command = {
  summary: { key: 'help.status' },
  operands: ['[DIR]'],
  flags: { json: { help: { key: 'flag.statusJson' } } },
  async run(call) {
    const { status } = await import('@payoffwiki/check/internal');
    const result = status(call.operands[0] ?? defaultFolder());
    const { articles, diagnostics } = result;
    if (call.has('json')) printJson(result);
    else {
      print(inert(articles.map(describeArticle).join('\n\n')));
      for (const diagnostic of diagnostics) note(`\n${formatDiagnostic(diagnostic)}`);
    }
    return diagnostics.length > 0 ? 1 : 0;
  },
};

function describeArticle({ slug, source, translations }: ArticleStatus): string {
  const lines = translations.map((translation) => describeTranslation(translation, source.file));
  return [`${slug} (source: ${source.language})`, ...lines].join('\n');
}

function describeTranslation(translation: TranslationStatus, sourceFile: string): string {
  const { language, file, counts, paragraphs } = translation;
  if (file === null) return `  ${language}: no file, ${describeCounts(counts)}`;
  const machine = paragraphs.filter((paragraph) => paragraph.machine).length;
  const summary = describeCounts(counts) + (machine > 0 ? ` (${machine} by machine)` : '');
  const details = paragraphs
    .filter(({ state }) => state !== 'current' && state !== 'unaccepted')
    .map((paragraph) => `    ${paragraph.state.padEnd(7)} ${placeOf(paragraph, file, sourceFile)}`);
  return [`  ${language}: ${summary}`, ...details].join('\n');
}

function placeOf(
  { source, translation }: ParagraphStatus,
  file: string,
  sourceFile: string,
): string {
  return translation ? `${file}:${translation[0]}` : `${sourceFile}:${source![0]}`;
}
