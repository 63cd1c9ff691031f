import { walk } from '@payoffwiki/remark-payoff/internal';
import Slugger from 'github-slugger';
import type { Heading, Nodes } from 'mdast';
import type { Document } from '../pages/document.ts';

export interface PageHeading {
  readonly node: Heading;
  readonly text: string;
  /** What `{#id}` gives, or else its slug. */
  readonly id: string;
  /** As GitHub makes it, so that a link which works there works on the site. */
  readonly slug: string;
}

export function headingsOf({ tree }: Pick<Document, 'tree'>): PageHeading[] {
  const slugger = new Slugger();
  const headings: PageHeading[] = [];
  walk(tree, (node) => {
    if (node.type !== 'heading') return;
    const typed = textOf(node);
    const slug = slugger.slug(typed);
    const { explicitId } = (node.data ?? {}) as { explicitId?: string };
    const text = explicitId ? typed.replace(`{#${explicitId}}`, '').trimEnd() : typed;
    headings.push({ node, text, id: explicitId ?? slug, slug });
  });
  return headings;
}

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  if (node.type === 'text') return node.value.replace(/\s*\\label\s?\{[^{}]*\}/g, '');
  return 'value' in node && node.type !== 'html' ? node.value : '';
}
