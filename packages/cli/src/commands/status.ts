import { builtInLanguage, diagnosticOf, SITE_STRINGS, type Value } from '@payoffwiki/messages';
import { widthOf } from '@payoffwiki/render/internal';
import type { Wiki, WikiStatus } from '@payoffwiki/workspace';
import { defaultFolder, type Call, type Command } from '../command.ts';
import { describeCounts } from '../counts.ts';
import { formatDiagnostic, inert, note, print, printJson } from '../print.ts';
import { diskWorkspace } from '../workspace.ts';

type ArticleStatus = WikiStatus['articles'][number];
type TranslationStatus = ArticleStatus['translations'][number];
type ParagraphStatus = TranslationStatus['paragraphs'][number];

const LISTED = ['stale', 'missing', 'extra', 'wrong'] as const;

export const command: Command = {
  summary: { key: 'help.status' },
  operands: ['[DIR]'],
  flags: { json: { help: { key: 'flag.statusJson' } } },
  async run(call) {
    const { statusOf } = await import('@payoffwiki/workspace');
    const wiki = (await diskWorkspace()).open(call.operands[0] ?? defaultFolder());
    const { languages, articles, issues } = statusOf(wiki);
    const diagnostics = issues.map((issue) => diagnosticOf(issue, call.language));
    const strings = await stringsStatus(wiki);
    if (call.has('json')) printJson({ languages, articles, strings, diagnostics });
    else {
      print(inert(articles.map((article) => describeArticle(article, call)).join('\n\n')));
      for (const { file: path, done, total } of strings) {
        print(inert(`\n${call.word({ key: 'state.strings', values: { path, done, total } })}`));
      }
      for (const diagnostic of diagnostics) note(`\n${formatDiagnostic(diagnostic)}`);
    }
    return diagnostics.length > 0 ? 1 : 0;
  },
};

/** For each language whose strings are not built in. */
async function stringsStatus(
  wiki: Wiki,
): Promise<{ language: string; file: string; done: number; total: number }[]> {
  const { stringsFor } = await import('@payoffwiki/render');
  const { stringsProgress } = await import('@payoffwiki/workspace');
  const english = { site: SITE_STRINGS.en, games: stringsFor('en') };
  return wiki.languages
    .filter((language) => !builtInLanguage(language))
    .map((language) => {
      const { total, left } = stringsProgress(wiki.stringsOf(language).value, english);
      return {
        language,
        file: wiki.pathOf(`${language}/strings.json`),
        done: total - left.length,
        total,
      };
    });
}

function describeArticle({ slug, source, translations }: ArticleStatus, call: Call): string {
  const lines = translations.flatMap((translation) => [
    `  ${translation.language}: ${call.word(summaryOf(translation))}`,
    ...paragraphLines(translation, source.file, call),
  ]);
  const values = { slug, language: source.language };
  return [
    call.word({ key: source.file ? 'state.article' : 'state.sourceGone', values }),
    ...lines,
  ].join('\n');
}

function summaryOf({ file, counts, paragraphs }: TranslationStatus): Value {
  const values = { counts: describeCounts(counts) };
  if (file === null) return { key: 'state.noFile', values };
  const count = paragraphs.filter(({ machine }) => machine).length;
  return count > 0 ? { key: 'state.byMachine', values: { ...values, count } } : values.counts;
}

/** A line for each paragraph that needs work, with the places in one column. */
function paragraphLines(
  { file, paragraphs }: TranslationStatus,
  sourceFile: string | null,
  call: Call,
): string[] {
  if (file === null) return [];
  const labels = new Map<string, string>(
    LISTED.map((state) => [state, call.word({ key: `state.${state}` })]),
  );
  // A Chinese character takes two columns.
  const width = Math.max(...[...labels.values()].map((label) => widthOf(label)));
  return paragraphs.flatMap((paragraph) => {
    const label = labels.get(paragraph.wrong ? 'wrong' : paragraph.state);
    if (label === undefined) return [];
    const padding = ' '.repeat(width - widthOf(label));
    return `    ${label}${padding} ${placeOf(paragraph, file, sourceFile)}`;
  });
}

function placeOf(
  { source, translation }: ParagraphStatus,
  file: string,
  sourceFile: string | null,
): string {
  return translation ? `${file}:${translation[0]}` : `${sourceFile}:${source![0]}`;
}
