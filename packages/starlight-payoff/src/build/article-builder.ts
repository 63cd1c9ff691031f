import { writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { aboutFile, RULES, type FileIssue } from '@payoffwiki/messages';
import { textbookOf, type Article, type Page, type Wiki } from '@payoffwiki/workspace';
import type { LoaderContext } from 'astro/loaders';
import { VFile } from 'vfile';
import { markPlaces, toBlocks } from '../article/blocks.ts';
import { tableOfContents } from '../article/headings.ts';
import { Linker } from '../article/links.ts';
import { pipelineFor, type Pipeline } from '../article/pipeline.ts';
import { prepareArticle, type Prepared } from '../article/prepare.ts';
import type { Uses } from '../glossary/lessons.ts';
import { markTerms } from '../glossary/terms.ts';
import { markExercises } from '../exercise/progress/mark-exercises.ts';
import type { Article as Listing, Body } from '../reading/site.ts';
import type { Store } from '../reading/store.ts';
import { entryData, sidebarOf } from './entry-data.ts';
import { errorId } from './page-errors.ts';
import { PageFailure } from './page-failure.ts';
import type { Settings } from './settings.ts';

const STARLIGHT_SETTINGS = 'https://starlight.astro.build/reference/frontmatter/';

export interface Built {
  /** Absent for a draft. */
  readonly listing: Listing | undefined;
  /** The other files of the content folder that it needs published. */
  readonly files: ReadonlyMap<string, string>;
  /** The front matter that the project's schema refused, at most once for each file. */
  readonly refusals: readonly FileIssue[];
  /** How it treats the glossary's terms. */
  readonly uses?: Uses;
}

export const NOTHING_BUILT: Built = { listing: undefined, files: new Map(), refusals: [] };

/** Renders an article into the store, and tells Starlight of its page in each language. */
export class ArticleBuilder {
  readonly #settings: Settings;
  readonly #store: Store;
  readonly #context: LoaderContext;
  readonly #pipelines = new Map<string, Pipeline>();

  constructor(settings: Settings, store: Store, context: LoaderContext) {
    this.#settings = settings;
    this.#store = store;
    this.#context = context;
    for (const language of settings.languages) {
      this.#pipelines.set(language.folder, pipelineFor(context.config, language));
    }
  }

  async build(wiki: Wiki, { route }: Article, pages: readonly Page[]): Promise<Built> {
    const linker = new Linker(wiki, this.#settings.base);
    const textbooks = await Promise.all(pages.map((page) => textbookOf(page, wiki)));
    const versions = prepareArticle(pages, linker, this.#settings, textbooks).filter(({ page }) =>
      this.#isShown(page),
    );
    const [source] = versions;
    if (!source || source.page.source) return NOTHING_BUILT;
    const refusals = new Map<Prepared, FileIssue>();
    for (const { folder } of this.#settings.languages) {
      const shown = versions.find(({ page }) => page.language === folder) ?? source;
      const data = entryData(shown, source, folder, linker, this.#settings);
      await this.#addEntry(folder, route, shown, data).catch((error: Error) => {
        refusals.set(shown, refusalOf(shown.page, error));
        // The development server still needs a page on which to show the error.
        return this.#addEntry(folder, route, shown, { title: data['title'] }).catch(() => {});
      });
    }
    const uses = markTerms(versions, wiki, this.#settings.base);
    const exercises = await this.#render(route, source);
    for (const each of versions.slice(1)) await this.#render(route, each);
    const listing = {
      slug: route,
      source: source.page.language,
      order: sidebarOf(source).order,
      isHidden: sidebarOf(source).hidden === true,
      exercises,
      versions: Object.fromEntries(versions.map(({ page, version }) => [page.language, version])),
    };
    return { listing, files: linker.files, refusals: [...refusals.values()], uses };
  }

  remove(route: string): void {
    for (const { folder } of this.#settings.languages) {
      this.#context.store.delete(idOf(folder, route));
    }
  }

  /** The development server shows drafts, but no language that came after it started. */
  #isShown({ language, frontMatter }: Page): boolean {
    const isHidden = frontMatter['draft'] === true && !this.#context.watcher;
    return !isHidden && this.#pipelines.has(language);
  }

  async #addEntry(
    folder: string,
    route: string,
    { page }: Prepared,
    data: Record<string, unknown>,
  ): Promise<void> {
    const { config, store } = this.#context;
    const id = idOf(folder, route);
    const path = relative(fileURLToPath(config.root), this.#docsPath(folder, page));
    store.set({
      id,
      data: await this.#context.parseData({ id, data, filePath: page.path }),
      filePath: path.replaceAll(sep, '/'),
      rendered: { html: '', metadata: { headings: tableOfContents(page.tree) } },
    });
  }

  /** Gives the keys of the page's exercises. */
  async #render(route: string, { page, places }: Prepared): Promise<string[]> {
    markPlaces(page.tree, places);
    const vfile = new VFile({
      path: this.#docsPath(page.language, page),
      value: page.text,
      data: { astro: { frontmatter: { ...page.frontMatter } } },
    });
    const pipeline = this.#pipelines.get(page.language)!;
    const tree = await pipeline(page.tree, vfile, page.context.macros).catch((error: Error) => {
      throw new PageFailure(page.path, error);
    });
    const exercises = markExercises(tree, this.#settings.base, route);
    const drawnErrors = page.examination.issues
      .filter(({ rule }) => RULES[rule].severity === 'error')
      .map((issue) => errorId(page.path, issue));
    const body: Body = { blocks: toBlocks(tree), drawnErrors };
    writeFileSync(this.#store.bodyFile(page.language, route), JSON.stringify(body));
    return exercises;
  }

  /** Starlight takes a page's language and its place in the sidebar from a path in its own folder. */
  #docsPath(folder: string, { file }: Page): string {
    const docs = join(fileURLToPath(this.#context.config.srcDir), 'content/docs');
    return join(docs, folder, `${file.slug}.md`);
  }
}

function idOf(folder: string, route: string): string {
  return [folder, route].filter(Boolean).join('/');
}

/** The check knows Starlight's settings, but neither its icons nor what a project adds to them. */
function refusalOf({ path }: Page, { message: cause }: Error): FileIssue {
  const values = { address: STARLIGHT_SETTINGS, cause };
  return aboutFile(path, 'bad-article', { key: 'site.frontMatter', values });
}
