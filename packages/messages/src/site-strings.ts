import en from '../site/en.json' with { type: 'json' };
import es from '../site/es.json' with { type: 'json' };
import zh from '../site/zh.json' with { type: 'json' };

type Strings = Readonly<Record<string, string>>;

/**
 * The site's labels and notices. A wiki's `strings.json` rewords them, so the checker needs their
 * keys as much as the site needs their words.
 */
export const SITE_STRINGS: Readonly<Record<'en' | 'es' | 'zh', Strings>> = { en, es, zh };

/** The site no longer shows these, but a wiki's file may still hold them. */
const RETIRED = /^playground\.(?:details$|advice\.)/;

/** `folder.guide` names the sub-folder `guide` in the sidebar. */
export function isSiteString(key: string): boolean {
  return Object.hasOwn(en, key) || RETIRED.test(key) || key.startsWith('folder.');
}
