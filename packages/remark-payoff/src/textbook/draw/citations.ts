import type { PhrasingContent } from 'mdast';
import type { Cited } from '../syntax.ts';
import { link, text } from './nodes.ts';
import { enclosed, said, type Phrase } from './phrases.ts';
import { anchorOf, listOf, yearOf, type Work, type Works } from './works.ts';

declare module 'mdast' {
  interface LinkData {
    /** The key of the work that it cites. */
    cites?: string;
  }
}

/** A place in a work is typed as in English, and shown in the reader's language. */
const PLACES: readonly (readonly [key: string, typed: RegExp])[] = [
  ['page', /^p\. ?(\w+)$/],
  ['pages', /^pp?\. ?(\w+(?:(?:-+|–|, ?)\d+)*)$/],
  ['chapter', /^ch(?:ap)?\. ?([\w.]+)$/],
  ['section', /^sec\. ?([\w.]+)$/],
];

/** As in "(Nash, 1950, p. 48)". With no known work it is undefined, and the brackets stay as typed. */
export function citationNodes(all: readonly Cited[], works: Works): PhrasingContent[] | undefined {
  if (!all.some(({ key }) => works.has(key))) return undefined;
  const parts = all.flatMap((cited, at): PhrasingContent[] => {
    const { prefix, key, suffix } = cited;
    const work = works.get(key);
    return [
      said([at > 0 ? { key: 'semicolon' } : '', prefix]),
      work ? linkTo(work, cited) : text(`@${key}`),
      said(suffix && [{ key: 'comma' }, placeOf(suffix)]),
    ];
  });
  return enclosed({ key: 'citation' }, parts);
}

function linkTo(work: Work, { isYearOnly }: Cited): PhrasingContent {
  const name = isYearOnly ? yearOf(work) : [whoOf(work), { key: 'comma' }, yearOf(work)];
  return { ...link(`#${anchorOf(work)}`, [said(name)]), data: { cites: work.key } };
}

function whoOf({ people, hasMorePeople, title, key }: Work): Phrase {
  const names = people.map(({ family }) => family);
  if (names.length === 0) return title ?? key;
  const isCut = hasMorePeople || names.length > 2;
  return listOf(isCut ? names.slice(0, 1) : names, isCut);
}

function placeOf(suffix: string): Phrase {
  for (const [key, typed] of PLACES) {
    const number = typed.exec(suffix)?.[1];
    if (number) return { key, values: { number: number.replace(/-+/g, '–') } };
  }
  return suffix;
}
