import { inlineToSpan } from '@payoffwiki/render/internal';
import type { Nodes } from 'hast';
import { toHtml } from 'hast-util-to-html';

/** Words, names and numbers, as the renderer sets them. */
export type Inline = Parameters<typeof inlineToSpan>[0];

export function toFragment(tree: Nodes): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = toHtml(tree);
  return template.content;
}

export function typeset(inline: Inline): DocumentFragment {
  return toFragment(inlineToSpan(inline));
}
