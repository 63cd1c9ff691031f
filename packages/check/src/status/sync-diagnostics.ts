import { changedWords, type SyncRecord, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Diagnostic } from '../diagnostic.ts';
import type { Document } from '../document.ts';
import { pairStates, sourceWordings } from './pair-states.ts';
import { blockOf, mislabelling } from './reordered-labels.ts';

/** What only the record can tell: stale text, and labels that the source has moved from under. */
export function syncDiagnostics(
  document: Document,
  source: Document,
  record: SyncRecord | undefined,
): Diagnostic[] {
  if (!record) return [];
  return pairStates(document, source, record).flatMap((pair): Diagnostic[] => {
    const [first] = pair.translation;
    if (!first) return [];
    const place = {
      file: document.path,
      line: first.line,
      column: first.column,
      endLine: first.line,
      endColumn: first.column,
    };
    const wrong = mislabelling(pair, document);
    if (wrong) return [{ ...place, rule: 'game-mismatch', severity: 'error', message: wrong }];
    // A block that cannot be read has its own error, and no labels to compare.
    const original = blockOf(source, pair.source);
    if (original && !original.reading.example) return [];
    const cause = staleness(pair, source);
    if (!cause) return [];
    const repair = `Bring this in line with ${source.path}:${pair.source[0]!.line}, then run \`payoff accept\`.`;
    return [{ ...place, rule: 'stale', severity: 'warning', message: `${cause}\n${repair}` }];
  });
}

/** Why a pair is out of date, if it is. */
export function staleness(pair: TrackedPair, source: Document): string | undefined {
  const changes = changesOf(pair, source);
  if (changes !== undefined) return `The source has changed: ${changes}`;
  if (pair.state !== 'stale') return undefined;
  return pair.entry?.mark === 'disputed'
    ? 'Two branches recorded this differently, so it may not match its source.'
    : 'This was marked as needing review.';
}

export function changesOf(pair: TrackedPair, source: Document): string | undefined {
  if (pair.previous === undefined) return undefined;
  const now = pair.source.map(({ index }) => sourceWordings(source)[index]).join('\n\n');
  return changedWords(pair.previous, now);
}
