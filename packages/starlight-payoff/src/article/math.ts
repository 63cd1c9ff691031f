import { typesetter } from '@payoffwiki/remark-payoff/internal';
import type { ElementContent, Parents, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type {} from 'remark-rehype';
import { hasClass } from './ids.ts';
import { compactFormula } from './katex-markup.ts';

export type Macros = Parameters<typeof typesetter>[0];

const MATH_CLASSES = ['language-math', 'math-inline', 'math-display'];

/**
 * Does what rehype-katex does, but keeps KaTeX's output as text. As a tree it would be most of a
 * page's nodes, and every later plugin would walk it.
 */
export function typesetFormulas(tree: Root, macros: Macros): void {
  const typeset = typesetter(macros);
  const typesetIn = ({ children }: Parents): void => {
    for (const [index, element] of children.entries()) {
      if (element.type !== 'element') continue;
      const isFenced = element.tagName === 'pre' && element.children.some(isFencedMath);
      if (!isFenced && !MATH_CLASSES.some((name) => hasClass(element, name))) {
        typesetIn(element);
        continue;
      }
      const displayMode = isFenced || hasClass(element, 'math-display');
      const html = compactFormula(typeset(toString(element), displayMode));
      children[index] = {
        type: 'element',
        tagName: isFenced ? 'div' : 'span',
        properties: isFenced ? { className: ['payoff-formula'] } : {},
        children: [{ type: 'raw', value: displayMode ? html : withJoinedEnd(html) }],
      };
    }
  };
  typesetIn(tree);
}

function isFencedMath(node: ElementContent): boolean {
  return node.type === 'element' && node.tagName === 'code' && hasClass(node, 'language-math');
}

/** A line may break after each of KaTeX's boxes, which would strand a full stop behind the last. */
function withJoinedEnd(html: string): string {
  const last = html.lastIndexOf('<span class="base">');
  if (last < 0) return html;
  return `${html.slice(0, last)}<span class="payoff-formula-end">${html.slice(last)}</span>`;
}
