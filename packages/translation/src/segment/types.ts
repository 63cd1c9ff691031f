import type { Range } from '@payoffwiki/messages';
import type { Nodes, Parents } from 'mdast';

export type SegmentKind =
  | 'title'
  | 'description'
  | 'heading'
  | 'paragraph'
  /** The first paragraph of a list item. */
  | 'item'
  | 'row'
  /** The title of an aside, as in `:::note[Title]`. */
  | 'label'
  | 'formula'
  | 'code'
  /** A block of raw HTML that shows text or an image. */
  | 'html';

/** A formula, a piece of code or a link target inside a segment. */
export interface Inline extends Range {
  readonly kind: 'math' | 'code' | 'link';
  readonly value: string;
}

/** A stretch of the file, and the index in its segment's `text` at which it is shown. */
export interface Span extends Range {
  readonly index: number;
}

/** The unit of translation. Its range is its node's: a list marker is outside, `##` is inside. */
export interface Segment extends Range {
  readonly kind: SegmentKind;
  /** For a title or a description, the whole front matter. Their range is the YAML value. */
  readonly node: Nodes;
  /** From the root inwards. */
  readonly parents: readonly Parents[];
  /** Its place among the segments of its file. */
  readonly index: number;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** The Markdown as typed. */
  readonly raw: string;
  /** With no markup but `$…$` around formulas, backticks around code and ` | ` between cells. */
  readonly text: string;
  /** `text` at the same length, with formulas, code and addresses blanked by U+FFFC. */
  readonly prose: string;
  /** How much it says, in Latin letters, whatever its script and its wrapping. */
  readonly size: number;
  readonly inlines: readonly Inline[];
  readonly spans: readonly Span[];
}
