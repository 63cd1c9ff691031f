import { excerpt, IssueError } from '@payoffwiki/messages';
import type { Subject } from '../claim.ts';
import type { Shape } from '../shapes.ts';
import type { Comparison, Relation, Statement } from '../statement.ts';
import { faultAt } from './fault.ts';
import type { Reader } from './reader.ts';
import { slice, spanOf, split, type Span } from './span.ts';

type Equation = Exclude<Relation, Comparison>;

const SIGNS: Readonly<Record<Equation, RegExp>> = {
  '≠': /≠|!=|\\neq?(?![a-z])|\\not ?=/,
  '≈': /[≈≃≅]|~=?|\\(?:approx|simeq|sim)(?![a-z])/,
  '=': /==?/,
};
const RELATIONS = Object.keys(SIGNS) as Equation[];
const ANY_SIGN = new RegExp(RELATIONS.map((each) => SIGNS[each].source).join('|'), 'g');
const MOST_PARTS = 10;

/** A sign, and the answer after it. */
export interface Part<Answer> {
  readonly relation: Relation;
  readonly written: Answer;
  readonly sign: Span;
  readonly answer: Span;
}

/** Reads all that follows a claim's brackets: nothing, `= 20/7`, or `= 20/7 ≈ 2.86`. */
export function readAnswers<Answer extends Statement>(
  span: Span,
  shape: Shape<Answer>,
  reader: Reader,
  subject: Subject,
): Part<Answer>[] {
  if (span.text === '') return [];
  const chain = withoutLastBrackets(span);
  const { items, separators: signs } = split(chain, ANY_SIGN);
  if (items[0]!.text !== '') {
    throw faultAt(span, { key: 'claim.noRelation', values: { text: excerpt(span.text) } });
  }
  const read = (sign: Span, answer: Span): Part<Answer> => {
    if (answer.text === '')
      throw faultAt(sign, { key: 'claim.noAnswer', values: { sign: sign.text } });
    const relation = RELATIONS.find((each) => SIGNS[each].test(sign.outline))!;
    return { relation, sign, answer, written: shape.read(answer, reader, subject) };
  };
  const tokenCount = reader.tokens.length;
  try {
    // A label may hold a sign, as in "x=1", so the text is first taken as one answer.
    return [read(signs[0]!, slice(span, signs[0]!.text.length))];
  } catch (error) {
    const mayBeChain = shape.numbers && signs.length > 1 && signs.length <= MOST_PARTS;
    if (!(error instanceof IssueError) || !mayBeChain) throw error;
  }
  if (restatesEachNumber(slice(span, signs[0]!.text.length)))
    throw faultAt(span, { key: 'claim.restateWhole' });
  reader.tokens.length = tokenCount;
  const parts = signs.map((sign, index) => read(sign, items[index + 1]!));
  const denial = parts.find(({ relation }) => relation === '≠');
  if (denial) throw faultAt(denial.sign, { key: 'claim.deniedInChain' });
  return parts;
}

/** `20/7 (≈ 2.86)`, as our own messages write it, is `20/7 ≈ 2.86`. The offsets stay the same. */
function withoutLastBrackets(span: Span): Span {
  const open = span.outline.lastIndexOf('(');
  if (open <= 0 || span.outline.indexOf(')', open) !== span.outline.length - 1) return span;
  const inside = span.text.slice(open + 1, -1);
  if (slice(span, open + 1, -1).outline.search(ANY_SIGN) !== 0) return span;
  return spanOf(`${span.text.slice(0, open)} ${inside}`, span.start);
}

/** `4/7 ≈ 0.57, 3/7 ≈ 0.43`. A comma between digits may be a decimal mark. */
function restatesEachNumber(answer: Span): boolean {
  const { items } = split(answer, /;|,(?!\d)/g);
  return items.length > 1 && items.every(({ outline }) => outline.search(ANY_SIGN) > 0);
}
