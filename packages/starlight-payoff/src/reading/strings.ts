import type english from '@payoffwiki/messages/site/en.json';

export type SiteKey = keyof typeof english;

/** A wiki may add a name for each of its sub-folders. */
export type SiteStrings = Readonly<Record<SiteKey, string> & Record<`folder.${string}`, string>>;

/** The attributes for an element that shows a string: none, unless English stands in for it. */
export function markOf(
  { inEnglish }: { readonly inEnglish: readonly string[] },
  key: SiteKey,
): { lang?: 'en'; dir?: 'ltr' } {
  return inEnglish.includes(key) ? { lang: 'en', dir: 'ltr' } : {};
}

export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** The name of one language in the words of another, such as "inglés". */
export function nameOfLanguage(tag: string, inTag: string): string {
  const [language = tag] = tag.split('-');
  return new Intl.DisplayNames(inTag, { type: 'language' }).of(language) ?? tag;
}
