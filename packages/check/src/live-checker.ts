import type { FileIssue } from '@payoffwiki/messages';
import type { Located, Page, Wiki, Workspace } from '@payoffwiki/workspace';
import { checkArticle } from './check-article.ts';
import { Checker } from './checker.ts';
import { MemoryStore } from './memory-store.ts';
import type { ArticleInWiki, ArticleReport } from './report.ts';

/** A list of contents may link to every article, and its own issues should not wait for them all. */
const LINKED_AT_ONCE = 20;
/** A link needs only the anchors of its target, so no claim there is worth a search. */
const NO_SEARCH = 1;

export interface LiveVerdict {
  readonly issues: readonly FileIssue[];
  /** False while some linked articles are unread. Each further call reads more of them. */
  readonly isComplete: boolean;
}

interface Kept {
  readonly stamp: string;
  readonly pages: readonly Page[];
  readonly report: ArticleReport;
}

/** Checks the articles that someone is editing, and keeps their pages for the editor's questions. */
export class LiveChecker {
  readonly #workspace: Workspace;
  /** By the path of an article's first file. */
  readonly #kept = new Map<string, Kept>();
  readonly #linked: MemoryStore;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#linked = new MemoryStore(workspace);
  }

  pageOf(located: Located): Page {
    return this.#judge(located).pages.find(({ path }) => path === located.file.path)!;
  }

  /** The issues of an article in all its languages, and those of its wiki's own files. */
  async articleVerdict({ wiki, article }: ArticleInWiki): Promise<LiveVerdict> {
    const { report } = this.#judge({ wiki, article });
    let unread = 0;
    const get = (other: ArticleInWiki): ArticleReport => {
      if (other.article === article) return report;
      const known = this.#linked.get(other);
      if (known) return known;
      if (++unread > LINKED_AT_ONCE) return withoutAnchors(other);
      const read = checkArticle(other.wiki.read(other.article, NO_SEARCH));
      this.#linked.set(other, read);
      return read;
    };
    const pages = article.files.map((file) => ({ wiki, article, file }));
    const checker = new Checker(this.#workspace, { get, set() {} });
    const { issues } = await checker.verdict({ pages, gameFiles: [], issues: [] });
    return { issues, isComplete: unread <= LINKED_AT_ONCE };
  }

  /** The file is an editor's buffer, so its encoding need not be guessed. */
  async gameVerdict(path: string): Promise<LiveVerdict> {
    const selection = { pages: [], gameFiles: [path], issues: [] };
    const { issues } = await new Checker(this.#workspace).verdict(selection, 'utf-8');
    return { issues, isComplete: true };
  }

  async sharedVerdict(wiki: Wiki): Promise<LiveVerdict> {
    return { issues: await new Checker(this.#workspace).sharedIssues(wiki), isComplete: true };
  }

  /** Frees the pages of the articles that have no file among these. */
  keepOnly(isOpen: (path: string) => boolean): void {
    for (const [key, { pages }] of this.#kept) {
      if (!pages.some(({ path }) => isOpen(path))) this.#kept.delete(key);
    }
  }

  #judge({ wiki, article }: ArticleInWiki): Kept {
    const key = article.files[0]!.path;
    const stampOf = (report: ArticleReport): string =>
      this.#workspace.stampOf(wiki, article, report[0]!.lenders);
    const kept = this.#kept.get(key);
    if (kept && kept.stamp === stampOf(kept.report)) return kept;
    const pages = wiki.read(article, wiki.budget, kept?.pages);
    const report = checkArticle(pages);
    this.#kept.set(key, { stamp: stampOf(report), pages, report });
    return this.#kept.get(key)!;
  }
}

function withoutAnchors({ article }: ArticleInWiki): ArticleReport {
  return article.files.map(({ path }) => ({ path, games: 0, claims: 0, issues: [], links: [] }));
}
