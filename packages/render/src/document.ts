import type { Element } from 'hast';

/*
 * Every view is worded once, into this small document model. `html/` and `text/` then set it for a
 * page and for a terminal, so the two cannot tell different stories.
 */

export type Inline = string | Span | readonly Inline[];

export type Span =
  | {
      readonly kind: 'fraction';
      readonly top: Inline;
      readonly bottom: Inline;
      /** It multiplies what follows, so on one line it needs brackets: 1/2p reads as 1/(2p). */
      readonly isCoefficient?: boolean;
    }
  | { readonly kind: 'radical'; readonly radicand: string }
  | { readonly kind: 'variable'; readonly name: string; readonly index: string }
  /** Typed by an author: it may hold `$…$` formulas, and anything else. */
  | { readonly kind: 'label'; readonly text: string }
  | { readonly kind: 'player' | 'move'; readonly player: number; readonly content: Inline }
  | { readonly kind: 'strong' | 'formula'; readonly content: Inline }
  /** A number that was rounded with no sign of it, which a note must then say. */
  | { readonly kind: 'rounded'; readonly content: string }
  /** Parts of a caption, each on a line of its own. */
  | { readonly kind: 'title' | 'line'; readonly content: Inline }
  | {
      readonly kind: 'link';
      readonly url: string;
      readonly file?: string;
      readonly content: Inline;
    }
  | Marked
  | Phrase;

/** Words in a language that is not built in, or a part of them with a language or direction of its own. */
export interface Phrase {
  readonly kind: 'phrase';
  readonly content: Inline;
  /** Present where English stands in for a missing string. */
  readonly lang?: 'en';
  readonly dir?: 'ltr' | 'rtl' | undefined;
  /** The same in English, in case the sentence around it has to be. */
  readonly english?: Inline | undefined;
}

export type Mark = 'highlight' | 'box' | 'underline' | 'struck';

export interface Marked {
  readonly kind: 'marked';
  readonly marks: readonly Mark[];
  /** What the marks mean, for those who cannot see them. */
  readonly meaning: string;
  readonly player?: number | undefined;
  readonly content: Inline;
}

export interface Cell {
  readonly content: Inline;
  readonly scope?: 'row' | 'col';
  readonly span?: number;
  /** A margin stands beside the table proper; prose may wrap. */
  readonly style?: 'margin' | 'prose' | 'struck' | undefined;
  readonly data?: Readonly<Record<string, number | string>> | undefined;
}

export interface Table {
  readonly kind: 'table';
  /** A grid is ruled like a payoff table; data has rules between rows only. */
  readonly style: 'grid' | 'data' | 'matrix' | 'tableau';
  readonly caption: Inline;
  readonly head: readonly (readonly Cell[])[];
  readonly body: readonly (readonly Cell[])[];
}

export interface Figure {
  readonly kind: 'figure';
  readonly title: Inline;
  /** Everything that the drawing shows, in words. */
  readonly description: Inline;
  readonly details?: readonly Inline[];
  readonly legend: readonly LegendEntry[];
  readonly draw: () => Element;
}

export interface LegendEntry {
  readonly sample: Inline | Swatch;
  readonly meaning: Inline;
}

export interface Swatch {
  readonly kind: 'swatch';
  readonly shapes: readonly Element[];
}

export interface OutlineItem {
  readonly depth: number;
  readonly content: Inline;
}

export type Block =
  | { readonly kind: 'paragraph' | 'heading' | 'note'; readonly content: Inline }
  | { readonly kind: 'list'; readonly ordered?: boolean; readonly items: readonly Inline[] }
  | { readonly kind: 'legend'; readonly entries: readonly LegendEntry[] }
  /** Lines set one above the other, with their parts aligned in columns. */
  | {
      readonly kind: 'equations';
      readonly align: readonly ('left' | 'right')[];
      readonly lines: readonly (readonly Inline[])[];
    }
  /** A nested list, as its lines in order. */
  | { readonly kind: 'outline'; readonly items: readonly OutlineItem[] }
  | { readonly kind: 'fold'; readonly summary: Inline; readonly blocks: readonly Block[] }
  | {
      readonly kind: 'group';
      readonly name: string;
      /** In a terminal too, its blocks stand side by side where they fit. */
      readonly isRow?: boolean;
      readonly data?: Readonly<Record<string, string>>;
      readonly blocks: readonly Block[];
    }
  | Table
  | Figure;

export function isSequence(inline: Inline | Swatch): inline is readonly Inline[] {
  return Array.isArray(inline);
}

export function isSwatch(sample: Inline | Swatch): sample is Swatch {
  return typeof sample !== 'string' && !isSequence(sample) && sample.kind === 'swatch';
}

/** Whether a rounded number stands anywhere in these blocks, or in this part of one. */
export function holdsRounded(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return ('kind' in part && part.kind === 'rounded') || Object.values(part).some(holdsRounded);
}

export function joined(items: readonly Inline[], separator: Inline): Inline {
  return items.map((item, index) => (index === 0 ? item : [separator, item]));
}

export function strong(content: Inline): Inline {
  return { kind: 'strong', content };
}

/** Kept on one line where it fits. */
export function formula(...content: Inline[]): Inline {
  return { kind: 'formula', content };
}

export function variable(name: string, index: number | string = ''): Inline {
  return { kind: 'variable', name, index: String(index) };
}

export function label(text: string): Inline {
  return { kind: 'label', text };
}

export function paragraph(content: Inline): Block {
  return { kind: 'paragraph', content };
}

export function heading(content: Inline): Block {
  return { kind: 'heading', content };
}

export function note(content: Inline): Block {
  return { kind: 'note', content };
}

export function bullets(items: readonly Inline[]): Block {
  return { kind: 'list', items };
}

export function columnHeader(content: Inline): Cell {
  return { content, scope: 'col' };
}

export function rowHeader(content: Inline): Cell {
  return { content, scope: 'row' };
}

export function cell(content: Inline): Cell {
  return { content };
}
