// An entry of its own, so that checking a wiki loads neither parser. The PO parser needs Node.
import { ContentError, inFile, IssueError } from '@payoffwiki/messages';
import type { Catalog as PlainCatalog, Format } from './catalog/catalog.ts';
import { decode } from './catalog/decode.ts';
import { readPo, writePo } from './catalog/po.ts';
import { readXliff } from './catalog/read-xliff.ts';
import { writeXliff } from './catalog/write-xliff.ts';

export type Catalog = PlainCatalog;

export const Catalog: { readonly read: typeof read; readonly write: typeof write } = {
  read,
  write,
};

/** Throws a `ContentError`, which is placed in `file`, since the caller has no text to place it by. */
function read(bytes: Uint8Array, format: Format, file: string): { catalog: Catalog; text: string } {
  const { text, issue } = decode(bytes, format);
  if (issue) throw new ContentError(inFile([issue], file, text));
  try {
    return { catalog: format === 'po' ? readPo(text) : readXliff(text), text };
  } catch (error) {
    throw error instanceof IssueError ? new ContentError(inFile([error.issue], file, text)) : error;
  }
}

function write(catalog: Catalog, format: Format): string {
  return format === 'po' ? writePo(catalog) : writeXliff(catalog);
}
