import type { StarlightUserConfig } from '@astrojs/starlight/types';
import { SITE_STRINGS } from '@payoffwiki/messages';
import type { Wiki } from '@payoffwiki/workspace';
import type { Language } from '../reading/site.ts';
import type { SiteStrings } from '../reading/strings.ts';
import { failure } from './failure.ts';

const BUILT_IN = new Map(Object.entries(SITE_STRINGS));
const RIGHT_TO_LEFT = new Set(['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm']);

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
    const { language, script = '' } = new Intl.Locale(tag).maximize();
    const { site = {}, games = {} } = wiki.stringsOf(folder).value;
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
