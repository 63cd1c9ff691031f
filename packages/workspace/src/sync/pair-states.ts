import type { AnyExample } from '@payoffwiki/notation';
import { align, type Segment } from '@payoffwiki/translation';
import { SegmentWording, SyncRecord, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Document } from '../pages/document.ts';

interface Tracking {
  readonly source: Document;
  readonly record: SyncRecord | undefined;
  readonly pairs: readonly TrackedPair[];
}

const trackings = new WeakMap<Document, Tracking[]>();

/** The state of each part of a translation. The same arguments give the same pairs. */
export function pairStates(
  document: Document,
  source: Document,
  record: SyncRecord | undefined,
): readonly TrackedPair[] {
  const known = trackings.get(document) ?? [];
  const same = known.find((each) => each.source === source && each.record === record);
  if (same) return same.pairs;
  const [from, to] = [source.segments, document.segments];
  const wordings = sourceWordings(source);
  const pairs = SyncRecord.track(
    {
      source: from,
      translation: to,
      wordingOf: ({ index }) => wordings[index]!,
      align: () => align(from, to, { glossary: source.context.glossary }),
    },
    record,
  );
  trackings.set(document, [...known, { source, record, pairs }]);
  return pairs;
}

const wordingsBySource = new WeakMap<Document, readonly string[]>();

/** What a translator works from, for each segment. Of a game that is its labels alone. */
export function sourceWordings(source: Document): readonly string[] {
  let wordings = wordingsBySource.get(source);
  if (!wordings) {
    const examples = new Map<Segment['node'], AnyExample | undefined>(
      source.examination.blocks.map(({ node, solved }) => [node, solved?.example]),
    );
    wordings = source.segments.map((segment) => {
      const example = examples.get(segment.node);
      return example ? gameWording(example) : SegmentWording.of(segment).text;
    });
    wordingsBySource.set(source, wordings);
  }
  return wordings;
}

/**
 * Sorted, since labels that go by key stay right in any order. Records store this, so a change to it
 * needs a new record version.
 */
function gameWording({ id, title, game, borrowedLabels }: AnyExample): string {
  const isOwn = (label: string) => !borrowedLabels?.has(label);
  const moves = game.players.flatMap((player, at) => {
    const own = game.moves[at]!.filter(isOwn).sort();
    return isOwn(player) || own.length > 0 ? `${player}: ${own.join(', ')}` : [];
  });
  // In a tree, the moves of chance come after the players'.
  const ofChance = game.moves[game.players.length]?.filter(isOwn).sort() ?? [];
  if (ofChance.length > 0) moves.push(`chance: ${ofChance.join(', ')}`);
  const lines = [id && `id: ${id}`, title && `title: ${title}`, ...moves.sort()];
  return ['```payoff', ...lines.filter(Boolean), '```'].join('\n');
}
