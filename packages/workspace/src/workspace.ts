import { CallError } from '@payoffwiki/messages';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'pathe';
import type { Files } from './files/files.ts';
import { MemoryFiles } from './files/memory.ts';
import { BIBTEX, GLOSSARY, SETTINGS } from './files/names.ts';
import type { Article, WikiFile } from './wiki/article.ts';
import { wikiFolderOf } from './wiki/find-wiki.ts';
import { languagesIn } from './wiki/languages.ts';
import { Wiki } from './wiki/wiki.ts';

export interface WorkspaceOptions {
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
}

export interface Located {
  readonly wiki: Wiki;
  readonly article: Article;
  readonly file: WikiFile;
}

/** The wikis in some files, each listed once, and a note of which files have changed since. */
export class Workspace {
  /** The files that were given, with the unsaved buffers over them. */
  readonly files: MemoryFiles;
  readonly budget: number | undefined;
  /** By the absolute path of the content folder, or of the lone file. */
  readonly #wikis = new Map<string, Wiki>();
  /** The content folder that each folder lies in. */
  readonly #homes = new Map<string, string | undefined>();
  /** How often each file has changed, by its absolute path. */
  readonly #versions = new Map<string, number>();

  constructor(files: Files, { budget }: WorkspaceOptions = {}) {
    this.files = new MemoryFiles({}, files);
    this.budget = budget;
  }

  /** The wiki in a content folder. A folder that holds no articles is a `CallError`. */
  open(folder: string): Wiki {
    if (this.files.stat(folder)?.kind !== 'folder') {
      throw new CallError({ key: 'path.noFolder', values: { path: folder } });
    }
    const wiki = this.#wikiIn(folder);
    if (wiki.articles.length > 0) return wiki;
    const example = join(folder, 'en/games.md');
    throw new CallError({ key: 'path.emptyWiki', values: { path: folder, example } });
  }

  /** A Markdown file's place in its wiki. A path that names no file is a `CallError`. */
  locate(path: string): Located {
    const found = this.#findInWiki(path);
    if (found) return found;
    const kind = this.files.stat(path)?.kind ?? 'dead-link';
    if (kind === 'dead-link') throw new CallError({ key: 'path.noFile', values: { path } });
    if (kind === 'folder') throw new CallError({ key: 'path.notArticle', values: { path } });
    const wiki = this.#remember(path, () => Wiki.ofLoneFile(this.files, path, this.budget));
    return { wiki, article: wiki.articles[0]!, file: wiki.articles[0]!.files[0]! };
  }

  /** The wiki in one of whose language folders a file lies. The file need not exist. */
  wikiAround(path: string): Wiki | undefined {
    const home = this.#homeOf(path);
    return home === undefined ? undefined : this.#wikiIn(home);
  }

  /** Like `wikiAround`, but also for the shared files that lie beside the language folders. */
  wikiOf(path: string): Wiki | undefined {
    const folder = dirname(path);
    const isBeside = isShared(path) && languagesIn(this.files, folder).length > 0;
    return isBeside ? this.#wikiIn(folder) : this.wikiAround(path);
  }

  #homeOf(path: string): string | undefined {
    const folder = dirname(path);
    if (!this.#homes.has(folder)) {
      const home = wikiFolderOf(this.files, resolve(path));
      this.#homes.set(folder, home && (isAbsolute(path) ? home : relative('.', home) || '.'));
    }
    return this.#homes.get(folder);
  }

  /** Tells of a file that was saved, added or removed. With `text`, of an unsaved buffer. */
  change(path: string, text?: string): void {
    const wikis = this.#wikisListing(path);
    this.files.set(path, text);
    this.#versions.set(resolve(path), this.#versionOf(path) + 1);
    const isEdit = wikis.length > 0 && this.files.stat(path)?.kind === 'file';
    if (isEdit && !isShared(path) && wikis.every((wiki) => this.#hasSameLanguages(wiki))) return;
    this.#wikis.clear();
    this.#homes.clear();
  }

  /**
   * It differs from an earlier stamp exactly when a file that the article depends on has changed.
   * `lenders` are the articles that it takes games from.
   */
  stampOf(wiki: Wiki, article: Article, lenders: readonly string[] = []): string {
    const lent = lenders.flatMap((name) => wiki.inputsOfLender(name));
    const inputs = [...wiki.sharedInputs, ...wiki.inputsOf(article), ...lent];
    return inputs.map((path) => `${path}\0${this.#versionOf(path)}`).join('\0');
  }

  #versionOf(path: string): number {
    return this.#versions.size === 0 ? 0 : (this.#versions.get(resolve(path)) ?? 0);
  }

  #wikisListing(path: string): Wiki[] {
    return [...this.#wikis.values()].filter(({ folder, listing }) =>
      listing.names.includes(relative(folder, path)),
    );
  }

  /** One `translatedFrom` can make a folder with a rare tag count as a language. */
  #hasSameLanguages({ folder, languages }: Wiki): boolean {
    return languagesIn(this.files, folder).join() === languages.join();
  }

  #findInWiki(path: string): Located | undefined {
    const wiki = this.wikiAround(path);
    if (!wiki) return undefined;
    const file = wiki.fileAt(path) ?? wiki.fileAt(wiki.pathOf(relative(wiki.folder, path)));
    return file && { wiki, article: wiki.article(file.slug)!, file };
  }

  #wikiIn(folder: string): Wiki {
    return this.#remember(folder, () => Wiki.inFolder(this.files, folder, this.budget));
  }

  #remember(path: string, list: () => Wiki): Wiki {
    const key = resolve(path);
    if (!this.#wikis.has(key)) this.#wikis.set(key, list());
    return this.#wikis.get(key)!;
  }
}

/** Whether every article of a wiki depends on a file of this name. */
function isShared(path: string): boolean {
  return [GLOSSARY, SETTINGS].includes(basename(path)) || BIBTEX.test(path);
}
