import { inFile, type FileIssue, type RuleId } from '@payoffwiki/messages';
import type { Files } from './files.ts';

/** `text` keeps a byte-order mark. With an issue, it is not the file's true text. */
export interface StoredText {
  readonly text: string;
  readonly issue?: FileIssue;
}

/** A wiki's own files must be UTF-8, since commands write them back and a guess would be kept. */
export function readText(files: Files, path: string, rule: RuleId): StoredText {
  const bytes = files.read(path);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const invalidAt = firstInvalid(text, bytes);
  if (invalidAt === undefined) return { text };
  const message = { key: 'wiki.notUtf8' } as const;
  return {
    text,
    issue: inFile([{ rule, message, start: invalidAt, end: invalidAt + 1 }], path, text)[0]!,
  };
}

/** The offset in `text` of the first bad byte. A zero byte is bad too, since UTF-16 is full of them. */
function firstInvalid(text: string, bytes: Uint8Array): number | undefined {
  if (!text.includes('\ufffd') && !text.includes('\0')) return undefined;
  // The author may have typed U+FFFD. Only one that replaced a bad byte encodes differently.
  const bad = new TextEncoder().encode(text).findIndex((byte, at) => !byte || byte !== bytes[at]);
  if (bad < 0) return undefined;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return decoder.decode(bytes.subarray(0, bad), { stream: true }).length;
}
