// Import this file only when a catalog is at hand: the parsers are slow to load, and that of PO needs Node.
import { ContentError, inFile, IssueError } from '@payoffwiki/messages';
import type { Catalog, Format } from './catalog.ts';
import { decode } from './decode.ts';
import { readPo, writePo } from './po.ts';
import { readXliff } from './read-xliff.ts';
import { writeXliff } from './write-xliff.ts';

/** Throws a `ContentError`, which is placed in `file`, since the caller has no text to place it by. */
export function readCatalog(
  bytes: Uint8Array,
  format: Format,
  file: string,
): { catalog: Catalog; text: string } {
  const { text, issue } = decode(bytes, format);
  if (issue) throw new ContentError(inFile([issue], file, text));
  try {
    return { catalog: format === 'po' ? readPo(text) : readXliff(text), text };
  } catch (error) {
    throw error instanceof IssueError ? new ContentError(inFile([error.issue], file, text)) : error;
  }
}

export function writeCatalog(catalog: Catalog, format: Format): string {
  return format === 'po' ? writePo(catalog) : writeXliff(catalog);
}
