import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Blockquote, Nodes, Paragraph } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import type { Lesson } from './lessons.ts';
import { paragraph, text } from './nodes.ts';

const ASIDES = new Set(['note', 'tip', 'caution', 'danger']);
const ALERT = /^\[!(note|tip|important|warning|caution)\]\s*/i;
const NAMES_OF_ALERTS: Readonly<Record<string, string>> = {
  important: 'note',
  warning: 'caution',
  caution: 'danger',
};

/** Gives each aside, and each of GitHub's alerts, its title as its first paragraph. */
export function titleAsides({ page, say }: Lesson): void {
  walk(page.tree, (node) => {
    if (node.type === 'blockquote') readAlert(node);
    // A numbered box has its element already.
    if (node.type !== 'containerDirective' || node.data?.hName) return;
    const title =
      node.attributes?.['title'] ?? (ASIDES.has(node.name) && say(`handout.${node.name}`));
    if (title && !labelOf(node))
      node.children.unshift({ ...paragraph(text(title)), data: { directiveLabel: true } });
    const label = labelOf(node);
    if (label) label.data!.hProperties = { className: ['payoff-aside-title'] };
    node.data = {
      ...node.data,
      hName: 'aside',
      hProperties: { id: node.attributes?.['id'] ?? undefined },
    };
  });
}

export function labelOf({ children: [first] }: ContainerDirective): Paragraph | undefined {
  return first?.type === 'paragraph' && first.data?.directiveLabel ? first : undefined;
}

function readAlert(quotation: Blockquote): void {
  const [first] = quotation.children;
  const opening: Nodes | undefined = first?.type === 'paragraph' ? first.children[0] : undefined;
  const kind = opening?.type === 'text' && ALERT.exec(opening.value)?.[1]!.toLowerCase();
  if (!kind) return;
  const { children } = first as Paragraph;
  opening.value = opening.value.replace(ALERT, '');
  if (opening.value === '') children.splice(0, children[1]?.type === 'break' ? 2 : 1);
  if (children.length === 0) quotation.children.shift();
  Object.assign(quotation, { type: 'containerDirective', name: NAMES_OF_ALERTS[kind] ?? kind });
}
