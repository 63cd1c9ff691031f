import type { Pair, Segment } from '@payoffwiki/translation';
import { SegmentWording, SyncRecord } from '@payoffwiki/translation/internal';
import { labelOrderOf, sourceWordings, type Document } from '@payoffwiki/workspace';
import type { Translation } from './translation.ts';

export type Entry = SyncRecord['entries'][number];
export type Mark = NonNullable<Entry['mark']>;

type Recorded = Pair & { readonly entry?: Entry | undefined };

/** An entry which says that the pair's translation was made from its source as it is now. */
export function entryOf(
  pair: Recorded,
  { source, document }: Pick<Translation, 'source' | 'document'>,
  mark?: Mark,
): Entry {
  const wordings = wordingsOf(pair, source);
  return {
    id: pair.entry?.id ?? SyncRecord.idOf(wordings),
    source: wordings,
    translation: fingerprintsOf(pair.translation),
    mark,
    // While a block cannot be read, the order that it last had still guards its labels.
    labels: labelOrderOf(pair, document) ?? pair.entry?.labels,
    imported: pair.entry?.imported,
    kind: pair.source[0]!.kind,
  };
}

export function wordingsOf(pair: Pair, source: Document): string[] {
  return pair.source.map(({ index }) => sourceWordings(source)[index]!);
}

export function fingerprintsOf(segments: readonly Segment[]): string[] {
  return segments.map((segment) => SegmentWording.of(segment).fingerprint);
}

export function recordOf(entries: readonly (Entry | undefined)[]): SyncRecord {
  return { entries: withUniqueIds(entries.filter((entry) => entry !== undefined)) };
}

export function withUniqueIds<Item extends { readonly id: string }>(
  items: readonly Item[],
): Item[] {
  const taken = new Set(items.map(({ id }) => id));
  const repeats = new Map<string, number>();
  return items.map((item) => {
    let [id, repeat] = [item.id, repeats.get(item.id) ?? 0];
    if (repeat > 0) while (taken.has(id)) id = SyncRecord.idOf([item.id, String(repeat++)]);
    taken.add(id);
    repeats.set(item.id, Math.max(1, repeat));
    return { ...item, id };
  });
}
