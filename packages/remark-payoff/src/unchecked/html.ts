import { lastAtMost, type Range } from '@payoffwiki/messages';
import { labelFormulas } from '@payoffwiki/notation/internal';
import type { Nodes } from 'mdast';
import type { NodeIssue } from '../examination.ts';
import { rangeOf, typedOf } from '../typed.ts';

/** A part that has no end runs to the end of the node, so that no text is searched twice. */
const NOT_PROSE = /<!--[^]*?(-->|$)|<(pre|code|script|style|textarea)\b[^]*?(<\/\2>|$)/gi;
const TAG = /<[a-z/][^<>]*>/gi;

interface Part extends Range {
  readonly isClosed: boolean;
}

const partsOf = new WeakMap<Nodes, Part[]>();

/** The comment, or the element for code, that holds an offset in a node of raw HTML. */
export function commentOrCodeAt(offset: number, node: Nodes, text: string): Part | undefined {
  if (!partsOf.has(node)) {
    const parts = Array.from(typedOf(node, text).matchAll(NOT_PROSE), (match) => {
      const start = rangeOf(node).start + match.index;
      return { start, end: start + match[0].length, isClosed: Boolean(match[1] || match[3]) };
    });
    partsOf.set(node, parts);
  }
  const parts = partsOf.get(node)!;
  const part = parts[lastAtMost(parts, offset, ({ start }) => start)];
  return part && offset < part.end ? part : undefined;
}

/** Nothing typesets dollar signs inside raw HTML, so the page shows the TeX as it was typed. */
export function formulaInHtml(node: Nodes, text: string): NodeIssue | undefined {
  if (node.type !== 'html' || !node.value.includes('$')) return undefined;
  const blank = (part: string): string => ' '.repeat(part.length);
  const prose = typedOf(node, text).replace(NOT_PROSE, blank).replace(TAG, blank);
  const inline = labelFormulas(prose).find(({ tex }) => /[\\^_=]|^\p{L}$/u.test(tex));
  const [first, last] = [prose.indexOf('$$'), prose.lastIndexOf('$$')];
  const found = inline ?? (last > first + 2 ? { start: first, end: last + 2 } : undefined);
  if (!found) return undefined;
  const { start } = rangeOf(node);
  const message = { key: 'unchecked.formulaInHtml' } as const;
  return {
    rule: 'unchecked-claim',
    message,
    start: start + found.start,
    end: start + found.end,
    node,
  };
}
