import type { Issue, Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import type { Segment } from '../segment/types.ts';
import { saysMore } from './missing-text.ts';
import { issueAt, quote, quotedIssue, unitName } from './quotes.ts';

/** `repeated` holds the segments that `duplicate` has already explained. */
export function extraText(pairs: readonly Pair[], repeated: ReadonlySet<Segment>): Issue[] {
  let previous: Segment | undefined;
  return pairs.flatMap((pair) => {
    previous = pair.source.at(-1) ?? previous;
    const segments = pair.translation.filter((segment) => !repeated.has(segment));
    if (pair.source.length > 0)
      return segments.length > 0 && saysMore(segments, pair.source) ? overlong(pair) : [];
    return segments.map((segment) => issueAt('extra-text', segment, describe(segment, previous)));
  });
}

/** `previous` is the last source segment before the place of the extra one. */
function describe(extra: Segment, previous: Segment | undefined): Message {
  const values = { unit: unitName(extra), quote: quote([extra]) };
  const summary: Message = { key: 'extraText.unit', values };
  if (!previous) return summary;
  const line = previous.endLine;
  return { key: 'extraText.after', values: { summary, line, quote: quote([previous]) } };
}

function overlong(pair: Pair): Issue {
  const at = pair.translation.at(-1)!;
  const summary: Message = { key: 'extraText.longer', values: { unit: unitName(at) } };
  return quotedIssue('extra-text', summary, { pair, at });
}
