import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FileIssue } from '@payoffwiki/messages';
import type { Article, Wiki } from '@payoffwiki/workspace';
import type { ArticleInWiki, ArticleReport, JudgeBibliography, ReportStore } from '../report.ts';
import { digest, hashFiles } from './digests.ts';
import { writeWhole } from './write-whole.ts';

/**
 * A report must not outlive the code that gave it. This file is built into one bundle with that
 * code, and names the bundle's other parts by the hashes of their contents.
 */
const CHECKER = [import.meta.url, import.meta.resolve('@payoffwiki/messages')].map((url) =>
  fileURLToPath(url),
);

/** The entry for the BibTeX files. No article has this slug. */
const BIBLIOGRAPHY = '/';

type Entries = Map<string, readonly [key: string, report: ArticleReport]>;

/** Keeps reports between runs, in one file for each wiki. Those of lone files go to `others`. */
export class DiskCache implements ReportStore {
  readonly #caches = new Map<Wiki, WikiCache>();
  readonly #others: ReportStore;

  constructor(others: ReportStore) {
    this.#others = others;
  }

  get({ wiki, article }: ArticleInWiki): ArticleReport | undefined {
    if (wiki.languages.length === 0) return this.#others.get({ wiki, article });
    return this.#cacheOf(wiki).get(article);
  }

  set({ wiki, article }: ArticleInWiki, report: ArticleReport): void {
    if (wiki.languages.length === 0) this.#others.set({ wiki, article }, report);
    else this.#cacheOf(wiki).set(article, report);
  }

  bibliographyIssues(wiki: Wiki, judge: JudgeBibliography): Promise<readonly FileIssue[]> {
    return this.#cacheOf(wiki).bibliographyIssues(judge);
  }

  save(): void {
    for (const cache of this.#caches.values()) cache.save();
  }

  #cacheOf(wiki: Wiki): WikiCache {
    if (!this.#caches.has(wiki)) this.#caches.set(wiki, new WikiCache(wiki));
    return this.#caches.get(wiki)!;
  }
}

/** Goes by the bytes of the files and never by their dates, so a cached report equals a fresh one. */
class WikiCache {
  readonly #wiki: Wiki;
  readonly #path: string;
  readonly #sharedKey: string;
  readonly #entries: Entries;
  readonly #keys = new Map<Article, string>();
  readonly #fresh = new Set<Article>();
  /** Articles that were first hashed after another had read them, and may have been saved in between. */
  readonly #hashedLate = new Set<Article>();

  constructor(wiki: Wiki) {
    const name = `${digest(`${resolve(wiki.folder)}\0${wiki.folder}`)}.json`;
    this.#wiki = wiki;
    this.#path = join(cacheFolder(), name);
    this.#sharedKey = this.#hashShared();
    this.#entries = readEntries(this.#path);
  }

  get(article: Article): ArticleReport | undefined {
    const [key, report] = this.#entries.get(article.slug) ?? [];
    return key === this.#keyOf(article, report) ? report : undefined;
  }

  set(article: Article, report: ArticleReport): void {
    for (const lender of this.#lendersOf(report)) {
      if (lender && !this.#keys.has(lender)) this.#hashedLate.add(lender);
    }
    this.#entries.set(article.slug, [this.#keyOf(article, report), report]);
    this.#fresh.add(article);
  }

  async bibliographyIssues(judge: JudgeBibliography): Promise<readonly FileIssue[]> {
    const [key, report] = this.#entries.get(BIBLIOGRAPHY) ?? [];
    if (key === this.#sharedKey) return report![0]!.issues;
    const issues = await judge();
    this.#entries.set(BIBLIOGRAPHY, [
      this.#sharedKey,
      [{ path: '', games: 0, claims: 0, links: [], issues }],
    ]);
    return issues;
  }

  /** A file that was saved during the check must not be stored under its old key. */
  save(): void {
    if (this.#fresh.size === 0 || this.#hashShared() !== this.#sharedKey) return;
    const verdicts = new Map<Article, boolean>();
    const isUnchanged = (article: Article): boolean => {
      if (!verdicts.has(article))
        verdicts.set(article, this.#hash(article) === this.#keys.get(article));
      return verdicts.get(article)! && !this.#hashedLate.has(article);
    };
    for (const article of this.#fresh) {
      const [, report] = this.#entries.get(article.slug)!;
      const read = [article, ...this.#lendersOf(report).filter((lender) => lender !== undefined)];
      // The report stays under no key, so that the next run knows which lenders to hash first.
      if (!read.every(isUnchanged)) this.#entries.set(article.slug, ['', report]);
    }
    const body = JSON.stringify(
      [...this.#entries].filter(([slug]) => slug === BIBLIOGRAPHY || this.#wiki.article(slug)),
    );
    try {
      writeWhole(this.#path, `${digest(body)}\n${body}`);
    } catch {
      // A cache that cannot be written only makes the next run slower.
    }
  }

  /** Of the article's own files, and of the articles that its report took games from. */
  #keyOf(article: Article, report: ArticleReport | undefined): string {
    const keys = [article, ...this.#lendersOf(report)].map((each) => {
      if (each && !this.#keys.has(each)) this.#keys.set(each, this.#hash(each));
      return each && this.#keys.get(each);
    });
    return keys.join();
  }

  /** Undefined for one that is missing. */
  #lendersOf(report: ArticleReport | undefined): (Article | undefined)[] {
    return report?.[0]?.lenders?.map((slug) => this.#wiki.article(slug)) ?? [];
  }

  #hash(article: Article): string {
    return hashFiles(this.#sharedKey, this.#wiki.inputsOf(article));
  }

  #hashShared(): string {
    const { budget, sharedInputs } = this.#wiki;
    return hashFiles(`${process.versions['icu']} ${budget}`, [...CHECKER, ...sharedInputs]);
  }
}

function cacheFolder(): string {
  const { PAYOFF_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return (
    PAYOFF_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'payoff')
  );
}

/** The first line is a digest of the rest, so any damage reads as an empty cache. */
function readEntries(path: string): Entries {
  try {
    const bytes = readFileSync(path);
    const cut = bytes.indexOf('\n');
    const body = bytes.subarray(cut + 1);
    if (bytes.toString('latin1', 0, cut) !== digest(body)) return new Map();
    return new Map(JSON.parse(body.toString()));
  } catch {
    return new Map();
  }
}
