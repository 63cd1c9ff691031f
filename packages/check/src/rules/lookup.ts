import { lastAtMost, type Range } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';

export type Block = Document['examination']['blocks'][number];
export type Claim = Document['examination']['claims'][number];

/** Words in a segment's `text`. */
export interface Mention {
  readonly segment: Segment;
  readonly index: number;
  readonly length: number;
}

/** More in one paragraph would tell its author nothing new. */
export const MOST_IN_A_SEGMENT = 20;
/** Prose does not discuss the moves of a larger game one by one. */
export const MOST_MOVES = 50;
export const UNSPACED: RegExp = /[\u3041-\u9fff]/;
const LETTER = /[^\P{L}\u3041-\u9fff]|\d/u;

/** The block that a claim in this segment would refer to. */
export function blockAbove(
  { examination: { blocks } }: Document,
  segment: Segment,
): Block | undefined {
  return blocks[lastAtMost(blocks, segment.start, (block) => rangeOf(block).start)];
}

export function rangeOf({ node: { position } }: Block): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function lineOf({ node }: Block): number {
  return node.position?.start.line ?? 1;
}

/** The source's block that a translation's block stands for. */
export function originalOf({ reading }: Block, source: Document): Block | undefined {
  return reading.translates && source.examination.blocks[reading.translates.block];
}

/** Only a capital tells the move Left from the word "left", so Chinese prose shows only its players. */
export function isDistinctive(label: string, kind: 'player' | 'move'): boolean {
  if (label.includes('$')) return false;
  return /^\p{Lu}\p{L}{2}/u.test(label) || (kind === 'player' && /^[\u3041-\u9fff]{2}/.test(label));
}

/** With `midSentence`, it skips a capital that starts a sentence or stands in a heading. */
export function mentionIn(
  segments: readonly Segment[],
  label: string,
  midSentence: boolean,
): Mention | undefined {
  for (const segment of segments) {
    const { prose, kind } = segment;
    if (midSentence && (kind === 'heading' || kind === 'title')) continue;
    for (let index = prose.indexOf(label); index >= 0; index = prose.indexOf(label, index + 1)) {
      const around = prose.charAt(index - 1) + prose.charAt(index + label.length);
      if (!UNSPACED.test(label) && LETTER.test(around)) continue;
      if (midSentence && !/[\p{L}\d,;]\s[("“]?$/u.test(prose.slice(Math.max(0, index - 3), index)))
        continue;
      return { segment, index, length: label.length };
    }
  }
  return undefined;
}
