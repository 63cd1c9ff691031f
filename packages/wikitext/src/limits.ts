import { word, type Message } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';

/** The page is past a limit, so none of it was converted. */
export class WikitextTooLarge extends Error {
  override readonly name = 'WikitextTooLarge';
  readonly line: number;
  /** The message as data, which can be worded in any language. */
  readonly reason: Message;

  constructor(message: string | Message, line: number) {
    const reason = asMessage(message);
    super(word(reason));
    this.line = line;
    this.reason = reason;
  }
}

/** A program may construct this package's errors with a text of its own. */
export function asMessage(message: string | Message): Message {
  return typeof message === 'string'
    ? { key: 'common.parts', values: { parts: message } }
    : message;
}

type DepthKey = `wikitext.deep${'Braces' | 'Tables' | 'Markup' | 'Lists'}`;

export function checkDepth(depth: number, key: DepthKey, line: number): void {
  if (depth <= LIMITS.depth) return;
  throw new WikitextTooLarge({ key, values: { limit: LIMITS.depth } }, line);
}

export function checkCells(cells: number, line: number): void {
  if (cells <= LIMITS.cells) return;
  const limit = { amount: LIMITS.cells };
  throw new WikitextTooLarge({ key: 'wikitext.tooManyCells', values: { limit } }, line);
}
