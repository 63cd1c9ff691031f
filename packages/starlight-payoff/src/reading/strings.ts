import type english from '@payoffwiki/messages/site/en.json';

export type SiteStrings = Readonly<Record<keyof typeof english, string>>;

export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** The name of one language in the words of another, such as "inglés". */
export function nameOfLanguage(tag: string, inTag: string): string {
  const [language = tag] = tag.split('-');
  return new Intl.DisplayNames(inTag, { type: 'language' }).of(language) ?? tag;
}
