import { shifted, type Issue, type Range } from '@payoffwiki/messages';
import type { ClaimText } from '../examination.ts';

/** An issue in a claim's text, with its ranges moved to where that text stands in the file. */
export function placed(issue: Issue, claim: ClaimText, text: string): Issue {
  const { start, end } = claim;
  if (end - start === claim.text.length) return shifted(issue, start);
  const offsets = offsetsOf(claim, text);
  if (!offsets) return { rule: issue.rule, message: issue.message, start, end };
  const moved = <Part extends Range>(part: Part): Part => {
    const from = offsets[part.start] ?? end;
    const to = part.end > part.start ? (offsets[part.end - 1] ?? end - 1) + 1 : from;
    return { ...part, start: from, end: to };
  };
  const { fix, guesses } = issue;
  return {
    ...moved(issue),
    ...(fix && { fix: fix.map(moved) }),
    ...(guesses && { guesses: guesses.map(moved) }),
  };
}

/**
 * Where each character of a claim was typed. The parser has dropped some others: the prefix of a
 * line in a list or a quotation, half of a CRLF, and the backslash of `\|` in a table.
 */
function offsetsOf(claim: ClaimText, text: string): number[] | undefined {
  const typed = text.slice(claim.start, claim.end).replace(/[\r\n]/g, ' ');
  const offsets: number[] = [];
  for (let [index, at] = [0, -1]; index < claim.text.length; index++) {
    at = typed.indexOf(claim.text[index]!, at + 1);
    if (at < 0) return undefined;
    offsets.push(claim.start + at);
  }
  return offsets;
}
