import type { Heading, List, ListItem, PhrasingContent, Root } from 'mdast';
import { walk } from '../../walk.ts';
import { asElement, link, text } from './nodes.ts';
import { enclosed, said, type Phrase } from './phrases.ts';
import { anchorOf, listOf, yearOf, type Person, type Work, type Works } from './works.ts';

declare module 'mdast' {
  interface Data {
    /** The list of references and its heading, which are made anew when the page's citations change. */
    isReferenceList?: boolean;
  }
}

const UNSEEN = new Set(['definition', 'footnoteDefinition', 'html']);

/** Ends the page with the works that it cites. A heading that ends the page is taken as the list's own. */
export function listReferences(tree: Root, works: Works, language: string): void {
  if (works.size === 0) return;
  tree.children = tree.children.filter(({ data }) => !data?.isReferenceList);
  const cited = new Set<Work>();
  walk(tree, (node) => {
    const work = node.type === 'link' && node.data?.cites && works.get(node.data.cites);
    if (work) cited.add(work);
  });
  if (cited.size === 0) return;
  const { compare } = new Intl.Collator(collationFor(language));
  const sorted = [...cited].sort((a, b) => compare(sortKeyOf(a), sortKeyOf(b)));
  const data = { isReferenceList: true, isAdded: true };
  if (tree.children.findLast(({ type }) => !UNSEEN.has(type))?.type !== 'heading') {
    const heading: Heading = {
      type: 'heading',
      depth: 2,
      data,
      children: [said({ key: 'references' })],
    };
    tree.children.push(asElement(heading, 'h2', { id: 'references' }));
  }
  const list: List = { type: 'list', spread: false, data, children: sorted.map(itemOf) };
  tree.children.push(asElement(list, 'ul', { className: ['payoff-references'] }));
}

/** Front matter may hold anything as its `lang`. */
function collationFor(language: string): string {
  return /^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0] ?? 'en';
}

function sortKeyOf({ people, title, year = '', letter }: Work): string {
  return [people.map(({ family }) => family).join(' ') || title, year, letter].join(' ');
}

/** As in "Nash, John (1951). Non-Cooperative Games. *Annals of Mathematics*, 54(2), 286–295." */
function itemOf(work: Work): ListItem {
  const { people, title, journal, book, url } = work;
  const titled = title ? [journal || book ? text(title) : italic(title)] : [];
  const dated = (lead: PhrasingContent[]) => [
    ...lead,
    ...enclosed({ key: 'title' }, [said(yearOf(work))]),
  ];
  const opening = people.length > 0 ? [dated([said(peopleOf(work))]), titled] : [dated(titled)];
  const parts = [...opening, whereOf(work), ...work.details.map((each) => [text(each)])];
  const sentences = parts
    .filter((part) => part.length > 0)
    .flatMap((part) => [...part, stopAfter(part)]);
  const children = url ? [...sentences, link(url, [text(url)])] : sentences;
  const last = children.at(-1)!;
  if (last.type === 'text') last.value = last.value.trimEnd();
  const item: ListItem = {
    type: 'listItem',
    spread: false,
    children: [{ type: 'paragraph', children }],
  };
  return asElement(item, 'li', { id: anchorOf(work) });
}

function peopleOf({ people, hasMorePeople, areEditors }: Work): Phrase {
  const names = listOf(people.map(fullName), hasMorePeople);
  return areEditors ? { key: people.length > 1 ? 'editors' : 'editor', values: { names } } : names;
}

/** The first name is turned round, since the list is sorted by it. */
function fullName({ family, given = '', suffix }: Person, at: number): string {
  const parts = at === 0 ? [family, given, suffix] : [`${given} ${family}`.trim(), suffix];
  return parts.filter(Boolean).join(', ');
}

function whereOf({ journal, book, volume, issue, pages, edition }: Work): PhrasingContent[] {
  const counted = (key: string, number: string | undefined) =>
    number && [said({ key, values: { number } })];
  const parts = journal
    ? [
        [italic(journal)],
        (volume ?? issue) && [text((volume ?? '') + (issue ? `(${issue})` : ''))],
        pages && [text(pages)],
      ]
    : [
        book && enclosed({ key: 'inBook' }, [italic(book)]),
        counted('volume', volume),
        counted('issue', issue),
        /^\d+$/.test(edition ?? '') ? counted('edition', edition) : edition && [text(edition)],
        counted(/\D/.test(pages ?? '') ? 'pages' : 'page', pages),
      ];
  return parts
    .filter((part) => Array.isArray(part))
    .flatMap((part, at) => (at > 0 ? [text(', '), ...part] : part));
}

function italic(value: string): PhrasingContent {
  return { type: 'emphasis', children: [text(value)] };
}

function stopAfter(part: readonly PhrasingContent[]): PhrasingContent {
  const last = part.at(-1)!;
  const end = last.type === 'emphasis' ? last.children[0]! : last;
  return text(end.type === 'text' && /[.?!。？！]$/.test(end.value) ? ' ' : '. ');
}
