import { Checker } from '@payoffwiki/check/internal';
import { builtInLanguage, ContentError, SITE_STRINGS } from '@payoffwiki/messages';
import { plain } from '@payoffwiki/render/internal';
import { anchoredHeadings, pairStates, readDocument, textbookOf } from '@payoffwiki/workspace';
import type { AnchoredHeading, Article, Located, Page, Selection } from '@payoffwiki/workspace';
import type { Wiki, Workspace } from '@payoffwiki/workspace';
import type { Note, Report } from './handout.ts';

/** A page with all that must be known of it before its tree is changed. */
export interface Lesson {
  readonly page: Page;
  readonly wiki: Wiki;
  /** From the front matter, its own or its source's. */
  readonly title: string | undefined;
  readonly headings: readonly AnchoredHeading[];
  /** How many parts of a translation are not current. */
  readonly behind: Readonly<Record<'missing' | 'stale', number>>;
  readonly gameOptions: { language: string; strings: Readonly<Record<string, string>> | undefined };
  /** A site string in the page's language. */
  readonly say: (key: string, values?: Readonly<Record<string, string | number>>) => string;
  readonly drawTextbook: () => void;
  readonly notes: Note[];
  readonly report: Report;
}

/** Refuses pages with an error. `language` is that of a file which lies in no language folder. */
export async function readLessons(
  workspace: Workspace,
  selection: Selection,
  language: string | undefined,
): Promise<Lesson[]> {
  const checker = new Checker(workspace);
  const read = new Map<Article, Page[]>();
  for (const { wiki, article } of selection.pages) {
    if (!read.has(article)) read.set(article, checker.judge(wiki, article));
  }
  let { issues } = await checker.verdict({ ...selection, gameFiles: [] });
  for (const { wiki, article, file } of selection.pages) {
    if (file.language !== '' || language === undefined) continue;
    const document = readDocument(wiki.files, file.path, { language, context: wiki.context });
    read.set(article, [{ ...read.get(article)![0]!, ...document, source: undefined }]);
    const others = issues.filter(
      (issue) => issue.file !== file.path || issue.rule === 'broken-link',
    );
    issues = [...others, ...document.issues];
  }
  const errors = issues.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new ContentError(errors);
  return Promise.all(
    selection.pages.map((located) => lessonOf(located, read.get(located.article)!)),
  );
}

export function inputsOf(lessons: readonly Lesson[]): string[] {
  const articles = [...new Set(lessons.map(({ wiki }) => wiki))].flatMap((wiki) => wiki.articles);
  return articles.flatMap(({ files }) => files.map(({ path }) => path));
}

async function lessonOf({ wiki, file }: Located, pages: readonly Page[]): Promise<Lesson> {
  const page = pages.find((each) => each.file === file)!;
  const { language, source } = page;
  const { site, games } = wiki.stringsOf(language).value;
  const builtIn = SITE_STRINGS[(builtInLanguage(language) ?? 'en') as keyof typeof SITE_STRINGS];
  const notes: Note[] = [];
  const report: Report = (reason, line = 1) => notes.push({ file: page.path, line, reason });
  const title = page.frontMatter.title ?? source?.frontMatter.title;
  return {
    page,
    wiki,
    title: title && plain({ kind: 'label', text: title }).replace(/\s+/g, ' ').trim(),
    headings: anchoredHeadings(pages)[pages.indexOf(page)]!,
    behind: reportBehind(page, report),
    gameOptions: { language, strings: games },
    say: (key, values = {}) =>
      (site?.[key] ?? builtIn[key]!).replace(/\{(\w+)\}/g, (typed, name: string) =>
        String(values[name] ?? typed),
      ),
    drawTextbook: (await textbookOf(page, wiki)).draw,
    notes,
    report,
  };
}

function reportBehind(page: Page, report: Report): Lesson['behind'] {
  const behind = { missing: 0, stale: 0 };
  if (!page.source) return behind;
  for (const { state, source, translation } of pairStates(page, page.source, page.record)) {
    const line = translation[0]?.line;
    if (state === 'untranslated') report({ key: 'handout.untranslated' }, line);
    if (state === 'stale') report({ key: 'handout.stale' }, line);
    if (state === 'missing') {
      const values = { file: page.source.path, line: source[0]!.line };
      report({ key: 'handout.missing', values }, undefined);
    }
    if (state === 'missing' || state === 'stale') behind[state]++;
  }
  return behind;
}
