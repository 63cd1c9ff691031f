import { walk } from '@payoffwiki/remark-payoff/internal';
import Slugger from 'github-slugger';
import type { Heading, Nodes } from 'mdast';
import type { Document } from '../pages/document.ts';

export interface PageHeading {
  readonly node: Heading;
  readonly text: string;
  /** What `{#id}` gives, or else the slug of its words, without any `\label`. */
  readonly id: string;
  readonly hasExplicitId: boolean;
  /** As GitHub makes it, so that a link which works there works on the site. */
  readonly slug: string;
}

const LABEL = /\s*\\label\s?\{[^{}]*\}/g;

export function headingsOf({ tree }: Pick<Document, 'tree'>): PageHeading[] {
  const nodes: Heading[] = [];
  walk(tree, (node) => node.type === 'heading' && nodes.push(node));
  const slugger = new Slugger();
  // These come first, so that a heading with a label never takes the slug of another.
  const slugs = nodes.map((node) => slugger.slug(textOf(node, (typed) => typed)));
  return nodes.map((node, at) => {
    const slug = slugs[at]!;
    const words = textOf(node, (typed) => typed.replace(LABEL, ''));
    const { explicitId } = (node.data ?? {}) as { explicitId?: string };
    if (explicitId) {
      const text = words.replace(`{#${explicitId}}`, '').trimEnd();
      return { node, text, id: explicitId, hasExplicitId: true, slug };
    }
    const hasLabel = words !== textOf(node, (typed) => typed);
    const id = hasLabel ? slugger.slug(words) : slug;
    return { node, text: words, id, hasExplicitId: false, slug };
  });
}

function textOf(node: Nodes, ofProse: (typed: string) => string): string {
  if ('children' in node) return node.children.map((child) => textOf(child, ofProse)).join('');
  if (node.type === 'text') return ofProse(node.value);
  return 'value' in node && node.type !== 'html' ? node.value : '';
}
