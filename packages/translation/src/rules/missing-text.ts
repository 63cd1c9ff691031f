import { Lines, type Issue, type Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { sentencesOf } from '../segment/size.ts';
import type { Segment } from '../segment/types.ts';
import { issueAt, quote, quotedIssue, unitName } from './quotes.ts';

const RULE = 'missing-text';

/** Each source segment with no translation, reported at the segment that it should precede. */
export function missingText(pairs: readonly Pair[], text: string): Issue[] {
  const lines = new Lines(text);
  const issues: Issue[] = [];
  const last = pairs.findLast((pair) => pair.translation.length > 0)?.translation.at(-1);
  let next: Segment | undefined;
  for (const pair of pairs.toReversed()) {
    next = pair.translation[0] ?? next;
    if (pair.translation.length > 0) issues.push(...cutShort(pair));
    else
      for (const lost of pair.source.toReversed())
        issues.push(describe(lost, { next, last, lines }));
  }
  return issues.reverse();
}

interface Surroundings {
  /** The translated segment after the gap, and the last one in the file. */
  readonly next: Segment | undefined;
  readonly last: Segment | undefined;
  readonly lines: Lines;
}

function describe(lost: Segment, { next, last, lines }: Surroundings): Issue {
  const summary: Message = {
    key: 'missingText.unit',
    values: { unit: unitName(lost), line: lost.line, quote: quote([lost]) },
  };
  if (lost.node.type === 'yaml') {
    const values = { summary, field: lost.kind };
    return issueAt(RULE, lines.rangeOf(1), { key: 'missingText.field', values });
  }
  const neighbour = next ?? last;
  if (!neighbour) return issueAt(RULE, lines.rangeOf(1), summary);
  const values = { summary, quote: quote([neighbour]) };
  return next
    ? issueAt(RULE, next, { key: 'missingText.before', values })
    : issueAt(RULE, lines.rangeOf(neighbour.endLine), { key: 'missingText.after', values });
}

/** Translations vary in length, but hardly by this factor. */
const FAR_LONGER = 1.8;
const SLACK = 50;

/** Whether one side is so much longer, and by whole sentences, that the other cannot say it all. */
export function saysMore(longer: readonly Segment[], shorter: readonly Segment[]): boolean {
  const sum = (segments: readonly Segment[], measure: (segment: Segment) => number): number =>
    segments.reduce((total, segment) => total + measure(segment), 0);
  const sizeOf = ({ size }: Segment): number => size;
  return (
    sum(longer, sizeOf) > FAR_LONGER * sum(shorter, sizeOf) + SLACK &&
    sum(longer, sentencesOf) > sum(shorter, sentencesOf)
  );
}

function cutShort(pair: Pair): Issue[] {
  if (!saysMore(pair.source, pair.translation)) return [];
  const values = { unit: unitName(pair.translation[0]!) };
  return [quotedIssue(RULE, { key: 'missingText.shorter', values }, { pair })];
}
