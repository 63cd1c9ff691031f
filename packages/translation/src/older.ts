// Kept only until their callers have moved to the names in `internal.ts`.
import { IssueError, Lines, word, type Issue } from '@payoffwiki/messages';
import type { Pair } from './align/pair.ts';
import { Detector } from './languages/detector.ts';
import { findingOf, type Finding } from './finding.ts';
import type { Glossary } from './glossary/types.ts';
import { proseIssues } from './rules/index.ts';
import { quote, wordsAround } from './rules/quotes.ts';
import type { Page } from './rules/types.ts';
import type { Segment } from './segment/types.ts';
import { silence, type SilenceOptions } from './silence.ts';
import { conflictIn, readRecord as read } from './sync/read-record.ts';
import type { SyncRecord } from './sync/record.ts';
import { resolveRecord as resolve } from './sync/resolve.ts';

export { lastAtMost, type Edit as Replacement } from '@payoffwiki/messages';
export { readDigits } from './numbers/digits.ts';
export type { Numeral } from './numbers/numeral.ts';
export { readWords } from './numbers/read-numbers.ts';
export { leftovers, zip } from './rules/leftovers.ts';
export { shorten } from './rules/quotes.ts';
export { MOST_IN_A_SEGMENT, type Page } from './rules/types.ts';
export { offsetOf } from './segment/locate.ts';
export { writeRecord, type Entry, type LabelOrder, type Mark } from './sync/record.ts';
export { trace } from './sync/trace.ts';
export { track, type State } from './sync/track.ts';
export { digest, essenceOf, fingerprintOf, wordingOf } from './sync/wording.ts';
export { changedWords } from './sync/words.ts';

export function findingAt(
  rule: string,
  segment: Segment,
  offset: number,
  message: string,
): Finding {
  const { line, column } = new Lines(segment.raw).pointAt(offset - segment.start);
  return {
    rule,
    message,
    line: segment.line + line - 1,
    column: line > 1 ? column : segment.column + column - 1,
  };
}

export function quoteAround(segment: Segment, index: number, length: number): string {
  return `"${wordsAround({ segment, index, length })}"`;
}

export function withBothSides(
  summary: string,
  pair: Pair,
  quotes: { readonly source?: string | undefined; readonly translation?: string | undefined } = {},
): string {
  const source = `Source, line ${pair.source[0]!.line}: ${quotes.source ?? word(quote(pair.source))}`;
  return `${summary}\n${source}\nTranslation: ${quotes.translation ?? word(quote(pair.translation))}`;
}

export function originalFindings(page: Page, glossary: Glossary | undefined): Finding[] {
  const lines = new Lines(page.text);
  return proseIssues(page, { glossary }).map((issue) => findingOf(issue, lines));
}

export function translationFindings(
  page: Page,
  against: { sourceLanguage: string; pairs: readonly Pair[]; glossary: Glossary | undefined },
): Finding[] {
  const lines = new Lines(page.text);
  const source = { language: against.sourceLanguage, pairs: against.pairs };
  return proseIssues(page, { glossary: against.glossary, source }).map((issue) =>
    findingOf(issue, lines),
  );
}

export function silenceFindings(
  items: readonly Finding[],
  page: Page,
  options?: SilenceOptions,
): Finding[] {
  const lines = new Lines(page.text);
  const placed = items.map((item) => ({ ...item, start: lines.offsetAt(item) }));
  return silence(placed as unknown as Issue[], page, options).map((issue) =>
    typeof issue.message === 'string' ? (issue as unknown as Finding) : findingOf(issue, lines),
  );
}

export class RecordError extends Error {
  readonly fault: string;
  readonly line: number;
  constructor({ message, rule, start }: Issue, text: string) {
    super(word(message));
    this.fault = rule === 'too-large' ? 'depth' : 'damage';
    this.line = new Lines(text).pointAt(start).line;
  }
}

function worded(text: string, run: () => SyncRecord): SyncRecord {
  try {
    return run();
  } catch (error) {
    throw error instanceof IssueError ? new RecordError(error.issue, text) : error;
  }
}

export const readRecord = (text: string): SyncRecord => worded(text, () => read(text));
export const resolveRecord = (text: string, isCurrent: (wording: string) => boolean): SyncRecord =>
  worded(text, () => resolve(text, isCurrent));

export function conflictLine(text: string): number | undefined {
  const conflict = conflictIn(text);
  return conflict && new Lines(text).pointAt(conflict.start).line;
}

export const detectLanguage = (segments: readonly Segment[], other?: string): string =>
  new Detector().languageOf(segments, other);
