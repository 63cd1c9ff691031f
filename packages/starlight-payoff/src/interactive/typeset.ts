import { inlineToSpan, type Wording } from '@payoffwiki/render/internal';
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

/** A string for the page. Unlike its bare text, it is marked where English stands in for it. */
export function said(words: Wording, ...what: Parameters<Wording['say']>): DocumentFragment {
  return typeset(words.say(...what));
}
