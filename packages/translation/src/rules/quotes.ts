import type { Issue, Message, Range, RuleId } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { rangeOfMention, type Mention } from '../segment/locate.ts';
import type { Segment } from '../segment/types.ts';

export interface Quoting {
  /** Both of its sides are quoted. */
  readonly pair?: Pair | undefined;
  /** The words of the source to quote. The default is its opening. */
  readonly source?: Mention | undefined;
  /** Where the problem is. The default is the pair's first translated segment. */
  readonly at?: Mention | Range | undefined;
}

/** An issue whose message says what is wrong, and then quotes the text that it is about. */
export function quotedIssue(rule: RuleId, summary: Message, quoting: Quoting): Issue {
  const at = quoting.at ?? quoting.pair!.translation[0]!;
  const mention = 'length' in at ? at : undefined;
  const range = 'length' in at ? rangeOfMention(at) : at;
  return issueAt(rule, range, withQuotes(summary, quoting, mention));
}

export function issueAt(rule: RuleId, { start, end }: Range, message: Message): Issue {
  return { rule, message, start, end };
}

function withQuotes(summary: Message, { pair, source }: Quoting, mention?: Mention): Message {
  if (!pair && !mention) return summary;
  if (!pair) return { key: 'quote.in', values: { summary, quote: quoteAround(mention!) } };
  return {
    key: 'quote.bothSides',
    values: {
      summary,
      line: pair.source[0]!.line,
      source: source ? quoteAround(source) : quote(pair.source),
      translation: mention ? quoteAround(mention) : quote(pair.translation),
    },
  };
}

const LONGEST_QUOTE = 72;
const AROUND = 24;

export function shorten(text: string): string {
  const line = text
    .slice(0, 4 * LONGEST_QUOTE)
    .replace(/\s+/g, ' ')
    .trim();
  const isWhole = line.length <= LONGEST_QUOTE && text.length <= 4 * LONGEST_QUOTE;
  return isWhole ? line : `${wholeCharacters(line.slice(0, LONGEST_QUOTE - 1)).trimEnd()}…`;
}

/** The opening words of some segments, in quotes. */
export function quote(segments: readonly Segment[]): Message {
  return quoted(shorten(segments.map(({ text, raw }) => text.trim() || raw).join(' ')));
}

function quoteAround(mention: Mention): Message {
  return quoted(wordsAround(mention));
}

export function wordsAround({ segment: { text }, index, length }: Mention): string {
  const [start, end] = [
    Math.max(0, index - AROUND),
    index + Math.min(length, LONGEST_QUOTE) + AROUND,
  ];
  let words = wholeCharacters(text.slice(start, end)).replace(/\s+/g, ' ');
  if (start > 0) words = `…${words.replace(/^[a-zà-ÿ]{0,12} /i, '')}`;
  if (end < text.length) words = `${words.replace(/ [a-zà-ÿ]{0,12}$/i, '')}…`;
  return words.trim();
}

function wholeCharacters(text: string): string {
  return text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
}

function quoted(text: string): Message {
  return { key: 'common.quoted', values: { text } };
}

/** What a message calls this kind of segment. */
export function unitName({ kind }: Segment): Message {
  return { key: `unit.${kind}` };
}
