import type { FileIssue } from '@payoffwiki/messages';
import type { Article, Located, Page, Selection, Wiki, Workspace } from '@payoffwiki/workspace';
import { checkArticle } from './check-article.ts';
import { checkGameFile } from './check-game-file.ts';
import type { Coverage } from './coverage.ts';
import { MemoryStore } from './memory-store.ts';
import type { ArticleInWiki, ArticleReport, FileReport, ReportStore } from './report.ts';
import { addressIssues } from './rules/addresses.ts';
import { brokenLinks } from './rules/broken-link.ts';
import { orphanRecords } from './rules/orphan-record.ts';
import { withSeverities } from './severities.ts';

export interface Verdict {
  readonly checked: {
    /** An article counts once, however many languages it is in. */
    readonly articles: number;
    readonly files: number;
    readonly games: number;
    readonly claims: number;
  };
  /** Sorted by file, line and column. */
  readonly issues: readonly FileIssue[];
  /** For each Markdown file that could be read, sorted by file. */
  readonly coverage: readonly ({ readonly file: string } & Coverage)[];
}

/** Runs the rules over a workspace, and judges an article again only when it may have changed. */
export class Checker {
  readonly #workspace: Workspace;
  readonly #store: ReportStore;

  constructor(workspace: Workspace, store: ReportStore = new MemoryStore(workspace)) {
    this.#workspace = workspace;
    this.#store = store;
  }

  /** The articles that were never judged, or that depend on a file which has changed since. */
  unchecked(wiki: Wiki): Article[] {
    return wiki.articles.filter((article) => !this.#store.get({ wiki, article }));
  }

  /** Judges one article. It keeps none of the pages, so the caller may go on to draw them. */
  judge(wiki: Wiki, article: Article): Page[] {
    const pages = wiki.read(article);
    this.#store.set({ wiki, article }, checkArticle(pages));
    return pages;
  }

  /** `encoding` is that of the game files. */
  async verdict({ pages, gameFiles, issues }: Selection, encoding?: string): Promise<Verdict> {
    const reports = new Map<Article, ArticleReport>();
    const reportOn = (located: ArticleInWiki): ArticleReport => {
      if (!reports.has(located.article)) reports.set(located.article, this.reportOn(located));
      return reports.get(located.article)!;
    };
    const games: FileReport[] = [];
    for (const path of gameFiles) games.push(await checkGameFile(this.#workspace, path, encoding));
    const wikis = byWiki(pages);
    const shared = await Promise.all([...wikis.keys()].map((wiki) => this.sharedIssues(wiki)));
    const found = [
      ...issues,
      ...shared.flat(),
      ...games.flatMap((game) => this.#inItsWiki(game)),
      ...[...wikis].flatMap(([wiki, own]) => {
        const links = brokenLinks(own, reportOn, this.#workspace);
        const all = [
          ...orphanRecords(wiki),
          ...addressIssues(wiki, own),
          ...pageIssues(own, reportOn),
          ...links,
        ];
        return withSeverities(all, wiki);
      }),
    ];
    const files = [...pages.map((page) => reportOnFile(page, reportOn(page))), ...games];
    const coverage = files
      .flatMap((report) => (report.coverage ? { file: report.path, ...report.coverage } : []))
      .sort((a, b) => (a.file < b.file ? -1 : 1));
    return { checked: count(pages, files), issues: distinct(found).sort(byPlace), coverage };
  }

  /** What the rules found in one article, apart from its links. */
  reportOn({ wiki, article }: ArticleInWiki): ArticleReport {
    const stored = this.#store.get({ wiki, article });
    if (stored) return stored;
    const report = checkArticle(wiki.read(article));
    this.#store.set({ wiki, article }, report);
    return report;
  }

  /** What is wrong with the files that belong to no article, such as the glossary. */
  async sharedIssues(wiki: Wiki): Promise<FileIssue[]> {
    return [...(await this.#bibliographyIssues(wiki)), ...withSeverities(wiki.issues, wiki)];
  }

  async #bibliographyIssues(wiki: Wiki): Promise<readonly FileIssue[]> {
    const { bibliography } = wiki;
    if (!bibliography) return [];
    const judge = async () => (await bibliography.read()).issues;
    return withSeverities(await (this.#store.bibliographyIssues?.(wiki, judge) ?? judge()), wiki);
  }

  #inItsWiki({ path, issues }: FileReport): readonly FileIssue[] {
    const wiki = this.#workspace.wikiAround(path);
    return wiki ? withSeverities(issues, wiki) : issues;
  }
}

function byWiki(pages: readonly Located[]): Map<Wiki, Located[]> {
  const groups = new Map<Wiki, Located[]>();
  for (const page of pages) {
    if (!groups.has(page.wiki)) groups.set(page.wiki, []);
    groups.get(page.wiki)!.push(page);
  }
  return groups;
}

function reportOnFile({ file }: Located, report: ArticleReport): FileReport {
  return report.find(({ path }) => path === file.path)!;
}

/** A translation inherits its blocks, so the errors of its source are its own too. */
function pageIssues(
  pages: readonly Located[],
  reportOn: (article: ArticleInWiki) => ArticleReport,
): FileIssue[] {
  return pages.flatMap((page) => {
    const report = reportOn(page);
    const inherited = ({ origin }: FileReport): FileIssue[] => {
      const source = report.find(({ path }) => path === origin);
      const errors = source?.issues.filter(({ severity }) => severity === 'error') ?? [];
      return source ? errors.concat(inherited(source)) : [];
    };
    const own = reportOnFile(page, report);
    return own.issues.concat(inherited(own));
  });
}

function count(pages: readonly Located[], files: readonly FileReport[]): Verdict['checked'] {
  return {
    articles: new Set(pages.map(({ article }) => article)).size,
    files: files.length,
    games: files.reduce((sum, { games }) => sum + games, 0),
    claims: files.reduce((sum, { claims }) => sum + claims, 0),
  };
}

/** An issue can be reached twice, as when a source is named beside its translation. */
function distinct(issues: readonly FileIssue[]): FileIssue[] {
  const keyOf = ({ file, start, message }: FileIssue): string =>
    JSON.stringify([file, start, message]);
  return [...new Map(issues.map((issue) => [keyOf(issue), issue])).values()];
}

function byPlace(a: FileIssue, b: FileIssue): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
