import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { diskFiles } from '@payoffwiki/check/internal/node';
import { CallError } from '@payoffwiki/messages';
import { Workspace, type Wiki } from '@payoffwiki/workspace';
import type { AstroConfig } from 'astro';
import { EDITOR } from '../editor/address.ts';
import type { Options, SidebarGroup, SideBySide } from '../options.ts';
import { encodePath } from '../reading/addresses.ts';
import type { Language } from '../reading/site.ts';
import { Store } from '../reading/store.ts';
import { failure } from './failure.ts';
import { languageStampOf, readLanguages } from './languages.ts';
import { PageDates } from './page-dates.ts';

export interface Settings {
  readonly contentFolder: string;
  /** With no final slash, so empty at the root. */
  readonly base: string;
  readonly siteUrl: string;
  /** Without one, `siteUrl` is the local server's. */
  readonly hasSiteUrl: boolean;
  readonly editUrl: string | undefined;
  readonly hasEditor: boolean;
  readonly budget: number | undefined;
  readonly sidebarGroups: readonly SidebarGroup[];
  readonly sideBySide: SideBySide;
  readonly dates: PageDates;
  readonly languages: readonly Language[];
  readonly languageStamp: string;
  /** Where a build, as opposed to the development server, keeps what it has rendered. */
  readonly buildStore: Store;
}

/** A variable that is set in the environment wins over the configuration. */
export function readSettings(
  options: Options,
  starlight: StarlightUserConfig,
  astro: AstroConfig,
): Settings {
  const { CONTENT_DIR, BASE_PATH, SITE_URL, EDIT_URL, PAYOFF_BUDGET } = process.env;
  const folder = resolve(fileURLToPath(astro.root), CONTENT_DIR || options.content || 'content');
  const wiki = openContent(new Workspace(diskFiles), folder);
  const contentFolder = realpathSync(folder);
  const local = `http://localhost:${astro.server.port}`;
  const siteUrl = webAddress('site.siteUrl', SITE_URL || astro.site);
  const editUrl = EDIT_URL || options.editUrl || editLinkTo(folder, starlight, astro);
  return {
    contentFolder,
    base: basePath(BASE_PATH || astro.base),
    siteUrl: siteUrl ?? local,
    hasSiteUrl: siteUrl !== undefined,
    editUrl: webAddress('site.editUrl', editUrl)?.replace(/\/?$/, '/'),
    hasEditor: options.editor === true && !wiki.articles.some(({ route }) => route === EDITOR),
    budget: Number(PAYOFF_BUDGET) || options.budget,
    sidebarGroups: options.sidebarGroups ?? [],
    sideBySide: sideBySideOf(options),
    dates: new PageDates({ contentFolder, showsDates: starlight.lastUpdated === true }),
    languages: readLanguages(wiki, starlight),
    languageStamp: languageStampOf(wiki),
    buildStore: new Store(astro.cacheDir, false),
  };
}

export function openContent(workspace: Workspace, folder: string): Wiki {
  try {
    return workspace.open(folder);
  } catch (error) {
    throw error instanceof CallError ? failure(error.reason, { key: 'site.contentHint' }) : error;
  }
}

/** Starlight's `editLink.baseUrl` is where the project's root is edited. */
function editLinkTo(
  folder: string,
  { editLink }: StarlightUserConfig,
  { root }: AstroConfig,
): string | undefined {
  const baseUrl = webAddress('site.editUrl', editLink?.baseUrl)?.replace(/\/?$/, '/');
  const path = relative(fileURLToPath(root), folder).replaceAll(sep, '/');
  return baseUrl && new URL(`./${encodePath(path)}`, baseUrl).href;
}

function sideBySideOf({ sideBySide = 'all' }: Options): SideBySide {
  if (['all', 'source', false].includes(sideBySide)) return sideBySide;
  throw failure({ key: 'site.sideBySide', values: { text: JSON.stringify(sideBySide) } });
}

/** Under a path that needs encoding, Starlight's language menu and `hreflang` lead nowhere. */
function basePath(text: string): string {
  if (/^[\w.~@+/-]*$/.test(text)) return `/${text}`.replace(/\/+/g, '/').replace(/\/$/, '');
  throw failure({ key: 'site.basePath', values: { text } });
}

function webAddress(
  key: 'site.siteUrl' | 'site.editUrl',
  text: string | undefined,
): string | undefined {
  if (!text || (/^https?:/.test(text) && URL.canParse(text))) return text || undefined;
  throw failure({ key, values: { text } });
}

/** The path of a file that this package ships as source. This module runs from `dist`. */
export function shipped(path: string): string {
  return fileURLToPath(new URL(`../src/${path}`, import.meta.url));
}
