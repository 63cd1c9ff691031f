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
  const [lost, added] = withoutEditions(...leftovers(typed, retyped, keyOf), languages);
  const known = new Set(source.map(keyOf));
  return zip(lost, added)
    .filter(([was, now]) => was !== undefined || !known.has(keyOf(now!)))
    .map(([was, now]) => quotedIssue('link-mismatch', describe(was, now), { pair, at: now }));
}

/** A site's editions name one page differently, so any link to another edition of the site will do. */
function withoutEditions(
  lost: Placed[],
  added: Placed[],
  languages: Languages,
): [Placed[], Placed[]] {
  const spare = new Set(added);
  const left = lost.filter((was) => {
    const now = [...spare].find(
      ({ value }) => isOtherEdition(was.value, value, languages) || isSharedFile(was.value, value),
    );
    return !now || !spare.delete(now);
  });
  return [left, [...spare]];
}

const WIKIPEDIA = /^https?:\/\/([\w-]+)\.(?:m\.)?wikipedia\.org\//;
const EDITION_IN_PATH =
  /^(?:https?:\/\/[^/]+(?=\/)|(?=\/[a-z]{2}-[a-z]{2}\/))(\/[a-z]{2})(?:[-_][a-z]{2,4})?\//i;

function isOtherEdition(was: string, now: string, { translation }: Languages): boolean {
  const [ours, theirs] = [WIKIPEDIA.exec(was)?.[1], WIKIPEDIA.exec(now)?.[1]];
  if (ours && theirs) return ours !== theirs;
  const edition = EDITION_IN_PATH.exec(was);
  const site = edition?.[0].slice(0, edition[0].lastIndexOf(edition[1]!)).replace(/^https?:/, '');
  if (site === undefined || edition![1] === `/${translation}`) return false;
  return new RegExp(`^/${translation}(?:[-_][a-z]{2,4})?/`, 'i').test(
    now.replace(/^https?:/, '').replace(site, ''),
  );
}

/** `translate` points a copy at the source's own picture: `./r.png` becomes `../../en/extra/r.png`. */
function isSharedFile(was: string, now: string): boolean {
  const name = decoded(was).replace(/^(?:\.\.?\/)+/, '');
  return (
    !/^\/|:|\.mdx?(?:$|#)/.test(was) &&
    /^(?:\.\.\/)+[a-z]{2,3}(?:-\w+)*\//.test(now) &&
    decoded(now).endsWith(`/${name}`)
  );
}

/** Equal for the editions of one page in the two languages. */
function targetKey({ source, translation }: Languages): (link: Placed) => string {
  const tags = [source, translation].filter((tag) => /^[a-z]+$/.test(tag)).join('|');
  const tag = `(?:${tags}|en|cn)(?:[-_](?:[a-z]{2,4}|\\d{3})){0,2}`;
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
