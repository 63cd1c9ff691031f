import type { Textbook } from '@payoffwiki/remark-payoff/internal';
import type { Creator, Entry } from '@retorquere/bibtex-parser';

type Works = NonNullable<Parameters<Textbook['draw']>[1]['works']>;
export type Work = NonNullable<ReturnType<Works['get']>>;

const DETAILS = [
  'type',
  'school',
  'institution',
  'organization',
  'publisher',
  'howpublished',
  'note',
];

/** Any other field, such as an abstract, is never shown, and may hold anything. */
export const FIELDS_READ: readonly string[] = [
  ...DETAILS,
  ...'author editor year date title subtitle journal journaltitle booktitle volume'.split(' '),
  ...'number issue pages edition doi url eprint eprinttype archiveprefix crossref'.split(' '),
];

/** The tags in which the parser writes TeX's italics, links and the like. `a<b` in a title is none. */
const TAG =
  /<\/?(?:[abipu]|su[bp]|span|code|br|h\d|[ou]l|li|blockquote)>|<(?:span|a) \w+="[^"]*">/g;
const NO_SPACES = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]+$/u;

/** Takes the fields of BibTeX and of BibLaTeX. */
export function workOf({ key, fields }: Entry): Work {
  const field = (...names: string[]): string | undefined =>
    // The parser splits a publisher such as "Harper and Row" into a list.
    names.map((name) => plain([fields[name] ?? []].flat().join(' and '))).find(Boolean);
  const creators = fields.author ?? fields.editor ?? [];
  const people = creators.filter(({ lastName, firstName }) => firstName || lastName !== 'others');
  const isOnArxiv = /^arxiv$/i.test(field('eprinttype', 'archiveprefix') ?? '');
  const preprint = isOnArxiv && field('eprint') ? `https://arxiv.org/abs/${field('eprint')}` : '';
  const url = addressOf(field('doi'), field('url'), field('howpublished'), preprint);
  return {
    key: key.normalize(),
    people: people.map(personOf),
    areEditors: !fields.author,
    hasMorePeople: people.length < creators.length,
    year: field('year') ?? /\d{4}/.exec(field('date') ?? '')?.[0],
    letter: '',
    title: [field('title'), field('subtitle')].filter(Boolean).join(': ') || undefined,
    journal: field('journal', 'journaltitle'),
    book: field('booktitle'),
    volume: field('volume'),
    issue: field('number', 'issue'),
    pages: field('pages')?.replace(/\s*[-–]+\s*/g, '–'),
    edition: field('edition'),
    details: DETAILS.flatMap((name) => field(name) ?? []).filter((each) => each !== url),
    url,
  };
}

function plain(text: string): string {
  return text.replace(TAG, '').replace(/\s+/g, ' ').trim().normalize();
}

function personOf({ name, prefix, lastName, firstName, suffix }: Creator): Work['people'][number] {
  const family = plain(name ?? [prefix, lastName].filter(Boolean).join(' '));
  const given = firstName && plain(firstName);
  // A Chinese, Japanese or Korean author is cited by the whole name.
  if (given && NO_SPACES.test(family + given)) return { family: family + given };
  return { family, given, suffix: suffix && plain(suffix) };
}

/** Only a web address becomes a link. */
function addressOf(doi: string | undefined, ...others: (string | undefined)[]): string | undefined {
  const resolved = doi && `https://doi.org/${doi.replace(/^(?:https?:\/\/[^/]+\/|doi:\s*)/i, '')}`;
  return [resolved, ...others]
    .find((url) => url && /^https?:\/\/\S+$/i.test(url))
    ?.replaceAll('\\_', '_');
}

/** Works that would be cited alike get a, b, c… by title, the same on every page and in every language. */
export function withLetters(works: Works): Works {
  const alike = new Map<string, Work[]>();
  for (const work of works.values()) {
    const names = work.people.map(({ family }) => family);
    const shown = work.hasMorePeople || names.length > 2 ? [names[0], '', ''] : names;
    const citation = JSON.stringify([names.length > 0 ? shown : work.key, work.year]);
    alike.set(citation, [...(alike.get(citation) ?? []), work]);
  }
  const lettered = [...alike.values()].flatMap((group) =>
    group.length === 1
      ? group
      : group
          .toSorted((a, b) => (a.title ?? '').localeCompare(b.title ?? '', 'en'))
          .map((work, at) => ({ ...work, letter: letterAt(at) })),
  );
  return new Map(lettered.map((work) => [work.key, work]));
}

/** After z comes aa. */
function letterAt(index: number): string {
  return String.fromCodePoint(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
}
