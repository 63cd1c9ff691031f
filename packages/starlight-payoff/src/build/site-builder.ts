import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { diskFiles } from '@payoffwiki/check/internal/node';
import { Checker } from '@payoffwiki/check/internal';
import { aboutFile, type FileIssue } from '@payoffwiki/messages';
import { select, Workspace, type Article, type Page, type Wiki } from '@payoffwiki/workspace';
import type { LoaderContext } from 'astro/loaders';
import { linksToEditor } from '../editor/dead-links.ts';
import { EditorPublisher } from '../editor/publisher.ts';
import type { Site } from '../reading/site.ts';
import type { Store } from '../reading/store.ts';
import { ArticleBuilder, NOTHING_BUILT, type Built } from './article-builder.ts';
import { isError, type Verdict } from './gate.ts';
import { languageStampOf } from './languages.ts';
import { pageErrors } from './page-errors.ts';
import { PageFailure } from './page-failure.ts';
import { openContent, type Settings } from './settings.ts';
import { siteOf } from './site-data.ts';

/**
 * Checks each article and draws the pages that the check made. It keeps no article's trees once
 * it has gone on to the next, so its memory does not grow with the wiki.
 */
export class SiteBuilder {
  readonly #settings: Settings;
  readonly #store: Store;
  readonly #context: LoaderContext;
  readonly #articles: ArticleBuilder;
  readonly #workspace: Workspace;
  readonly #checker: Checker;
  readonly #editor: EditorPublisher | undefined;
  /** By slug. */
  readonly #built = new Map<string, Built & { readonly route: string }>();
  /** The listing at the last update, and the files that had a broken link then. */
  #last: { readonly wiki: Wiki; readonly withBrokenLinks: ReadonlySet<string> } | undefined;

  constructor(settings: Settings, store: Store, context: LoaderContext) {
    this.#settings = settings;
    this.#store = store;
    this.#context = context;
    this.#articles = new ArticleBuilder(settings, store, context);
    this.#workspace = new Workspace(diskFiles, settings);
    this.#checker = new Checker(this.#workspace);
    if (settings.hasEditor) {
      const project = fileURLToPath(context.config.root);
      this.#editor = new EditorPublisher(settings, store.folder, project);
    }
  }

  /** Keeps nothing from an earlier run, so no page can outlive a change to its source. */
  build(): Promise<Verdict> {
    this.#context.store.clear();
    rmSync(this.#store.folder, { recursive: true, force: true });
    mkdirSync(this.#store.folder, { recursive: true });
    return this.update();
  }

  /** Takes note of files that were saved, added or removed. */
  change(paths: readonly string[]): void {
    for (const path of paths) this.#workspace.change(path);
  }

  async update(): Promise<Verdict> {
    const wiki = openContent(this.#workspace, this.#settings.contentFolder);
    this.#forgetRemoved(wiki);
    const unchecked = new Set(this.#checker.unchecked(wiki));
    for (const article of wiki.articles) {
      if (unchecked.has(article) || this.#needsDrawing(wiki, article)) {
        await this.#draw(wiki, article, this.#checker.judge(wiki, article));
      }
    }
    const verdict = await this.#checker.verdict(select(this.#workspace, [wiki.folder]));
    const brokenLinks = verdict.issues.filter(({ rule }) => rule === 'broken-link');
    this.#last = { wiki, withBrokenLinks: new Set(brokenLinks.map(({ file }) => file)) };

    const built = wiki.articles.map(({ slug }) => this.#built.get(slug)!);
    const deadLinks = this.#editor ? [] : linksToEditor(wiki, this.#checker);
    const issues = [...verdict.issues, ...deadLinks, ...this.#refusals(wiki, verdict.issues)];
    const site = siteOf(wiki, built, issues.filter(isError), this.#settings);
    this.#publish(this.#editor?.addTo(site, wiki) ?? site);
    return { ...verdict, issues };
  }

  /** The pages stay as they were, under the reason why they could not be updated. */
  showFailure(error: Error): void {
    const issue = failureIn(this.#settings.contentFolder, error);
    const errors = pageErrors([issue], this.#last!.wiki, this.#settings.languages);
    this.#publish({ ...this.#store.site(), errors });
  }

  /** Whether a language or its strings have changed since the settings were read. */
  hasOldLanguages(): boolean {
    const { contentFolder, languageStamp } = this.#settings;
    return languageStampOf(openContent(this.#workspace, contentFolder)) !== languageStamp;
  }

  #publish(site: Site): void {
    writeFileSync(this.#store.siteFile, JSON.stringify(site));
    // A change to Astro's own store is what makes the development server reload its pages.
    this.#context.meta.set('updated', String(Date.now()));
  }

  #needsDrawing(wiki: Wiki, { slug, files }: Article): boolean {
    const last = this.#last;
    if (!last || !this.#built.has(slug)) return true;
    // A broken link gets its address when its target appears, which makes a new listing.
    return wiki !== last.wiki && files.some(({ path }) => last.withBrokenLinks.has(path));
  }

  async #draw(wiki: Wiki, article: Article, pages: readonly Page[]): Promise<void> {
    // Only the development server, which has a watcher, will ever show a page with an error.
    const isWasted = !this.#context.watcher && pages.some(({ issues }) => issues.some(isError));
    // One article's failure, as in a user's own plugin, must not hold up the others.
    const orLastGood = (error: Error): Built => ({
      ...(this.#built.get(article.slug) ?? NOTHING_BUILT),
      refusals: [failureIn(error instanceof PageFailure ? error.path : pages[0]!.path, error)],
    });
    const built = isWasted
      ? NOTHING_BUILT
      : await this.#articles.build(wiki, article, pages).catch(orLastGood);
    this.#built.set(article.slug, { ...built, route: article.route });
    this.#editor?.add(wiki, pages, built.listing, this.#checker);
  }

  /** An article that shared its address with a removed one loses its page too, and is drawn again. */
  #forgetRemoved(wiki: Wiki): void {
    const removed = [...this.#built].filter(([slug]) => !wiki.article(slug));
    const routes = new Set(removed.map(([, { route }]) => route));
    for (const route of routes) this.#articles.remove(route);
    for (const [slug, { route }] of this.#built) if (routes.has(route)) this.#built.delete(slug);
  }

  /** Where the check has found a fault in an article's front matter, its message is the better one. */
  #refusals(wiki: Wiki, issues: readonly FileIssue[]): FileIssue[] {
    const known = new Set(issues.flatMap(({ rule, file }) => (rule === 'bad-article' ? file : [])));
    return wiki.articles
      .filter(({ files }) => !files.some(({ path }) => known.has(path)))
      .flatMap(({ slug }) => this.#built.get(slug)!.refusals);
  }
}

function failureIn(path: string, { message: cause }: Error): FileIssue {
  return aboutFile(path, 'bad-article', { key: 'site.notDrawn', values: { cause } });
}
