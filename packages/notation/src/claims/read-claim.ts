import { excerpt, nearest, sentences, type Message, type Range } from '@payoffwiki/messages';
import type { Claim, Notation } from './claim.ts';
import { claimNames, formOf, kindsNamed, nameOf, type ClaimKind } from './forms.ts';
import { readAnswers } from './read/answers.ts';
import { faultAt, misspelt, rangeOf } from './read/fault.ts';
import type { ReadRoots, Token } from './read/reader.ts';
import { slice, spanOf, type Span } from './read/span.ts';
import { operandCount, operandsOf, readSubject } from './read/subject.ts';
import { SHAPES, type Shape } from './shapes.ts';
import type { Statement } from './statement.ts';

const HEAD = /^([-−–—]?\s*)([^\s(=≈≠~!<>≤≥≃≅:\\]*)\s*/;

export interface ClaimReading {
  readonly claim: Claim;
  /** The last part of the claim's brackets, where any mixes stand. */
  readonly operand: Range | undefined;
  /** The answer that is written, then each one that restates it. */
  readonly parts: readonly { readonly sign: Range; readonly answer: Range }[];
  readonly tokens: readonly Token[];
}

/** Throws an `IssueError`. This package does no arithmetic on square roots, so the caller does. */
export function readClaim(text: string, notation: Notation, readRoots: ReadRoots): ClaimReading {
  const reader = { example: notation.example, decimal: notation.decimal, readRoots, tokens: [] };
  const span = spanOf(text);
  const [head, minus = '', typedName = ''] = HEAD.exec(span.outline)!;
  const name = slice(span, minus.length, minus.length + typedName.length);
  const bracketed = span.outline[head.length] === '(';
  const end = bracketed
    ? span.outline.slice(head.length).search(/[)\]}]/) + head.length + 1
    : head.length;
  const operands = operandsOf(
    bracketed ? slice(span, head.length + 1, end - 1) : undefined,
    kindsNamed(name.text).map((each) => formOf(each).takes),
  );
  const kind = kindOf(name, operands.length, span);
  const { takes, gives } = formOf(kind);
  const shape: Shape<Statement> = SHAPES[gives];
  const { numbers } = shape;
  if (minus && numbers !== 'payoffs') {
    throw faultAt(slice(span, 0, 1), { key: 'claim.strayMinus', values: { name: name.text } });
  }
  const subject = readSubject(operands, takes, reader);
  const parts = readAnswers(slice(span, end), shape, reader, subject);
  if (parts[0]?.relation === '≈' && !numbers) {
    const message: Message = { key: 'claim.neverRounded', values: { name: name.text } };
    throw faultAt(parts[0].sign, message, 'bad-claim', '=');
  }
  const [first, ...restated] = parts.map(({ relation, written }) => ({ relation, written }));
  const { relation = '=', written } = first ?? {};
  return {
    claim: { kind, numbers, ...subject, negated: minus !== '', relation, written, restated },
    operand: operands.map(rangeOf).at(-1),
    parts: parts.map(({ sign, answer }) => ({ sign: rangeOf(sign), answer: rangeOf(answer) })),
    tokens: reader.tokens,
  };
}

function kindOf(name: Span, operands: number, whole: Span): ClaimKind {
  const named = kindsNamed(name.text);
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
  const names = claimNames();
  const all: Message = { key: 'claim.names', values: { names: { join: 'commas', items: names } } };
  if (name.text === '') throw faultAt(whole, sentences({ key: 'claim.noName' }, all));
  const fault: Message = { key: 'claim.unknown', values: { name: excerpt(name.text) } };
  const close = nearest(name.text, names);
  throw close ? misspelt(name, fault, close) : faultAt(name, sentences(fault, all));
}

function usageOf(kind: ClaimKind): string {
  const { takes, gives } = formOf(kind);
  return `${nameOf(kind)}${takes && `(${takes})`} = ${SHAPES[gives].usage}`;
}
