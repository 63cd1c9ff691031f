import type { Issue } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import type { Pair } from '../align/pair.ts';
import type { Segment } from '../segment/types.ts';

/** A file, as the rules read it. */
export interface Page {
  readonly text: string;
  readonly tree: Root;
  readonly segments: readonly Segment[];
  /** A language tag, or `und`. */
  readonly language: string;
}

/** Without regions: `zh`, not `zh-CN`. */
export interface Languages {
  readonly source: string;
  readonly translation: string;
}

/** A rule for a pair that has both its sides. */
export type PairRule = (pair: Pair, languages: Languages) => Issue[];

/** More of one kind in one paragraph would tell its author nothing new. */
export const MOST_IN_A_SEGMENT = 20;
