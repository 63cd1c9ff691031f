import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Heading } from 'mdast';
import type { Document } from '../pages/document.ts';
import type { Page } from '../pages/read-pages.ts';
import { pairStates } from '../sync/pair-states.ts';
import { headingsOf, type PageHeading } from './headings.ts';

export interface AnchoredHeading extends PageHeading {
  /** The ids that this heading has in the article's other languages. Links to them land here. */
  readonly aliases: readonly string[];
}

/** The headings of each page of one article. */
export function anchoredHeadings(pages: readonly Page[]): AnchoredHeading[][] {
  const originals = new Map<Heading, Heading>();
  for (const page of pages) addOriginals(page, originals);
  const rootOf = (node: Heading): Heading => {
    const original = originals.get(node);
    return original ? rootOf(original) : node;
  };
  const byPage = pages.map(headingsOf);
  const idsByRoot = new Map<Heading, string[]>();
  for (const { node, id, slug } of byPage.flat()) {
    idsByRoot.set(rootOf(node), [...(idsByRoot.get(rootOf(node)) ?? []), id, slug]);
  }
  return byPage.map((headings) => {
    const taken = new Set(headings.map(({ id }) => id));
    const claim = (id: string): boolean => !taken.has(id) && Boolean(taken.add(id));
    return headings.map((heading) => ({
      ...heading,
      aliases: idsByRoot.get(rootOf(heading.node))!.filter(claim),
    }));
  });
}

function addOriginals(page: Page, originals: Map<Heading, Heading>): void {
  if (!page.source) return;
  for (const pair of pairStates(page, page.source, page.record)) {
    const [original, translated] = [pair.source[0]?.node, pair.translation[0]?.node];
    if (original?.type === 'heading' && translated?.type === 'heading') {
      originals.set(translated, original);
    }
  }
}

/** Anchors that no heading makes: those in raw HTML, the ids of blocks and boxes, and labels. */
export function otherAnchors({ tree, examination }: Document): string[] {
  const anchors = examination.blocks.flatMap(({ reading }) => reading.id ?? []);
  for (const id of examination.outline!.ids) anchors.push(id);
  for (const { name } of examination.outline!.citations) anchors.push(`ref-${name}`, 'references');
  walk(tree, (node) => {
    if (node.type !== 'html') return;
    for (const [, id] of node.value.matchAll(/\s(?:id|name)=["']?([^"'\s>]+)/g)) anchors.push(id!);
  });
  return anchors;
}
