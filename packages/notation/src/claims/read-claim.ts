import { excerpt, nearest, sentences, type Message, type Range } from '@payoffwiki/messages';
import type { Claim, Notation } from './claim.ts';
import { claimNames, formOf, isClaimName, kindsNamed, nameOf, type ClaimKind } from './forms.ts';
import { readAnswers } from './read/answers.ts';
import { splitComparison, type Compared } from './read/comparison.ts';
import { splitCondition } from './read/condition.ts';
import { faultAt, misspelt, rangeOf } from './read/fault.ts';
import type { Reader, ReadRoots, Token } from './read/reader.ts';
import { slice, spanOf, type Span } from './read/span.ts';
import { operandCount, operandsOf, readSubject } from './read/subject.ts';
import { SHAPES, type Gives, type Shape, type Written } from './shapes.ts';

const HEAD = /^([-−–—]?\s*)([^\s(=≈≠~!<>≤≥≦≧⩽⩾≃≅:\\]*)\s*/;

export interface ClaimReading {
  readonly claim: Claim;
  /** The last part of the claim's brackets, where any mixes stand. */
  readonly operand: Range | undefined;
  /** The same, in the claim that this one is compared with. */
  readonly otherOperand?: Range | undefined;
  /** The answer that is written, then each one that restates it. */
  readonly parts: readonly { readonly sign: Range; readonly answer: Range }[];
  readonly tokens: readonly Token[];
}

/** Throws an `IssueError`. This package does no arithmetic on square roots, so the caller does. */
export function readClaim(text: string, notation: Notation, readRoots: ReadRoots): ClaimReading {
  const reader = { example: notation.example, decimal: notation.decimal, readRoots, tokens: [] };
  const [span, condition] = splitCondition(spanOf(text), notation);
  const reading = readUnconditional(span, reader);
  return condition ? { ...reading, claim: { ...reading.claim, condition } } : reading;
}

function readUnconditional(span: Span, reader: Reader): ClaimReading {
  const question = readQuestion(span, reader);
  const { claim, name, shape, rest, operand } = question;
  const compared = splitComparison(rest);
  if (compared) return readComparison(question, compared, reader);
  const { numbers } = shape;
  const parts = readAnswers(rest, shape, reader, claim);
  if (parts[0]?.relation === '≈' && !numbers) {
    const message: Message = { key: 'claim.neverRounded', values: { name: name.text } };
    throw faultAt(parts[0].sign, message, 'bad-claim', '=');
  }
  const [first, ...restated] = parts.map(({ relation, written }) => ({ relation, written }));
  const { relation = '=', written } = first ?? {};
  return {
    claim: { ...claim, relation, written, restated },
    operand,
    parts: parts.map(({ sign, answer }) => ({ sign: rangeOf(sign), answer: rangeOf(answer) })),
    tokens: reader.tokens,
  };
}

/** A claim as far as the end of its brackets. */
interface Question extends Pick<ClaimReading, 'claim' | 'operand'> {
  readonly name: Span;
  readonly shape: Shape<Written[Gives]>;
  readonly rest: Span;
}

function readQuestion(span: Span, reader: Reader): Question {
  const [head, minus = '', typedName = ''] = HEAD.exec(span.outline)!;
  const name = slice(span, minus.length, minus.length + typedName.length);
  const bracketed = span.outline[head.length] === '(';
  const end = bracketed
    ? span.outline.slice(head.length).search(/[)\]}]/) + head.length + 1
    : head.length;
  const game = reader.example.tree ? 'tree' : 'table';
  const operands = operandsOf(
    bracketed ? slice(span, head.length + 1, end - 1) : undefined,
    kindsNamed(name.text, game).map((each) => formOf(each).takes),
  );
  const kind = kindOf(name, operands.length, span, game);
  const { takes, gives } = formOf(kind);
  const shape: Shape<Written[Gives]> = SHAPES[gives];
  const { numbers } = shape;
  if (minus && numbers !== 'payoffs') {
    throw faultAt(slice(span, 0, 1), { key: 'claim.strayMinus', values: { name: name.text } });
  }
  const subject = readSubject(operands, takes, reader);
  const unanswered = { relation: '=', written: undefined, restated: [] } as const;
  return {
    claim: { kind, numbers, ...subject, negated: minus !== '', ...unanswered },
    operand: operands.map(rangeOf).at(-1),
    name,
    shape,
    rest: slice(span, end),
  };
}

/** `value > 0`, or `maximin(Row) ≤ value`. */
function readComparison(left: Question, compared: Compared, reader: Reader): ClaimReading {
  const { relation, sign, answer } = compared;
  requireNumber(left, sign);
  if (answer.text === '')
    throw faultAt(sign, { key: 'compare.nothing', values: { sign: sign.text } });
  const parts = [{ sign: rangeOf(sign), answer: rangeOf(answer) }];
  const reading = { operand: left.operand, parts, tokens: reader.tokens };
  if (!startsWithClaim(answer)) {
    const written = left.shape.read(answer, reader, left.claim);
    return { ...reading, claim: { ...left.claim, relation, written } };
  }
  const right = readQuestion(answer, reader);
  requireNumber(right, sign);
  if (right.rest.text !== '')
    throw faultAt(right.rest, {
      key: 'compare.goesOn',
      values: { text: excerpt(right.rest.text) },
    });
  const claim = { ...left.claim, relation, against: right.claim };
  return { ...reading, claim, otherOperand: right.operand };
}

function requireNumber({ name, shape }: Question, sign: Span): void {
  if (shape.isNumber) return;
  throw faultAt(name, { key: 'compare.notNumber', values: { name: name.text, sign: sign.text } });
}

/** A misspelt name counts, so that the message is about a claim and not about a number. */
function startsWithClaim({ outline }: Span): boolean {
  const name = HEAD.exec(outline)![2]!;
  return isClaimName(name) || (name.length > 4 && nearest(name, claimNames()) !== undefined);
}

function kindOf(name: Span, operands: number, whole: Span, game: 'table' | 'tree'): ClaimKind {
  const named = kindsNamed(name.text, game);
  const kind = named.find((each) => operandCount(formOf(each).takes) === operands);
  if (kind) return kind;
  if (named.length > 0) {
    const items = named.map((each): Message => ({
      key: 'common.quoted',
      values: { text: usageOf(each) },
    }));
    const values = { text: excerpt(whole.text), forms: { join: 'or', items } } as const;
    throw faultAt(whole, { key: 'claim.wrongForm', values });
  }
  const names = claimNames(game);
  const list = { join: 'commas', items: names } as const;
  if (isClaimName(name.text)) {
    throw faultAt(
      name,
      game === 'tree'
        ? { key: 'strategy.ofTables', values: { name: name.text, names: list } }
        : { key: 'strategy.ofTrees', values: { name: name.text } },
    );
  }
  const all: Message = { key: 'claim.names', values: { names: list } };
  if (name.text === '') throw faultAt(whole, sentences({ key: 'claim.noName' }, all));
  const fault: Message = { key: 'claim.unknown', values: { name: excerpt(name.text) } };
  const close = nearest(name.text, names);
  throw close ? misspelt(name, fault, close) : faultAt(name, sentences(fault, all));
}

function usageOf(kind: ClaimKind): string {
  const { takes, gives } = formOf(kind);
  return `${nameOf(kind)}${takes && `(${takes})`} = ${SHAPES[gives].usage}`;
}
