import { aboutFile } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import type { Files } from '../files/files.ts';
import { readText } from '../files/read-text.ts';
import { examined, parse, unreadable } from './document.ts';
import type { Document, DocumentOptions, Parsed } from './document.ts';

export function readDocument(files: Files, path: string, options: DocumentOptions): Document {
  return examined(readParsed(files, path), options);
}

/** `earlier` is returned as it is if the file still has its text. */
export function readParsed(files: Files, path: string, earlier?: Parsed): Parsed {
  const size = files.stat(path)?.size ?? 0;
  if (size > LIMITS.articleBytes) {
    return unreadable(
      aboutFile(path, 'too-large', {
        key: 'wiki.articleTooLarge',
        values: { bytes: { amount: size } },
      }),
    );
  }
  const { text, issue } = readText(files, path, 'bad-article');
  if (issue) return unreadable(issue);
  return earlier?.readable && earlier.mark + earlier.text === text ? earlier : parse(path, text);
}

export function translatedFromOf(files: Files, path: string): string | undefined {
  if (files.stat(path)?.kind !== 'file') return undefined;
  return readParsed(files, path).frontMatter.translatedFrom;
}
