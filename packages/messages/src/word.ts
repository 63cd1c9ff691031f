import { catalogueFor } from './catalogues/index.ts';
import type { List, Value } from './message.ts';
import { needsSpace } from './spacing.ts';
import type { Catalogue } from './template.ts';

type Values = Readonly<Record<string, Value>>;

/** Puts a message into words. Only the adapters and the released entries call this. */
export function word(message: Value, language = 'en'): string {
  return wordValue(message, catalogueFor(language));
}

function wordValue(value: Value, catalogue: Catalogue): string {
  if (typeof value !== 'object') return String(value);
  if ('amount' in value) return value.amount.toLocaleString(catalogue.locale);
  if ('items' in value) return wordList(value, catalogue);
  const values: Values = 'values' in value ? value.values : {};
  const parts = templateOf(value.key, values, catalogue)
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : wordValue(values[part]!, catalogue)));
  return parts.reduce((text, part) =>
    catalogue.spacesScripts && needsSpace(text, part) ? `${text} ${part}` : text + part,
  );
}

function templateOf(key: string, { count }: Values, { areas, locale }: Catalogue): string {
  const template = areas.find((area) => key in area)![key]!;
  if (typeof template === 'string') return template;
  return template[new Intl.PluralRules(locale).select(count as number)] ?? template.other;
}

function wordList({ join, items }: List, catalogue: Catalogue): string {
  const words = items.map((item) => wordValue(item, catalogue));
  if (join === 'lines') return words.join('\n');
  if (join === 'commas') return words.join(catalogue.comma);
  if (join === 'sentences') return words.join(catalogue.sentenceGap);
  const type = join === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(catalogue.locale, { type }).format(words);
}
