import type { Issue, Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { inlinesOf, leftovers, zip, type Placed } from './leftovers.ts';
import { quotedIssue } from './quotes.ts';
import type { Languages } from './types.ts';

export function linkMismatch(pair: Pair, languages: Languages): Issue[] {
  const source = inlinesOf(pair.source, 'link');
  const translation = inlinesOf(pair.translation, 'link');
  const [typed, retyped] = leftovers(source, translation, ({ value }) => value);
  if (typed.length + retyped.length === 0) return [];
  const keyOf = targetKey(languages);
  const [lost, added] = withoutEditions(...leftovers(typed, retyped, keyOf));
  const known = new Set(source.map(keyOf));
  return zip(lost, added)
    .filter(([was, now]) => was !== undefined || !known.has(keyOf(now!)))
    .map(([was, now]) => quotedIssue('link-mismatch', describe(was, now), { pair, at: now }));
}

/** Wikipedia's editions name one article differently, so any link to another edition will do. */
function withoutEditions(lost: Placed[], added: Placed[]): [Placed[], Placed[]] {
  const editionOf = ({ value }: Placed) =>
    /^https?:\/\/([\w-]+)\.(?:m\.)?wikipedia\.org\//.exec(value)?.[1];
  const editions = new Set(lost.map(editionOf));
  const moved = new Set(added.filter((link) => editionOf(link) && !editions.has(editionOf(link))));
  const replaced = new Set(lost.filter(editionOf).slice(0, moved.size));
  const spare = new Set([...moved].slice(0, replaced.size));
  return [lost.filter((link) => !replaced.has(link)), added.filter((link) => !spare.has(link))];
}

/** Equal for the editions of one page in the two languages. */
function targetKey({ source, translation }: Languages): (link: Placed) => string {
  const tags = [source, translation].filter((tag) => /^[a-z]+$/.test(tag)).join('|');
  const tag = `(?:${tags}|en|cn)(?:[-_][a-z]{2,4})?`;
  const edition = new RegExp(
    `(?<=^|/)${tag}(?:/|\\.(?=\\w+\\.)|$)|[._-]${tag}(?=\\.\\w+$)|[?&](?:hl|lang|locale)=${tag}`,
    'gi',
  );
  return ({ value }) => {
    // A bare address takes in the Chinese sentence that follows it.
    const address = decoded(value.replace(/[，。；：）、][^]*/, ''));
    const [path = '', fragment] = address.replace(/^https?:/, '').split('#', 2);
    const page = path
      .replace(edition, '')
      .replace(/^(?:\.\.?\/)+/, '')
      .replace(/(?:\.mdx?|\/)$/, '');
    // Headings are translated, and with them the anchors of our own site and of another edition.
    const isAnchorFixed = path.startsWith('//') && fragment && path.search(edition) < 0;
    return isAnchorFixed ? `${page}#${fragment}` : page;
  };
}

function decoded(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}

function describe(was: Placed | undefined, now: Placed | undefined): Message {
  const show = ({ value }: Placed): string => value.slice(0, 200);
  if (!now) return { key: 'linkMismatch.lost', values: { expected: show(was!) } };
  if (!was) return { key: 'linkMismatch.added', values: { found: show(now) } };
  return { key: 'linkMismatch.changed', values: { expected: show(was), found: show(now) } };
}
