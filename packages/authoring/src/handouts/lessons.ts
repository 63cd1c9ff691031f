import { Checker } from '@payoffwiki/check/internal';
import { builtInLanguage, ContentError, SITE_STRINGS } from '@payoffwiki/messages';
import { plain } from '@payoffwiki/render/internal';
import { anchoredHeadings, readDocument, textbookOf } from '@payoffwiki/workspace';
import type { AnchoredHeading, Article, Page, Selection } from '@payoffwiki/workspace';
import type { Wiki, Workspace } from '@payoffwiki/workspace';
import { hasGaps, lagOf, typedLineOf, withGapsFilled } from './gaps.ts';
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
  const typed = await readChecked(workspace, selection, language);
  const gapped = typed.map(({ page }) => page).filter(hasGaps);
  if (gapped.length === 0) return Promise.all(typed.map((each) => lessonOf(each, each.page)));
  const selecting = (within: Workspace, paths: readonly string[]): Selection => ({
    ...selection,
    pages: [...new Set(paths)].map((path) => within.locate(path)),
  });
  // An error in a passage that is to be copied must be reported where its author can fix it.
  const sources = gapped.map(({ source }) => source!.path);
  await readChecked(workspace, selecting(workspace, sources), language);
  const filled = withGapsFilled(workspace, gapped);
  const paths = typed.map(({ page }) => page.path);
  const whole = await readChecked(filled, selecting(filled, paths), language);
  return Promise.all(whole.map((each, at) => lessonOf(each, typed[at]!.page)));
}

interface Checked {
  readonly wiki: Wiki;
  readonly page: Page;
  /** All of its article. */
  readonly pages: readonly Page[];
}

async function readChecked(
  workspace: Workspace,
  selection: Selection,
  language: string | undefined,
): Promise<Checked[]> {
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
  return selection.pages.map(({ wiki, article, file }) => {
    const pages = read.get(article)!;
    return { wiki, pages, page: pages.find((each) => each.file === file)! };
  });
}

/** Each once, though a line may have two links, and a sheet is made many times. */
export function notesOf(lessons: readonly Lesson[]): Note[] {
  const all = lessons.flatMap(({ notes }) => notes);
  return [...new Map(all.map((note) => [JSON.stringify(note), note])).values()];
}

export function inputsOf(lessons: readonly Lesson[]): string[] {
  const articles = [...new Set(lessons.map(({ wiki }) => wiki))].flatMap((wiki) => wiki.articles);
  return articles.flatMap(({ files }) => files.map(({ path }) => path));
}

/** `typed` is the page as its file has it, before any gap was filled. */
async function lessonOf({ wiki, page, pages }: Checked, typed: Page): Promise<Lesson> {
  const { language, source } = page;
  const { site, games } = wiki.stringsOf(language).value;
  const builtIn = SITE_STRINGS[(builtInLanguage(language) ?? 'en') as keyof typeof SITE_STRINGS];
  const { behind, notes } = lagOf(typed);
  const report: Report = (reason, line = 1) =>
    notes.push({ file: page.path, line: typedLineOf(line, page.text, typed.text), reason });
  const title = page.frontMatter.title ?? source?.frontMatter.title;
  return {
    page,
    wiki,
    title: title && plain({ kind: 'label', text: title }).replace(/\s+/g, ' ').trim(),
    headings: anchoredHeadings(pages)[pages.indexOf(page)]!,
    behind,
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
