import type { Comparison } from '@payoffwiki/algebra';
import { IssueError } from '@payoffwiki/messages';
import { itemsOf, readCondition } from '../../letters/read-condition.ts';
import { within, type Span as TextSpan } from '../../text/span.ts';
import { splitOutside } from '../../text/split.ts';
import type { Notation } from '../claim.ts';
import { faultAt } from './fault.ts';
import { insideBrackets, slice, spanOf, type Span } from './span.ts';

/** `when` narrows the values that a claim speaks of. `iff` says too that it fails at all others. */
export interface Condition {
  readonly kind: 'when' | 'iff';
  /** Such as `a < 0 or 1 < a < 2`, with decimal points. */
  readonly text: string;
  /** It is true if every comparison in one of these lists is. */
  readonly alternatives: readonly (readonly Comparison[])[];
  /** For a sentence in another language: the chains of each alternative. */
  readonly chains: readonly (readonly string[])[];
}

const KEYWORD =
  /(?<=^|[\s)\]}])(?:\\(?:text|mathrm)\{\s*(when|iff)\s*\}|\\?(when|iff)(?![\p{L}\d]))|[⇔⟺]/giu;
const OTHER_WORD = /(?<=\s)(?:if|for|where)(?=\s)/gi;
const SIGN = /[<>=≤≥≠＜＞⩽⩾≦≧]|\\[lgn][eqt]/;

/** A claim without its condition, and that condition. Only a game with letters has any. */
export function splitCondition(span: Span, notation: Notation): [Span, Condition?] {
  const names = notation.example.letters?.names;
  if (!names) return [span];
  const keyword = lastBeforeSign(span.text, KEYWORD);
  if (!keyword) {
    refuseOtherWord(span);
    return [span];
  }
  const [claim, rest] = [
    slice(span, 0, keyword.index),
    slice(span, keyword.index + keyword[0].length),
  ];
  if (lastBeforeSign(claim.outline, KEYWORD))
    throw faultAt(slice(span, keyword.index), { key: 'letters.twoConditions' });
  const kind = (keyword[1] ?? keyword[2])?.toLowerCase() === 'when' ? 'when' : 'iff';
  const words = rest.text.replace(/\\text\{\s*(and|or)\s*\}/g, (all, word: string) =>
    ` ${word}`.padEnd(all.length),
  );
  const read = splitOutside({ text: words, at: rest.start }, /\sor\s/y).map((part) =>
    itemsOf(withoutBrackets(part), notation.decimal).map((chain) => {
      try {
        return readCondition(chain, names, notation.decimal);
      } catch (error) {
        if (!(error instanceof IssueError) || error.issue.rule !== 'bad-block') throw error;
        throw new IssueError({ ...error.issue, rule: 'bad-claim' });
      }
    }),
  );
  const chains = read.map((all) => all.map(({ text }) => text));
  return [
    claim,
    {
      kind,
      text: chains.map((all) => all.join(' and ')).join(' or '),
      alternatives: read.map((all) => all.flatMap(({ comparisons }) => comparisons)),
      chains,
    },
  ];
}

/** A move may be called "Stop when ahead", but a condition has a sign. */
function lastBeforeSign(text: string, words: RegExp): RegExpExecArray | undefined {
  const last = [...text.matchAll(words)].at(-1);
  return last && SIGN.test(text.slice(last.index)) ? last : undefined;
}

function refuseOtherWord(span: Span): void {
  const word = lastBeforeSign(span.outline, OTHER_WORD);
  if (!word) return;
  const { 0: text, index } = word;
  throw faultAt(
    { text, start: span.start + index },
    { key: 'letters.otherWord', values: { text } },
  );
}

/** The brackets of `(a > 1 and a < 3) or a > 5` change nothing, since `and` binds first. */
function withoutBrackets(alternative: TextSpan): TextSpan {
  const part = within(alternative);
  return insideBrackets(spanOf(part.text, part.at)) ? within(part, 1, part.text.length - 1) : part;
}
