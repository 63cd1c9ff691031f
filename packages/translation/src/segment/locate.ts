import { lastAtMost, type Range } from '@payoffwiki/messages';
import type { Segment } from './types.ts';

/** A stretch of a segment's `text`. */
export interface Mention {
  readonly segment: Segment;
  readonly index: number;
  readonly length: number;
}

/** Where a mention stands in the file. It takes in the whole of a formula or of code that it touches. */
export function rangeOfMention({ segment, index, length }: Mention): Range {
  const last = index + Math.max(0, length - 1);
  const start = literalAt(segment, index)?.start ?? offsetOf(segment, index);
  const end = literalAt(segment, last)?.end ?? offsetOf(segment, last) + 1;
  return { start, end: Math.max(start, Math.min(end, segment.end)) };
}

function literalAt({ spans, inlines }: Segment, index: number): Range | undefined {
  const span = spans[lastAtMost(spans, index, (each) => each.index)];
  return inlines.find(({ kind, start }) => kind !== 'link' && start === span?.start);
}

/** The offset in the file of the character at `index` in a segment's `text`. */
export function offsetOf({ spans, text, raw, start }: Segment, index: number): number {
  const span = spans[lastAtMost(spans, index, (each) => each.index)];
  if (!span) return start;
  const typed = raw.slice(span.start - start, span.end - start);
  if (typed.startsWith(text.slice(span.index, index + 1))) return span.start + index - span.index;
  // The file also holds escapes, entities and line prefixes, which the text does not show.
  let at = 0;
  for (let shown = span.index; shown <= index; shown++) {
    const entity = /^&#?\w+;/.exec(typed.slice(at, at + 12))?.[0];
    const found = entity ? at : at + typed.slice(at, at + 200).indexOf(text[shown]!);
    if (shown === index) return span.start + Math.max(at, found);
    if (found >= at) at = found + (entity?.length ?? 1);
  }
  return span.start;
}
