/** A piece of the text being read, and the offset at which it starts. */
export interface Span {
  readonly text: string;
  readonly at: number;
}

/** A part of a span, without the space around it. */
export function within({ text, at }: Span, start = 0, end: number = text.length): Span {
  const rest = text.slice(start, end).trimStart();
  return { text: rest.trimEnd(), at: at + Math.min(end, text.length) - rest.length };
}

/** The text that a match of a pattern covers, where `span` is what was searched. */
export function matched({ at }: Span, match: RegExpExecArray): Span {
  return { text: match[0], at: at + match.index };
}

export function* linesOf(text: string): Generator<Span> {
  const lineEnd = /\r\n?|\n/g;
  let at = text.startsWith('\ufeff') ? 1 : 0;
  for (let end = lineEnd.exec(text); end; end = lineEnd.exec(text)) {
    yield { text: text.slice(at, end.index), at };
    at = lineEnd.lastIndex;
  }
  if (at < text.length) yield { text: text.slice(at), at };
}
