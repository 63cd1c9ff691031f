import type { Comparison } from '@payoffwiki/algebra';
import { IssueError } from '@payoffwiki/messages';
import { itemsOf, readCondition } from '../../letters/read-condition.ts';
import { splitOutside } from '../../text/split.ts';
import type { Notation } from '../claim.ts';
import { slice, type Span } from './span.ts';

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

/** A claim without its condition, and that condition. Only a game with letters has any. */
export function splitCondition(span: Span, notation: Notation): [Span, Condition?] {
  const names = notation.example.letters?.names;
  // A move may be called "Stop when ahead", but a condition has a sign.
  const keyword = [...span.text.matchAll(KEYWORD)].at(-1);
  const rest = keyword && slice(span, keyword.index + keyword[0].length);
  if (!names || !rest || !/[<>=≤≥≠＜＞⩽⩾≦≧]|\\[lgn][eqt]/.test(rest.text)) return [span];
  const kind = (keyword[1] ?? keyword[2])?.toLowerCase() === 'when' ? 'when' : 'iff';
  const words = rest.text.replace(/\\text\{\s*(and|or)\s*\}/g, (all, word: string) =>
    ` ${word}`.padEnd(all.length),
  );
  const read = splitOutside({ text: words, at: rest.start }, /\sor\s/y).map((part) =>
    itemsOf(part, notation.decimal).map((chain) => {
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
    slice(span, 0, keyword.index),
    {
      kind,
      text: chains.map((all) => all.join(' and ')).join(' or '),
      alternatives: read.map((all) => all.flatMap(({ comparisons }) => comparisons)),
      chains,
    },
  ];
}
