import { Checker } from '@payoffwiki/check/internal';
import { sentences, type FileIssue } from '@payoffwiki/messages';
import { MemoryFiles, Workspace, type Page, type Wiki } from '@payoffwiki/workspace';
import type { Setup } from '../jobs.ts';
import { fetchPacked, type PublishedArticle, type Texts } from '../published.ts';

const CONTENT = 'content';

export const pathOf = (name: string): string => `${CONTENT}/${name}`;
export const nameOf = (path: string): string => path.slice(CONTENT.length + 1);

type Report = ReturnType<Checker['reportOn']>;

export interface Checked {
  readonly wiki: Wiki;
  readonly page: Page;
  /** Of every file of the article. */
  readonly issues: readonly FileIssue[];
}

/**
 * The wiki as far as one article needs it. Every other article is listed, but its text is fetched
 * only if this one takes something from it. Links are judged by the anchors that the build found.
 */
export class PartialWiki {
  /** As it is on the site. */
  readonly published: Workspace;
  readonly #edited: Workspace;
  readonly #files = new MemoryFiles();
  readonly #setup: Setup;
  readonly #articles: ReadonlyMap<string, PublishedArticle>;
  readonly #fetched: Set<string>;

  constructor(setup: Setup) {
    const { wiki, article, texts } = setup;
    this.#setup = setup;
    this.#articles = new Map(wiki.articles.map((each) => [each.slug, each]));
    this.#fetched = new Set([article.slug]);
    for (const name of wiki.linked) this.#files.set(pathOf(name), '');
    for (const { name, origin } of wiki.articles.flatMap((each) => Object.values(each.versions))) {
      // A folder with a rare tag counts as a language only if it holds a translation.
      this.#files.set(pathOf(name), origin ? `---\ntranslatedFrom: ${origin}\n---\n` : '');
    }
    this.#add({ ...wiki.shared, ...texts });
    this.published = new Workspace(this.#files, wiki);
    this.#edited = new Workspace(this.#files, wiki);
  }

  /** Checks the article with these texts, by path, in place of the published ones. */
  async check(path: string, texts: ReadonlyMap<string, string | undefined>): Promise<Checked> {
    for (const [each, text] of texts) this.#edited.change(each, text);
    const { wiki, article } = this.#edited.locate(path);
    let own: Report = [];
    const checker = new Checker(this.#edited, {
      get: (wanted) => (wanted.article === article ? own : this.#reportOn(wanted.article.slug)),
      set: (_article, report) => (own = report),
    });
    let pages = checker.judge(wiki, article);
    while (await this.#fetch(own[0]!.lenders ?? [])) pages = checker.judge(wiki, article);
    const { issues } = await checker.verdict({
      pages: article.files.map((file) => ({ wiki, article, file })),
      gameFiles: [],
      issues: [],
    });
    const page = pages.find((each) => each.path === path)!;
    return { wiki, page, issues: issues.map(asFarAsKnown) };
  }

  /** Tells whether any of the articles was new. */
  async #fetch(slugs: readonly string[]): Promise<boolean> {
    const wanted = slugs.flatMap((slug) =>
      this.#fetched.has(slug) ? [] : (this.#articles.get(slug) ?? []),
    );
    const { base } = this.#setup.locale;
    await Promise.all(
      wanted.map(async ({ slug, pack }) => {
        this.#add(await fetchPacked<Texts>(base, pack));
        this.#fetched.add(slug);
      }),
    );
    return wanted.length > 0;
  }

  #add(texts: Texts): void {
    for (const [name, text] of Object.entries(texts)) this.#files.set(pathOf(name), text);
  }

  #reportOn(slug: string): Report | undefined {
    const versions = this.#articles.get(slug)?.versions;
    const nothing = { games: 0, claims: 0, issues: [], links: [] };
    return (
      versions &&
      Object.values(versions).map(({ name, anchors }) => ({
        ...nothing,
        path: pathOf(name),
        anchors,
      }))
    );
  }
}

/** The site publishes no list of its unused files, so a file that seems to be missing may exist. */
function asFarAsKnown(issue: FileIssue): FileIssue {
  if (issue.message.key !== 'link.noFile') return issue;
  const message = sentences(issue.message, { key: 'siteEditor.unknownFile' });
  return { ...issue, severity: 'warning', message };
}
