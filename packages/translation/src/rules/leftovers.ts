import type { Inline, Segment } from '../segment/types.ts';
import { MOST_IN_A_SEGMENT } from './types.ts';

export interface Placed extends Inline {
  readonly segment: Segment;
}

export function inlinesOf(segments: readonly Segment[], kind: Inline['kind']): Placed[] {
  const found: Placed[] = [];
  for (const segment of segments) {
    for (const inline of segment.inlines)
      if (inline.kind === kind) found.push({ ...inline, segment });
  }
  return found;
}

/** What is left of each list when items with the same key cancel one for one, in any order. */
export function leftovers<Item>(
  source: readonly Item[],
  translation: readonly Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]] {
  const [left, right] = [source.map(keyOf), translation.map(keyOf)];
  const without = (items: readonly Item[], keys: string[], others: string[]): Item[] => {
    const counts = new Map<string, number>();
    for (const key of others) counts.set(key, (counts.get(key) ?? 0) + 1);
    return items.filter((_, at) => {
      const count = counts.get(keys[at]!) ?? 0;
      counts.set(keys[at]!, count - 1);
      return count <= 0;
    });
  };
  if (left.length === right.length && left.every((key, at) => key === right[at])) return [[], []];
  return [without(source, left, right), without(translation, right, left)];
}

/** Lines up what was lost with what was added, in order. Either side may run out. */
export function zip<Item>(
  lost: readonly Item[],
  added: readonly Item[],
): [Item | undefined, Item | undefined][] {
  const length = Math.min(Math.max(lost.length, added.length), MOST_IN_A_SEGMENT);
  return Array.from({ length }, (_, at) => [lost[at], added[at]]);
}
