// Kept only until their callers have moved to `Catalog`.
import { IssueError, Lines, word } from '@payoffwiki/messages';
import type { Catalog } from './catalog/catalog.ts';
import { readPo as po } from './catalog/po.ts';
import { readXliff as xliff } from './catalog/read-xliff.ts';

export type { Unit } from './catalog/catalog.ts';
export { writePo } from './catalog/po.ts';
export { writeXliff } from './catalog/write-xliff.ts';

export class CatalogError extends Error {
  readonly line: number;
  readonly rule: string;
  constructor(message: string, line = 1, rule = 'bad-catalog') {
    super(message);
    this.line = line;
    this.rule = rule;
  }
}

function worded(read: (text: string) => Catalog, text: string): Catalog {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof IssueError)) throw error;
    const { message, start, rule } = error.issue;
    throw new CatalogError(word(message), new Lines(text).pointAt(start).line, rule);
  }
}

export const readPo = (text: string): Catalog => worded(po, text);
export const readXliff = (text: string): Catalog => worded(xliff, text);
