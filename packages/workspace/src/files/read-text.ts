import { inFile, type FileIssue, type RuleId } from '@payoffwiki/messages';
import { readUtf8 } from '@payoffwiki/notation/internal';
import type { Files } from './files.ts';

/** `text` keeps a byte-order mark. With an issue, it is not the file's true text. */
export interface StoredText {
  readonly text: string;
  readonly issue?: FileIssue;
}

/** A wiki's own files must be UTF-8, since commands write them back and a guess would be kept. */
export function readText(files: Files, path: string, rule: RuleId): StoredText {
  const { text, invalidAt } = readUtf8(files.read(path));
  if (invalidAt === undefined) return { text };
  const message = { key: 'wiki.notUtf8' } as const;
  return {
    text,
    issue: inFile([{ rule, message, start: invalidAt, end: invalidAt + 1 }], path, text)[0]!,
  };
}
