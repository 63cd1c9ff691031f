import type { IssueError } from '@payoffwiki/messages';
import { LIMITS } from '../../limits.ts';
import { faultAt } from './fault.ts';

/** A stretch of a claim's text. */
export interface Span {
  readonly text: string;
  readonly start: number;
  /** The text in ASCII punctuation, with all that stands within brackets or quotes blanked out. */
  readonly outline: string;
}

const BLANK = '\0';
const ASCII: Readonly<Record<string, string>> = {
  '、': ',',
  '【': '[',
  '】': ']',
  '∣': '|',
  '│': '|',
};
const CLOSING_QUOTES: Readonly<Record<string, string>> = {
  '"': '"”＂',
  '“': '”"',
  '”': '”',
  '「': '」',
  '«': '»',
};

export function spanOf(text: string, start = 0): Span {
  const trimmed = text.trim();
  const from = start + text.length - text.trimStart().length;
  return { text: trimmed, start: from, outline: outlineOf(trimmed, from) };
}

export function slice(span: Span, from: number, to?: number): Span {
  return spanOf(span.text.slice(from, to), span.start + from);
}

/** Splits outside brackets and quotes. The pattern is global. */
export function split(span: Span, separator: RegExp): { items: Span[]; separators: Span[] } {
  const items: Span[] = [];
  const separators: Span[] = [];
  let from = 0;
  for (const { index, 0: found } of span.outline.matchAll(separator)) {
    items.push(slice(span, from, index));
    from = index + found.length;
    separators.push(slice(span, index, from));
  }
  items.push(slice(span, from));
  return { items, separators };
}

/** What stands inside, if one pair of brackets holds the whole span. */
export function insideBrackets(span: Span): Span | undefined {
  const { outline } = span;
  const whole = /^[([{]/.test(outline) && outline.slice(1, -1) === BLANK.repeat(outline.length - 2);
  return whole ? slice(span, 1, -1) : undefined;
}

export function unwrap(span: Span): Span {
  return insideBrackets(span) ?? span;
}

export function insideQuotes({ text, outline }: Span): string | undefined {
  if (outline.length < 2 || outline !== `"${BLANK.repeat(outline.length - 2)}"`) return undefined;
  return text.slice(1, -1).replace(/\\(["”＂\\])/g, '$1');
}

function outlineOf(text: string, start: number): string {
  const plain = text.replace(/[！-～、【】∣│]/g, (wide) => ASCII[wide] ?? wide.normalize('NFKC'));
  const open: number[] = [];
  let outline = '';
  for (let at = 0; at < plain.length; at++) {
    const character = plain[at]!;
    if (character in CLOSING_QUOTES && opensQuote(plain, at)) {
      const length = quoteLength(text, at, CLOSING_QUOTES[character]!, start);
      outline += open.length > 0 ? BLANK.repeat(length) : `"${BLANK.repeat(length - 2)}"`;
      at += length - 1;
      continue;
    }
    if (')]}'.includes(character) && open.pop() === undefined) throw unpaired(text, at, start);
    // TeX's thin spaces, `\,` and `\;`, separate nothing.
    const hidden = open.length > 0 || (plain[at - 1] === '\\' && ',;'.includes(character));
    outline += hidden ? BLANK : character;
    if ('([{'.includes(character) && open.push(at) > LIMITS.depth) {
      const values = { limit: LIMITS.depth };
      const bracket = { text: character, start: start + at };
      throw faultAt(bracket, { key: 'claim.tooDeep', values }, 'too-large');
    }
  }
  if (open.length > 0) throw unpaired(text, open.at(-1)!, start);
  return outline;
}

/** A quote opens only where a name can start, so that `12" pizza` needs none. */
function opensQuote(text: string, at: number): boolean {
  return /(?:^|[([{,;|=≈≠~)]|vs\.?|then|\\[a-z]+)\s*$/i.test(text.slice(Math.max(0, at - 40), at));
}

function quoteLength(text: string, from: number, closers: string, start: number): number {
  for (let at = from + 1; at < text.length; at++) {
    if (closers.includes(text[at]!)) return at + 1 - from;
    if (text[at] === '\\') at++;
  }
  throw faultAt({ text: text.slice(from), start: start + from }, { key: 'claim.openQuote' });
}

function unpaired(text: string, at: number, start: number): IssueError {
  const bracket = text[at]!;
  return faultAt(
    { text: bracket, start: start + at },
    { key: 'claim.unpaired', values: { bracket } },
  );
}
