import { conflictIn, readRecord } from './read-record.ts';
import { writeRecord, type SyncRecord as StoredRecord } from './record.ts';
import { resolveRecord } from './resolve.ts';
import { track } from './track.ts';
import { digest, essenceOf } from './wording.ts';

/** What each part of a translation was translated from. It is plain data, as its file holds it. */
export type SyncRecord = StoredRecord;

interface Operations {
  readonly read: typeof readRecord;
  readonly write: typeof writeRecord;
  readonly track: typeof track;
  readonly resolve: typeof resolve;
  readonly idOf: typeof idOf;
}

export const SyncRecord: Operations = {
  read: readRecord,
  write: writeRecord,
  track,
  resolve,
  idOf,
};

/** Merges a record that git left in conflict, given the source's wordings. Without a conflict, nothing. */
function resolve(text: string, wordings: readonly string[]): SyncRecord | undefined {
  if (!conflictIn(text)) return undefined;
  const current = new Set(wordings.map(essenceOf));
  return resolveRecord(text, (wording) => current.has(essenceOf(wording)));
}

/** Made from the text, so that two branches which add the same paragraph give its entry the same id. */
function idOf(wordings: readonly string[]): string {
  return digest(wordings.join('\n'), 8);
}
