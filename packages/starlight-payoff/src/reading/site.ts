import type { SidebarGroup, SideBySide } from '../options.ts';
import { fill, markOf, nameOfLanguage, type SiteStrings } from './strings.ts';

export interface Language {
  /** The name of its content folder, and the first part of its addresses. */
  readonly folder: string;
  /** Its BCP 47 tag. */
  readonly tag: string;
  /** The language of the checker's messages: its own tag, or `en` where they have no translation. */
  readonly messageLanguage: string;
  readonly label: string;
  readonly dir: 'ltr' | 'rtl';
  readonly strings: SiteStrings;
  /** The keys of the strings that the language lacks, for which English stands in. */
  readonly inEnglish: readonly string[];
  /** What the wiki's own strings file says in place of the renderer's words. */
  readonly gameStrings: Readonly<Record<string, string>>;
}

/** A paragraph of a translation that needs work. */
export interface Pending {
  readonly state: 'stale' | 'missing' | 'extra' | 'unaccepted' | 'wrong';
  readonly place: number;
  /** The file that holds the line and the excerpt, from the content folder. */
  readonly file: string;
  readonly isInSource: boolean;
  readonly line: number;
  readonly excerpt: string;
}

/** An article in one language. */
export interface Version {
  readonly title: string;
  readonly description: string | undefined;
  readonly translator: 'model' | 'machine' | undefined;
  /** The folder of what it was translated from, which may itself be a translation. */
  readonly origin: string;
  /** Counts of paragraphs. */
  readonly total: number;
  readonly current: number;
  /** Nobody has accepted any of it, so `pending` does not list each paragraph as such. */
  readonly isUnrecorded: boolean;
  readonly pending: readonly Pending[];
}

export interface Article {
  /** As in its address. The home page's is empty. */
  readonly slug: string;
  /** The folder of its source language. */
  readonly source: string;
  readonly order: number | undefined;
  /** From the sidebar, and so from the links to the previous and the next article. */
  readonly isHidden: boolean;
  /** For each of its exercises, the key under which a browser keeps the reader's progress. */
  readonly exercises: readonly string[];
  /** By folder, for the languages that have the article. */
  readonly versions: Readonly<Record<string, Version>>;
}

export interface GlossaryTerm {
  readonly id: string;
  /** By folder. */
  readonly wordings: Readonly<
    Record<string, { preferred: string; definition?: string | undefined }>
  >;
  /** The article that defines it, or else the first that uses it. */
  readonly lesson: Lesson | undefined;
}

export interface Lesson {
  readonly slug: string;
  /** The heading to go to, by folder. Each works in every language. */
  readonly anchors: Readonly<Record<string, string | undefined>>;
  readonly defines: boolean;
}

/** What the pages know of the wiki. The articles' HTML is kept apart, one `Body` a file. */
export interface Site {
  /** With no final slash, so empty at the root. */
  readonly base: string;
  readonly hasEditor: boolean;
  readonly sideBySide: SideBySide;
  /** The default language is first. */
  readonly languages: readonly Language[];
  /** In reading order. */
  readonly articles: readonly Article[];
  readonly sidebarGroups: readonly SidebarGroup[];
  readonly glossary: readonly GlossaryTerm[];
  /** The files to publish as they are: the path of each on the disk, by its name on the site. */
  readonly files: Readonly<Record<string, string>>;
  /** Only the development server gets as far as a site with errors. */
  readonly errors: readonly PageError[];
}

export interface PageError {
  /** The article that shows it. An error in a file such as the glossary shows in every article. */
  readonly slug: string | undefined;
  readonly id: string;
  readonly place: string;
  readonly rule: string;
  /** By the folder of the reader's language. */
  readonly messages: Readonly<Record<string, string>>;
}

/** A top-level piece of an article. Its place is the index of the source's block that it renders. */
export interface Block {
  readonly place: number;
  readonly html: string;
  /** The same HTML in pieces, where the block is long enough to be read step by step. */
  readonly steps?: readonly Step[] | undefined;
}

/** A piece of a block that can stand alone. It has the same number in every language. */
export interface Step {
  readonly number: number;
  readonly html: string;
  /** The parts of a step that is a `<details>` element. */
  readonly fold?: {
    readonly summary: string;
    readonly isOpen: boolean;
    readonly steps: readonly Step[];
  };
}

export interface Body {
  readonly blocks: readonly Block[];
  /** The ids of the errors that the blocks show where they stand. */
  readonly drawnErrors: readonly string[];
}

/** The version that a reader of this language gets, and the folder of the language it is in. */
export function versionFor(article: Article, folder: string): Version & { folder: string } {
  const shown = folder in article.versions ? folder : article.source;
  return { ...article.versions[shown]!, folder: shown };
}

export function languageOf(site: Pick<Site, 'languages'>, folder: string | undefined): Language {
  return site.languages.find((language) => language.folder === folder) ?? site.languages[0]!;
}

/** The languages whose `/LANG/SLUG/` no article has taken, as Astro's static paths. */
export function freePaths(site: Site, slug: string): { params: { language: string } }[] {
  if (site.articles.some((article) => article.slug === slug)) return [];
  return site.languages.map(({ folder }) => ({ params: { language: folder } }));
}

/** Says that a model or a machine made this translation, if one did. */
export function translatorNotice(site: Site, article: Article, folder: string): string | undefined {
  const translator = article.versions[folder]?.translator;
  if (!translator) return undefined;
  const [reader, key] = [languageOf(site, folder), `translator.${translator}` as const];
  const { lang = reader.tag } = markOf(reader, key);
  const language = nameOfLanguage(languageOf(site, article.source).tag, lang);
  return fill(reader.strings[key], { language });
}

/** Reads a Starlight entry's id, such as `es/dominance`. */
export function articleAt(site: Site, id: string): { folder: string; article?: Article } {
  const [folder = '', ...parts] = id.split('/');
  const slug = parts.join('/');
  if (!site.languages.some((language) => language.folder === folder)) return { folder };
  return { folder, article: site.articles.find((article) => article.slug === slug) };
}

const articlesBySlug = new WeakMap<Site, ReadonlyMap<string, Article>>();

export function articleNamed(site: Site, slug: string): Article | undefined {
  if (!articlesBySlug.has(site))
    articlesBySlug.set(site, new Map(site.articles.map((article) => [article.slug, article])));
  return articlesBySlug.get(site)!.get(slug);
}
