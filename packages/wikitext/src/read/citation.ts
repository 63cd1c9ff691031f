import type { PhrasingContent } from 'mdast';
import { rawOf, type Node } from '../syntax/nodes.ts';
import type { Template } from '../syntax/template.ts';
import { linkTo, type ReadInline } from './links.ts';
import type { Page } from './page.ts';
import { comment, nest, plainText, text } from './phrasing.ts';

type Phrase = PhrasingContent[];

const CONTAINERS = [
  'journal',
  'work',
  'website',
  'newspaper',
  'magazine',
  'encyclopedia',
  'book-title',
];
/** The Spanish Wikipedia's names for the parameters. */
const SPANISH = new Map(
  Object.entries({
    apellido: 'last',
    apellidos: 'last',
    nombre: 'first',
    autor: 'author',
    año: 'year',
    fecha: 'date',
    título: 'title',
    capítulo: 'chapter',
    publicación: 'journal',
    revista: 'journal',
    obra: 'work',
    sitioweb: 'website',
    edición: 'edition',
    volumen: 'volume',
    número: 'issue',
    ubicación: 'location',
    editorial: 'publisher',
    página: 'page',
    páginas: 'pages',
  }),
);
const DETAILS: readonly [key: string, label: string][] = [
  ['series', ''],
  ['edition', 'ed. '],
  ['volume', 'vol. '],
  ['issue', 'no. '],
  ['location', ''],
  ['publisher', ''],
  ['page', 'p. '],
  ['pages', 'pp. '],
  ['isbn', 'ISBN '],
  ['issn', 'ISSN '],
  ['doi', 'doi '],
  ['jstor', 'JSTOR '],
  ['arxiv', 'arXiv '],
  ['quote', ''],
];

export function isCitation({ name, named }: Template): boolean {
  return /^(?:cit[ea] |citation$)/.test(name) && named.size > 0;
}

/** Author (year). Title. Journal, details. The parameters that a reader does not see go in a comment. */
export function readCitation(template: Template, page: Page, inline: ReadInline): Phrase {
  const left = new Map<string, readonly Node[]>();
  for (const [key, value] of template.named) {
    const english = key.toLowerCase().replace(/^\D+/, (word) => SPANISH.get(word) ?? word);
    if (rawOf(value).trim() !== '') left.set(left.has(english) ? key : english, value);
  }
  const take = (...keys: string[]): Phrase => {
    const key = keys.find((each) => left.has(each)) ?? '';
    const value = left.get(key);
    left.delete(key);
    return value ? inline(value, page) : [];
  };
  const url = rawOf(left.get('url') ?? []).trim();
  const authors = ['', 1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) =>
    join([take(`last${n}`, `author${n}`, `authors${n}`, `vauthors${n}`), take(`first${n}`)], ', '),
  );
  const date = take('year', 'date');
  const chapter = take('chapter');
  let title = take('title');
  if (/^https?:\/\/\S+$/.test(url) && left.delete('url'))
    title = [linkTo(url, title.length > 0 ? title : [text(url)])];
  const details = DETAILS.map(([key, label]) => around(label, take(key), ''));
  const container: Phrase = nest([{ type: 'emphasis', children: take(...CONTAINERS) }]);
  const parts = [
    join([join(authors, '; '), around('(', date, ')')], ' '),
    chapter,
    title,
    join([container, ...details], ', '),
  ];
  // An initial has its own full stop.
  const sentences = parts.map((part) => around('', part, plainText(part).endsWith('.') ? '' : '.'));
  const shown = join(sentences, ' ');
  const rest = [
    ...template.unnamed.map(rawOf),
    ...[...left].map(([key, value]) => `${key} = ${rawOf(value)}`),
  ].filter((each) => each.trim());
  if (rest.length === 0) return shown;
  page.account.note('set-aside', template.node, { key: 'wikitext.citationParameters' });
  return [...shown, comment(rest.join('; '))];
}

function join(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases
    .filter(({ length }) => length > 0)
    .flatMap((phrase, at) => (at === 0 ? phrase : [text(separator), ...phrase]));
}

function around(before: string, phrase: Phrase, after: string): Phrase {
  return phrase.length === 0 ? [] : [text(before), ...phrase, text(after)];
}
