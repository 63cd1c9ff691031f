import { IssueError, sentences, type Message, type Range, type RuleId } from '@payoffwiki/messages';

interface Stretch {
  readonly text: string;
  readonly start: number;
}

export function rangeOf({ text, start }: Stretch): Range {
  return { start, end: start + text.length };
}

export function faultAt(
  where: Stretch,
  message: Message,
  rule: RuleId = 'bad-claim',
  replacement?: string,
): IssueError {
  const range = rangeOf(where);
  const fix = replacement === undefined ? {} : { fix: [{ ...range, text: replacement }] };
  return new IssueError({ rule, message, ...range, ...fix });
}

/** A name that is close to a known one. `typed` is that one as a claim has to write it. */
export function misspelt(
  where: Stretch,
  fault: Message,
  name: string,
  typed: string = name,
): IssueError {
  const message = sentences(fault, { key: 'common.didYouMean', values: { name } });
  return faultAt(where, message, 'bad-claim', typed);
}
