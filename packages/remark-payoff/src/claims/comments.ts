import { isClaimName } from '@payoffwiki/claims';
import type { Html } from 'mdast';
import type { ClaimText } from '../examination.ts';
import { locator } from '../typed.ts';

/** A comment with no end runs to the end of the node, so that no text is searched twice. */
const COMMENT = /<!--([^]*?)(-->|$)/g;
const KEYWORD = /^\s*expect(?:\s*[:：]\s*|\s+)/i;
const ID = /^([^\s:：()=]+)\s*[:：]\s*/;
const NAME = /^[-−–]?\s*([a-z]+(?:-[a-z]+)*)(?![\p{L}\d])/iu;

/** Reads `<!-- expect CLAIM -->`, and `<!-- expect ID: CLAIM -->` where a block has that id. */
export function commentClaims(
  node: Html,
  text: string,
  ids: Pick<ReadonlySet<string>, 'has'>,
): ClaimText[] {
  if (!/expect/i.test(node.value)) return [];
  const inFile = locator(node, text);
  return [...node.value.matchAll(COMMENT)].flatMap(({ 0: whole, 1: body = '', 2: end, index }) => {
    const keyword = KEYWORD.exec(body)?.[0];
    if (!keyword || !end) return [];
    const named = ID.exec(body.slice(keyword.length));
    const [prefix, id] = named && ids.has(named[1]!) ? named : [''];
    const claim = body.slice(keyword.length + prefix.length).trimEnd();
    if (!isClaimName(NAME.exec(claim)?.[1] ?? '')) return [];
    const start = index + '<!--'.length + keyword.length + prefix.length;
    return {
      text: claim.replace(/\r\n?|\n/g, ' '),
      id,
      ...inFile({ start, end: start + claim.length }),
      inNode: { start: index, end: index + whole.length },
    };
  });
}
