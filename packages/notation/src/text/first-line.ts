import type { Span } from './span.ts';

/** The first line that holds anything: where to report what is wrong with a text as a whole. */
export function firstLineOf(text: string): Span {
  const found = /\S(?:.{0,200}\S)?/.exec(text);
  return { text: found?.[0] ?? '', at: found?.index ?? 0 };
}
