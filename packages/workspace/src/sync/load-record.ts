import { aboutFile, ContentError, inFile, IssueError } from '@payoffwiki/messages';
import { SyncRecord } from '@payoffwiki/translation/internal';
import type { Files } from '../files/files.ts';
import { recordPathOf } from '../files/names.ts';
import { readText } from '../files/read-text.ts';

const MAX_RECORD_BYTES = 50_000_000;

/** The record beside a translation, if it has one. Throws `ContentError` if it cannot be trusted. */
export function loadRecord(
  files: Files,
  translationPath: string,
  read: (text: string) => SyncRecord = SyncRecord.read,
): SyncRecord | undefined {
  const path = recordPathOf(translationPath);
  const stat = files.stat(path);
  if (!stat) return undefined;
  // A link could lead `accept` to write outside the wiki.
  if (stat.kind !== 'file' || stat.isLink) {
    throw new ContentError([aboutFile(path, 'bad-record', { key: 'wiki.recordNotPlain' })]);
  }
  if (stat.size > MAX_RECORD_BYTES) {
    throw new ContentError([aboutFile(path, 'too-large', { key: 'wiki.recordTooLarge' })]);
  }
  const { text, issue } = readText(files, path, 'bad-record');
  if (issue) throw new ContentError([issue]);
  try {
    return read(text);
  } catch (error) {
    if (error instanceof IssueError) throw new ContentError(inFile([error.issue], path, text));
    throw error;
  }
}
