import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { builtInLanguage, directionOf, SITE_STRINGS } from '@payoffwiki/messages';
import type { Wiki } from '@payoffwiki/workspace';
import type { Language } from '../reading/site.ts';
import type { SiteStrings } from '../reading/strings.ts';
import { failure } from './failure.ts';

const BUILT_IN = new Map(Object.entries(SITE_STRINGS));

/** The configured languages and those that only have a folder, the default first. */
export function readLanguages(
  wiki: Wiki,
  { locales = {}, defaultLocale }: StarlightUserConfig,
): Language[] {
  if (locales.root) throw failure({ key: 'site.rootLocale' });
  const folders = wiki.languages;
  const configured = Object.keys(locales);
  const first = defaultLocale ?? configured[0] ?? (folders.includes('en') ? 'en' : folders[0]!);
  return [...new Set([first, ...configured, ...folders])].map((folder) => {
    // Starlight's words for simplified Chinese go by this tag.
    const tag = locales[folder]?.lang ?? (folder === 'zh' ? 'zh-CN' : folder.replace('_', '-'));
    const dir = locales[folder]?.dir ?? directionOf(tag);
    const { site = {}, games = {} } = wiki.stringsOf(folder).value;
    return {
      folder,
      tag,
      messageLanguage: builtInLanguage(tag) ? tag : 'en',
      label: locales[folder]?.label ?? ownName(folder.replace('_', '-'), tag),
      dir,
      ...stringsOf(tag, dir, site),
      gameStrings: games,
    };
  });
}

function stringsOf(
  tag: string,
  dir: Language['dir'],
  own: Readonly<Record<string, string>>,
): Pick<Language, 'strings' | 'inEnglish'> {
  const builtIn = BUILT_IN.get(builtInLanguage(tag) ?? '');
  const strings = { ...SITE_STRINGS.en, ...builtIn, ...own };
  // A file of strings starts as a copy of the English. One word may be the same in both languages.
  const isEnglish = (key: string): boolean =>
    !(key in own) || (own[key] === SITE_STRINGS.en[key] && own[key]!.includes(' '));
  const inEnglish = builtIn ? [] : Object.keys(SITE_STRINGS.en).filter(isEnglish);
  for (const key of dir === 'rtl' ? inEnglish : []) strings[key] = leftToRight(strings[key]!);
  return { strings: strings as SiteStrings, inEnglish };
}

/** Unicode's isolates keep a full stop or a number at its own end, in an attribute too. */
function leftToRight(english: string): string {
  return /^\w.*\w$/.test(english) ? english : `\u2066${english}\u2069`;
}

/** It changes when a language folder comes or goes, and when its strings change. */
export function languageStampOf(wiki: Wiki): string {
  return JSON.stringify(wiki.languages.map((folder) => [folder, wiki.stringsOf(folder).value]));
}

function ownName(code: string, tag: string): string {
  const name = new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (initial) => initial.toLocaleUpperCase(tag));
}
