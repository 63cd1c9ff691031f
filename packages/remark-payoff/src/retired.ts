// What other packages still import. Each name goes when its last caller does.
import { IssueError, Lines, word, type Issue } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import { parseMarkdown as parse } from './parse/parse-markdown.ts';

export { Places } from './places.ts';

export class TooLarge extends IssueError {
  readonly line: number;

  constructor(issue: Issue, line: number) {
    super(issue);
    this.message = word(issue.message);
    this.line = line;
  }
}

export function articleTooLarge(amount: number): TooLarge {
  const message = { key: 'limit.article', values: { bytes: { amount } } } as const;
  return new TooLarge({ rule: 'too-large', message, start: 0, end: 0 }, 1);
}

export function parseMarkdown(text: string, pieceSize?: number): Root {
  try {
    return parse(text, pieceSize);
  } catch (error) {
    if (!(error instanceof IssueError)) throw error;
    throw new TooLarge(error.issue, new Lines(text).pointAt(error.issue.start).line);
  }
}
