import type { AnchoredHeading } from '@payoffwiki/workspace';
import Slugger from 'github-slugger';
import type { Heading, Html, Nodes, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { holdsPhrasing, idOf, nodesIn, paragraph, replaceNodes } from '../nodes.ts';

declare module 'mdast' {
  interface Data {
    /** The `id` of the game whose views start here. */
    gameId?: string | undefined;
  }
}

interface Anchor {
  readonly node: Nodes;
  readonly id: string;
  /** An automatic id is one that every tool gives the heading by itself. */
  state: 'automatic' | 'unused' | 'needed';
}

/** From any other heading, such as a Chinese one, each tool makes a different id. */
const PLAIN_WORDS = /^[a-z][a-z\d]*(?:[,:]? [a-z\d]+|[-'’][a-z\d]+)*[?!]?$/i;

/** The places of one page that links can lead to. */
export class Anchors {
  readonly #tree: Root;
  readonly #byName = new Map<string, Anchor>();

  constructor(tree: Root, headings: readonly AnchoredHeading[]) {
    this.#tree = tree;
    const nodes = nodesIn(tree);
    const slugger = new Slugger();
    const typed = new Map(headings.map((heading) => [heading.node, heading]));
    for (const [index, node] of nodes.filter((each) => each.type === 'heading').entries()) {
      const anchor = anchorOfHeading(node, slugger, index);
      const { id = anchor.id, aliases = [] } = typed.get(node) ?? {};
      for (const name of [id, ...aliases]) this.#add(name, anchor);
    }
    for (const node of nodes.filter(({ type }) => type !== 'heading')) {
      const id = idOf(node) ?? node.data?.gameId;
      if (!id) continue;
      // Typst refuses a link to an id that a heading has too.
      const free = slugger.occurrences[id] === undefined ? id : `${id}-anchor`;
      this.#add(id, { node, id: free, state: idOf(node) ? 'needed' : 'unused' });
    }
  }

  idFor(name: string): string | undefined {
    const anchor = this.#byName.get(name);
    if (anchor?.state === 'unused') anchor.state = 'needed';
    return anchor?.id;
  }

  /** Call it once every link is known. An empty span is the one anchor that Pandoc and MDX both read. */
  write(): void {
    const spans = new Map<Nodes, Html>();
    for (const { node, id, state } of new Set(this.#byName.values())) {
      if (state !== 'needed') continue;
      const value = id.replace(/[&"<>{}|]/g, (sign) => `&#${sign.charCodeAt(0)};`);
      spans.set(node, { type: 'html', value: `<span id="${value}"></span>` });
    }
    replaceNodes(this.#tree, (node) => {
      const span = spans.get(node);
      if (!span) return undefined;
      if (node.type === 'text') return [span, node];
      // Within a heading, the span would end the heading for Typst.
      if (node.type !== 'paragraph' && holdsPhrasing(node)) return [paragraph(span), node];
      const { children } = node as { children: Nodes[] };
      const [host] = node.type === 'paragraph' ? [node] : children;
      if (host?.type === 'paragraph') host.children.unshift(span);
      else children.unshift(paragraph(span));
      return undefined;
    });
  }

  #add(name: string, anchor: Anchor): void {
    if (!this.#byName.has(name)) this.#byName.set(name, anchor);
  }
}

function anchorOfHeading(node: Heading, slugger: Slugger, index: number): Anchor {
  const words = toString(node, { includeHtml: false });
  const slug = slugger.slug(words);
  const given = idOf(node);
  if (given) return { node, id: given, state: given === slug ? 'automatic' : 'needed' };
  const isPlain = node.children.every(({ type }) => type === 'text') && PLAIN_WORDS.test(words);
  const isFirst = slug === new Slugger().slug(words);
  return isPlain && isFirst
    ? { node, id: slug, state: 'automatic' }
    : { node, id: `heading-${index}`, state: 'unused' };
}
