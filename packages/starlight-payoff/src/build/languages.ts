import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { isSiteString, nearest, SITE_STRINGS } from '@payoffwiki/messages';
import type { Language } from '../reading/site.ts';
import type { SiteStrings } from '../reading/strings.ts';
import { failure } from './failure.ts';

type Words = Readonly<Record<string, string>>;

export const STRINGS_FILE = 'strings.json';
const BUILT_IN = new Map(Object.entries(SITE_STRINGS));
const RIGHT_TO_LEFT = new Set(['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm']);

/** The configured languages and those that only have a folder, the default first. */
export function readLanguages(
  contentFolder: string,
  folders: readonly string[],
  { locales = {}, defaultLocale }: StarlightUserConfig,
): Language[] {
  if (locales.root) {
    throw failure('Each language has its own folder, so none is `root`. Name it, as in `en`.');
  }
  const configured = Object.keys(locales);
  const first = defaultLocale ?? configured[0] ?? (folders.includes('en') ? 'en' : folders[0]!);
  return [...new Set([first, ...configured, ...folders])].map((folder) => {
    // Starlight's words for simplified Chinese go by this tag.
    const tag = locales[folder]?.lang ?? (folder === 'zh' ? 'zh-CN' : folder.replace('_', '-'));
    const { language, script = '' } = new Intl.Locale(tag).maximize();
    const { site = {}, games = {} } = readStrings(join(contentFolder, folder, STRINGS_FILE));
    return {
      folder,
      tag,
      messageLanguage: BUILT_IN.has(language) ? tag : 'en',
      label: locales[folder]?.label ?? ownName(folder.replace('_', '-'), tag),
      dir: locales[folder]?.dir ?? (RIGHT_TO_LEFT.has(script) ? 'rtl' : 'ltr'),
      strings: { ...SITE_STRINGS.en, ...BUILT_IN.get(language), ...site } as SiteStrings,
      gameStrings: games,
    };
  });
}

function ownName(code: string, tag: string): string {
  const name = new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (initial) => initial.toLocaleUpperCase(tag));
}

function readStrings(file: string): { site?: Words; games?: Words } {
  if (!existsSync(file)) return {};
  const shape = 'Write it as {"site": {"status.title": "…"}, "games": {…}}.';
  let parts: unknown;
  try {
    parts = JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    throw failure(`${file}: ${(error as Error).message}`, shape);
  }
  if (!isObject(parts)) throw failure(`${file} holds no object.`, shape);
  for (const [name, words] of Object.entries(parts)) {
    const areWords = isObject(words) && Object.values(words).every((w) => typeof w === 'string');
    if (!['site', 'games'].includes(name) || !areWords) {
      throw failure(`${file}: "${name}" is not one of its two tables of strings.`, shape);
    }
  }
  const unknown = Object.keys(parts['site'] ?? {}).find((key) => !isSiteString(key));
  if (unknown === undefined) return parts;
  const meant = nearest(unknown, Object.keys(SITE_STRINGS.en));
  throw failure(
    `${file}: the site has no string "${unknown}".`,
    meant && `Did you mean "${meant}"?`,
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
