import type { Workspace } from '@payoffwiki/workspace';
import type { ArticleInWiki, ArticleReport, ReportStore } from './report.ts';

/** Trusts a report until the workspace is told of a change that affects it. */
export class MemoryStore implements ReportStore {
  readonly #workspace: Workspace;
  /** By the path of an article's first file. */
  readonly #entries = new Map<string, { stamp: string; report: ArticleReport }>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get({ wiki, article }: ArticleInWiki): ArticleReport | undefined {
    const entry = this.#entries.get(article.files[0]!.path);
    const stamp = entry && this.#workspace.stampOf(wiki, article, entry.report[0]!.lenders);
    return entry && entry.stamp === stamp ? entry.report : undefined;
  }

  set({ wiki, article }: ArticleInWiki, report: ArticleReport): void {
    const stamp = this.#workspace.stampOf(wiki, article, report[0]!.lenders);
    this.#entries.set(article.files[0]!.path, { stamp, report });
  }
}
