import type { FileIssue, Place } from '@payoffwiki/messages';
import type { Article, Link, Wiki } from '@payoffwiki/workspace';
import type { Coverage } from './coverage.ts';

/** What checking one file found. It depends on no other article but its `lenders`, so it can be kept. */
export interface FileReport {
  readonly path: string;
  /** For a translation, the path of what it was translated from. */
  readonly origin?: string | undefined;
  readonly games: number;
  readonly claims: number;
  readonly issues: readonly FileIssue[];
  readonly links: readonly (Link & Place)[];
  /** On the source's report: the articles that any file of this one looked for a game or a number in. */
  readonly lenders?: readonly string[];
  /** Absent for a game file, and when the file could not be read. */
  readonly coverage?: Coverage;
  readonly isDraft?: boolean;
  /** Every anchor that lands on this page. Absent when the file could not be read. */
  readonly anchors?: readonly string[];
}

/** One for each file. The source is first. */
export type ArticleReport = readonly FileReport[];

export interface ArticleInWiki {
  readonly wiki: Wiki;
  readonly article: Article;
}

export type JudgeBibliography = () => Promise<readonly FileIssue[]>;

/** Keeps each article's report for as long as the files that it came from stay the same. */
export interface ReportStore {
  get(article: ArticleInWiki): ArticleReport | undefined;
  set(article: ArticleInWiki, report: ArticleReport): void;
  /** Gives what `judge` gave for the same BibTeX files before, which saves loading their parser. */
  bibliographyIssues?(wiki: Wiki, judge: JudgeBibliography): Promise<readonly FileIssue[]>;
}
