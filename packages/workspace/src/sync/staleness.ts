import { inFile, type FileIssue, type Issue, type Message } from '@payoffwiki/messages';
import {
  SegmentWording,
  type SyncRecord,
  type TrackedPair,
} from '@payoffwiki/translation/internal';
import type { Document } from '../pages/document.ts';
import { pairStates, sourceWordings } from './pair-states.ts';
import { blockOf, mislabelling } from './reordered-labels.ts';

/** What only the record can tell: stale text, and labels whose moves the source has reordered. */
export function syncIssues(
  document: Document,
  source: Document,
  record: SyncRecord | undefined,
): FileIssue[] {
  if (!record) return [];
  const issues = pairStates(document, source, record).flatMap((pair): Issue[] => {
    if (pair.translation.length === 0) return [];
    const range = { start: pair.translation[0]!.start, end: pair.translation.at(-1)!.end };
    const wrong = mislabelling(pair, document);
    if (wrong) return [{ rule: 'game-mismatch', message: wrong, ...range }];
    // A block that cannot be read has its own error, and no labels to compare.
    const original = blockOf(source, pair.source);
    if (original && !original.solved?.example) return [];
    const cause = staleness(pair, source);
    if (!cause) return [];
    const values = { cause, file: source.path, line: pair.source[0]!.line };
    return [{ rule: 'stale', message: { key: 'sync.stale', values }, ...range }];
  });
  return inFile(issues, document.path, document.text);
}

/** Why a pair is out of date, if it is. */
export function staleness(pair: TrackedPair, source: Document): Message | undefined {
  const changes = changesOf(pair, source);
  if (changes !== undefined) return { key: 'sync.sourceChanged', values: { changes } };
  if (pair.state !== 'stale') return undefined;
  return { key: pair.entry?.mark === 'disputed' ? 'sync.disputed' : 'sync.needsReview' };
}

export function changesOf(pair: TrackedPair, source: Document): string | undefined {
  if (pair.previous === undefined) return undefined;
  const now = pair.source.map(({ index }) => sourceWordings(source)[index]).join('\n\n');
  return new SegmentWording(pair.previous).changesTo(now);
}
