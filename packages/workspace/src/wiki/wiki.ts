import type { FileIssue } from '@payoffwiki/messages';
import type { Glossary } from '@payoffwiki/translation';
import { basename, dirname, join, relative } from 'pathe';
import type { Files } from '../files/files.ts';
import { listFolder, type Listing } from '../files/list-folder.ts';
import { BIBTEX, GLOSSARY, MARKDOWN, recordPathOf, SETTINGS, STRINGS } from '../files/names.ts';
import { liesDirectlyIn, staysInProject } from '../files/project.ts';
import type { Context } from '../pages/document.ts';
import { GameLibrary } from '../pages/game-library.ts';
import { readPages, type Page } from '../pages/read-pages.ts';
import { Bibliography } from '../textbook/bibliography.ts';
import { emptyLinkTargets } from '../textbook/destinations.ts';
import { articlesOf, slugOf, type Article, type WikiFile } from './article.ts';
import { loadGlossary } from './glossary.ts';
import { languagesIn } from './languages.ts';
import type { Loaded } from './loaded.ts';
import { loadSettings, type Settings } from './settings.ts';
import { loadStrings, type LanguageStrings } from './strings.ts';

/** A hidden file such as `.env`, or one of git's own. */
const PRIVATE = /(?:^|\/)\.(?:[^/]*$|git\/)/i;

interface Contents {
  readonly folder: string;
  readonly languages: readonly string[];
  readonly listing: Listing;
  readonly articles: readonly Article[];
}

/** A content folder as it was when it was listed. It reads each other file when first asked. */
export class Wiki {
  readonly files: Files;
  readonly folder: string;
  /** Empty for a file that lies in no content folder, and so is a wiki of its own. */
  readonly languages: readonly string[];
  /** Sorted by slug. */
  readonly articles: readonly Article[];
  readonly listing: Listing;
  readonly budget: number | undefined;
  readonly #bySlug: ReadonlyMap<string, Article>;
  readonly #byPath: ReadonlyMap<string, WikiFile>;
  /** The name of each file, by that name in composed Unicode. */
  readonly #names: ReadonlyMap<string, string>;
  readonly #bibtexFiles: readonly string[];
  #bibliography: Bibliography | undefined;
  #glossary: Loaded<Glossary | undefined> | undefined;
  #settings: Loaded<Settings> | undefined;

  static inFolder(files: Files, folder: string, budget: number | undefined): Wiki {
    const [languages, listing] = [languagesIn(files, folder), listFolder(files, folder)];
    const wikiFiles = listing.names.flatMap((name): WikiFile[] => {
      const [language = ''] = name.split('/', 1);
      if (!languages.includes(language) || !MARKDOWN.test(name)) return [];
      return [
        { path: join(folder, name), language, slug: slugOf(name.slice(language.length + 1)) },
      ];
    });
    return new Wiki(files, { folder, languages, listing, articles: articlesOf(wikiFiles) }, budget);
  }

  static ofLoneFile(files: Files, path: string, budget: number | undefined): Wiki {
    const articles = articlesOf([{ path, language: '', slug: slugOf(basename(path)) }]);
    const listing = { names: [], issues: [] };
    return new Wiki(files, { folder: dirname(path), languages: [], listing, articles }, budget);
  }

  private constructor(files: Files, contents: Contents, budget: number | undefined) {
    this.files = files;
    this.folder = contents.folder;
    this.languages = contents.languages;
    this.articles = contents.articles;
    this.listing = contents.listing;
    this.budget = budget;
    this.#bySlug = new Map(this.articles.map((article) => [article.slug, article]));
    this.#byPath = new Map(
      this.articles.flatMap(({ files }) => files.map((file) => [file.path, file])),
    );
    this.#names = new Map(this.listing.names.map((name) => [name.normalize(), name]));
    this.#bibtexFiles = this.listing.names
      .filter((name) => BIBTEX.test(name))
      .map((name) => this.pathOf(name));
  }

  /** The path must be spelled as the wiki spells it. */
  fileAt(path: string): WikiFile | undefined {
    return this.#byPath.get(path);
  }

  article(slug: string): Article | undefined {
    return this.#bySlug.get(slug);
  }

  /**
   * Parses and examines every file of an article. The source is first. A file whose text is that of
   * an `earlier` page is not parsed again, so pass no page that was drawn: drawing changes its tree.
   */
  read(
    article: Article,
    budget: number | undefined = this.budget,
    earlier?: readonly Page[],
  ): Page[] {
    const context = { ...this.context, budget };
    const pages = readPages(this.files, article, context, earlier);
    // A link with no text shows a number of another article, so this one changes when that does.
    for (const [, target] of pages.flatMap((page) => emptyLinkTargets(page, this))) {
      const isOther = target.kind === 'article' && target.article.slug !== article.slug;
      if (isOther) context.library!.consulted.add(target.article.slug);
    }
    return pages;
  }

  /** The files of its own that an article's verdict depends on. Some may not exist. */
  inputsOf({ files }: Article): string[] {
    return files.flatMap(({ path }) => [path, recordPathOf(path)]);
  }

  /** The files of an article that another took a game from, by the name that `Library` gave it. */
  inputsOfLender(name: string): string[] {
    if (this.languages.length === 0) return [name];
    return this.article(name)?.files.map(({ path }) => path) ?? [];
  }

  /** The files that every article's verdict depends on. */
  get sharedInputs(): string[] {
    return [GLOSSARY, SETTINGS]
      .flatMap((name) => this.#listed(name) ?? [])
      .concat(this.#bibtexFiles);
  }

  /** Absent where the folder has no BibTeX file. */
  get bibliography(): Bibliography | undefined {
    if (this.#bibtexFiles.length === 0) return undefined;
    return (this.#bibliography ??= new Bibliography(this.files, this.#bibtexFiles));
  }

  get glossary(): Loaded<Glossary | undefined> {
    return (this.#glossary ??= loadGlossary(this.files, this.#listed(GLOSSARY)));
  }

  get settings(): Loaded<Settings> {
    return (this.#settings ??= loadSettings(this.files, this.#listed(SETTINGS)));
  }

  get context(): Context {
    const { macros } = this.settings.value;
    return {
      budget: this.budget,
      macros,
      glossary: this.glossary.value,
      citationKeys: this.bibliography?.keys,
      library: new GameLibrary(this),
    };
  }

  stringsOf(language: string): Loaded<LanguageStrings> {
    return loadStrings(this.files, this.#listed(`${language}/${STRINGS}`));
  }

  /** What is wrong with the files that belong to no article. */
  get issues(): FileIssue[] {
    const strings = this.languages.map((language) => this.stringsOf(language));
    return [this.listing, this.glossary, this.settings, ...strings].flatMap(({ issues }) => issues);
  }

  /** The path of a file under the folder as the disk spells it, if it exists and may be published. */
  find(path: string): string | undefined {
    const listed = this.#listed(relative(this.folder, path));
    if (listed) return listed;
    const spellings = [path, path.normalize('NFC'), path.normalize('NFD')];
    const stored = spellings.find((each) =>
      /^(?:file|folder)$/.test(this.files.stat(each)?.kind ?? ''),
    );
    return stored && this.#mayBeLinked(stored) ? stored : undefined;
  }

  /** Editors keep pictures in hidden folders such as `.assets`. A lone file publishes nothing. */
  #mayBeLinked(path: string): boolean {
    const { files, folder, languages } = this;
    if (staysInProject(files, folder, path)) return true;
    const isPrivate = languages.length > 0 && PRIVATE.test(relative(folder, path));
    return !isPrivate && liesDirectlyIn(files, folder, path);
  }

  /** The path of a name under the folder. */
  pathOf(name: string): string {
    return join(this.folder, name);
  }

  #listed(name: string): string | undefined {
    const spelling = this.#names.get(name.normalize());
    return spelling && this.pathOf(spelling);
  }
}
