import type { Link, Nodes, Parents, Root, RootContent } from 'mdast';
import { groupBy } from '../group-by.ts';
import { isFormula } from '../syntax/math.ts';
import { walk } from '../walk.ts';
import { drawBox } from './draw/boxes.ts';
import { numberFormula, resolveInFormula } from './draw/formulas.ts';
import { nameNode, nameOf } from './draw/names.ts';
import { added, anchor, standingFor } from './draw/nodes.ts';
import { said, stringsFor, wordTree, type Phrase, type Strings } from './draw/phrases.ts';
import { resolveInText } from './draw/prose.ts';
import { listReferences } from './draw/reference-list.ts';
import type { Works } from './draw/works.ts';
import { Numbering, type Numbered } from './numbering.ts';
import type { Outline, Position } from './outline.ts';
import type { Pair } from './twins.ts';

/** Where a link with no text leads. */
export interface Destination {
  /** The numbers of that page, and the id or the heading that the link names there. */
  readonly textbook?: Textbook;
  readonly anchor?: string | Nodes;
  /** Shown if the anchor has no number and no words of its own. */
  readonly words: string;
  /** The title of the article, if it is another one. */
  readonly article?: string | undefined;
}

export interface TextbookOptions {
  readonly language: string;
  /** The wiki's own site strings for that language. */
  readonly strings?: Strings | undefined;
  readonly works?: Works | undefined;
  /** By address. Without one, only a link to an id of this page gets a text. */
  readonly destinations?: ReadonlyMap<string, Destination> | undefined;
}

/** The numbers of one page's boxes and formulas, and the change to its tree that shows them. */
export class Textbook {
  readonly #outline: Outline;
  readonly #numbering: Numbering;

  constructor(outline: Outline, source?: { textbook: Textbook; pairs: readonly Pair[] }) {
    this.#outline = outline;
    this.#numbering = new Numbering(
      outline,
      source && { numbering: source.textbook.#numbering, pairs: source.pairs },
    );
  }

  /** Call it after claims have become answers, because a claim knows its formula only as it was typed. */
  draw(tree: Root, options: TextbookOptions): void {
    const targetsAt = groupBy(this.#numbering.targets, ({ node }) => node.position);
    const parents: Parents[] = [];
    const inLinks = new Set<Nodes>();
    walk(tree, (node, parent) => {
      if (!('children' in node)) return;
      parents.push(node);
      if (node.type.startsWith('link') || (parent && inLinks.has(parent))) inLinks.add(node);
    });
    const strings = stringsFor(options.language, options.strings);
    const context = { numbering: this.#numbering, works: options.works ?? new Map() };
    // Inner nodes come first, so that a box gets its title with the references in it resolved.
    for (const parent of parents.toReversed()) {
      (parent as Root).children = parent.children.flatMap((node): Nodes[] => {
        // The mark around a formula with claims has taken its position.
        const position: Position = node.position ?? (isFormula(node) ? parent.position : undefined);
        const targets = (position && targetsAt.get(position)) ?? [];
        const active = this.#outline.active.get(position ?? node);
        if (node.type === 'text' && active) {
          const isInLink = inLinks.has(parent);
          return standingFor(node, resolveInText(node, active, { ...context, isInLink }));
        }
        if (isFormula(node)) {
          if (!active && targets.every(({ number }) => number === undefined)) return [node];
          const copy = { ...node };
          const resolved = active ? resolveInFormula(copy, active, this.#numbering, strings) : copy;
          return standingFor(node, resolved === copy ? numberFormula(copy, targets) : [resolved]);
        }
        if (node.type === 'link' && node.children.length === 0) this.#nameLink(node, options);
        if (targets[0]) drawTarget(node, targets[0]);
        return [node];
      }) as RootContent[];
    }
    this.reword(tree, options);
  }

  /** Words the tree and lists its references again, after passages of its source were copied into it. */
  reword(tree: Root, { language, strings, works = new Map() }: TextbookOptions): void {
    listReferences(tree, works, language);
    wordTree(tree, stringsFor(language, strings));
  }

  #nameLink(link: Link, { destinations }: TextbookOptions): void {
    const own = link.url.startsWith('#')
      ? { textbook: this, anchor: link.url.slice(1), words: '' }
      : undefined;
    const destination: Destination | undefined = destinations?.get(link.url) ?? own;
    if (!destination) return;
    const { textbook, anchor: name, words, article } = destination;
    const target = textbook && name ? textbook.#numbering.find(name) : undefined;
    const phrase: Phrase = target ? nameOf(target) : words;
    const here = target ? nameNode(target) : said(phrase);
    link.children = [
      added(article ? said({ key: 'elsewhere', values: { name: phrase, article } }) : here),
    ];
  }
}

function drawTarget(node: Nodes, target: Numbered): void {
  if (node.type === 'containerDirective') drawBox(node, target);
  if (node.type !== 'heading') return;
  const labels = target.ids.filter((id) => id !== node.data?.explicitId);
  node.children.unshift(...labels.map((id) => added(anchor(id))));
}
