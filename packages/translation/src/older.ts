// Kept only until `check/src/status` is gone.
import { IssueError, Lines, word, type Issue } from '@payoffwiki/messages';
import { readRecord as read } from './sync/read-record.ts';
import type { SyncRecord } from './sync/record.ts';

export type { LabelOrder } from './sync/record.ts';
export { track, type State } from './sync/track.ts';
export { wordingOf } from './sync/wording.ts';
export { changedWords } from './sync/words.ts';

export class RecordError extends Error {
  readonly fault: string;
  readonly line: number;
  constructor({ message, rule, start }: Issue, text: string) {
    super(word(message));
    this.fault = rule === 'too-large' ? 'depth' : 'damage';
    this.line = new Lines(text).pointAt(start).line;
  }
}

function worded(text: string, run: () => SyncRecord): SyncRecord {
  try {
    return run();
  } catch (error) {
    throw error instanceof IssueError ? new RecordError(error.issue, text) : error;
  }
}

export const readRecord = (text: string): SyncRecord => worded(text, () => read(text));
