import type { Range } from '@payoffwiki/messages';
import type { Nodes } from 'mdast';

export const BOXES = ['definition', 'theorem', 'example', 'exercise'] as const;
export type BoxName = (typeof BOXES)[number];

/** Drawing copies or wraps a node but keeps this object, so it names a piece of the file. */
export type Position = Nodes['position'];

/** What a reference can name: a box, a heading, or one line of a displayed formula. */
export interface Target extends Range {
  readonly kind: BoxName | 'equation' | 'heading';
  readonly node: Nodes;
  /** From `{#id}` and `\label{id}`. */
  readonly ids: string[];
  /** A heading's words, or a line's TeX without its label. */
  readonly words: string;
  /** Whether it takes the next number of its kind. A line with a label does so too. */
  readonly isCounted: boolean;
  /** The number that the author gave a line with `\tag`, as TeX. */
  readonly tag?: string | undefined;
}

/** A label, a reference or a cited key. The range is that of the name in the file. */
export interface Mention extends Range {
  readonly name: string;
  readonly node: Nodes;
  /** Such as `\label`, `\eqref`, `#` or `@`. */
  readonly command: string;
}

/** The parts of a page that are numbered, named or cited. Each list is in reading order. */
export interface Outline {
  readonly targets: readonly Target[];
  readonly labels: readonly Mention[];
  readonly references: readonly Mention[];
  readonly citations: readonly Mention[];
  /** Keys of the bibliography that stand in no citation, and so are shown as typed. */
  readonly looseKeys: readonly Mention[];
  /** The addresses of links with no text, which show the name of their target. */
  readonly emptyLinks: readonly string[];
  /** Every id of the page. A translation has its source's too. */
  readonly ids: ReadonlySet<string>;
  /**
   * For each text or formula, which matches of its syntax count. An escaped one does not.
   * A text with no position is its own key.
   */
  readonly active: ReadonlyMap<Position | Nodes, ReadonlySet<number>>;
}

export function isBox(name: string): name is BoxName {
  return (BOXES as readonly string[]).includes(name);
}
