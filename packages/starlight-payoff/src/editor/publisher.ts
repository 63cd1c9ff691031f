import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Checker } from '@payoffwiki/check/internal';
import { recordPathOf, type Page, type Wiki } from '@payoffwiki/workspace';
import { shipped, type Settings } from '../build/settings.ts';
import type { Article as Listing, Site } from '../reading/site.ts';
import { FOLDER, INDEX } from './published.ts';
import type { PublishedArticle, PublishedVersion, PublishedWiki, Texts } from './published.ts';

/** Writes what the editor's page will fetch into the build's store, from which the site takes it. */
export class EditorPublisher {
  readonly #settings: Settings;
  readonly #storeFolder: string;
  readonly #root: string;
  /** By slug. */
  readonly #articles = new Map<string, PublishedArticle>();

  constructor(settings: Settings, storeFolder: string, projectFolder: string) {
    this.#settings = settings;
    this.#storeFolder = storeFolder;
    this.#root = rootOf(settings.contentFolder, projectFolder);
  }

  /** Publishes only the pages that `listing` shows, so no draft. */
  add(wiki: Wiki, pages: readonly Page[], listing: Listing | undefined, checker: Checker): void {
    const article = wiki.article(pages[0]!.file.slug)!;
    const isOffered = (page: Page): boolean =>
      page.readable &&
      listing?.versions[page.language] !== undefined &&
      (!page.source || isOffered(page.source));
    this.#articles.delete(article.slug);
    if (!listing || !isOffered(pages[0]!)) return;
    const report = checker.reportOn({ wiki, article });
    const texts: Record<string, string> = {};
    const versions = pages.filter(isOffered).map((page): [string, PublishedVersion] => {
      const own = textsOf(wiki, [page.path, ...(page.record ? [recordPathOf(page.path)] : [])]);
      Object.assign(texts, own);
      const version = {
        name: nameOf(wiki, page.path),
        title: listing.versions[page.language]!.title,
        origin: page.source?.language,
        digest: digestOf(JSON.stringify(own)),
        anchors: report.find(({ path }) => path === page.path)!.anchors ?? [],
      };
      return [page.language, version];
    });
    this.#articles.set(article.slug, {
      slug: article.slug,
      route: article.route,
      source: listing.source,
      pack: this.#pack(texts),
      versions: Object.fromEntries(versions),
      withheld: pages.filter((page) => !isOffered(page)).map(({ language }) => language),
    });
  }

  /** The site, with the editor's files among its own. */
  addTo(site: Site, wiki: Wiki): Site {
    const { editUrl, budget } = this.#settings;
    const strings = wiki.languages.flatMap(
      (language) => wiki.find(wiki.pathOf(`${language}/strings.json`)) ?? [],
    );
    const places = new Map(site.articles.map(({ slug }, at) => [slug, at]));
    const articles = wiki.articles
      .flatMap(({ slug }) => this.#articles.get(slug) ?? [])
      .toSorted((a, b) => places.get(a.route)! - places.get(b.route)!);
    const index: PublishedWiki = {
      root: this.#root,
      editUrl,
      budget,
      shared: textsOf(wiki, [...wiki.sharedInputs, ...strings]),
      linked: Object.keys(site.files),
      articles,
    };
    const worker = shipped('../dist/editor-worker.js');
    const workerName = `${FOLDER}/worker-${digestOf(readFileSync(worker))}.js`;
    const packs = [this.#pack(index, INDEX), ...articles.map(({ pack }) => pack)];
    const files = {
      ...site.files,
      ...Object.fromEntries(
        packs.map((name) => [`${FOLDER}/${name}`, join(this.#storeFolder, name)]),
      ),
      [workerName]: worker,
      [`${FOLDER}/bundled-licences.txt`]: shipped('../dist/bundled-licences.txt'),
    };
    return { ...site, files };
  }

  #pack(data: Texts | PublishedWiki, fixedName?: string): string {
    const json = JSON.stringify(data);
    const name = fixedName ?? `${digestOf(json)}.bin`;
    writeFileSync(join(this.#storeFolder, name), gzipSync(json));
    return name;
  }
}

function textsOf(wiki: Wiki, paths: readonly string[]): Texts {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return Object.fromEntries(
    paths.map((path) => [nameOf(wiki, path), decoder.decode(wiki.files.read(path))]),
  );
}

function nameOf({ folder }: Wiki, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Built from a copy without `.git`, the root is the project, or else the content's own parent. */
function rootOf(content: string, project: string): string {
  const from = (folder: string): string =>
    relative(folder, content).replaceAll(sep, '/').replace(/.$/, '$&/');
  for (let folder = content; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return from(folder);
  }
  return from(project).startsWith('../') ? `${basename(content)}/` : from(project);
}
