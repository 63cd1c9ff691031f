import { word } from '@payoffwiki/messages';
import type { Paragraph, Root } from 'mdast';
import type {} from 'mdast-util-directive';
import { visit } from 'unist-util-visit';

const KINDS = ['note', 'tip', 'caution', 'danger'] as const;

/** On the site, Starlight draws `:::tip` and its kin. */
export function drawAsides(tree: Root, language: string): void {
  visit(tree, 'containerDirective', (node) => {
    const kind = KINDS.find((each) => each === node.name);
    if (!kind) return;
    const hProperties = {
      ...node.data?.hProperties,
      className: ['payoff-aside', `payoff-aside-${kind}`],
    };
    node.data = { ...node.data, hName: 'aside', hProperties };
    if ((node.children[0] as Paragraph | undefined)?.data?.directiveLabel) return;
    const value = word({ key: `preview.${kind}` }, language);
    node.children.unshift({ type: 'paragraph', children: [{ type: 'text', value }] });
  });
}
