import { SyncRecord } from '@payoffwiki/translation/internal';
import { loadRecord, sourceWordings, type Files, type Page } from '@payoffwiki/workspace';
import { fingerprintsOf, recordOf } from './entries.ts';
import { pairsOf, sourceOf, type Translation } from './translation.ts';

/** Merges a record that holds git's conflict markers. Without them, there is nothing to return. */
export function resolveConflict(files: Files, document: Page): Translation | undefined {
  const source = sourceOf(document);
  // A record with a conflict is one that could not be read.
  if (document.recordIssues.length === 0) return undefined;
  const record = loadRecord(
    files,
    document.path,
    (text) => SyncRecord.resolve(text, sourceWordings(source)) ?? SyncRecord.read(text),
  );
  const entries = pairsOf({ document, source, record }).map(({ entry, translation }) => {
    if (translation.length === 0) return undefined;
    // The merge is no edit by the translator, so a plain `accept` must not clear the dispute.
    if (entry?.mark !== 'disputed') return entry;
    return { ...entry, translation: fingerprintsOf(translation) };
  });
  return { document, source, record: recordOf(entries) };
}
