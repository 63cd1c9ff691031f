import { nearest } from '@payoffwiki/messages';
import { excerpt } from '@payoffwiki/messages';
import type { Problem } from '../problem.ts';
import type { Relation } from './answer.ts';
import { ClaimFault, type Claim, type ClaimKind, type Notation } from './claim.ts';
import { DEFINITIONS } from './kinds/index.ts';
import type { Reader } from './read/reader.ts';
import { slice, spanOf, type Span } from './read/span.ts';
import { operandCount, operandsOf, readSubject } from './read/subject.ts';

const HEAD = /^([-−–—]?)\s*([^\s(=≈≠~!<>≤≥≃≅:\\]*)\s*/;
const RELATIONS: readonly [Relation, RegExp][] = [
  ['≠', /^(?:≠|!=|\\neq?(?![a-z])|\\not ?=)/],
  ['≈', /^(?:[≈≃≅]|~=?|\\(?:approx|simeq|sim)(?![a-z]))/],
  ['=', /^==?/],
];

const KINDS = Object.keys(DEFINITIONS) as ClaimKind[];

export type ParsedClaim =
  | { readonly claim: Claim; readonly problem?: undefined }
  | { readonly claim?: undefined; readonly problem: Problem };

/** Reads a claim without judging it. */
export function parseClaim(text: string, { example, decimal }: Notation): ParsedClaim {
  try {
    return { claim: readClaim(text, { example, decimal, tokens: [] }) };
  } catch (error) {
    if (error instanceof ClaimFault) return { problem: error.toProblem(text) };
    throw error;
  }
}

export function readClaim(text: string, reader: Reader): Claim {
  const span = spanOf(text);
  const [head, minus, name = ''] = HEAD.exec(span.outline)!;
  const bracketed = span.outline[head.length] === '(';
  const end = bracketed
    ? span.outline.slice(head.length).search(/[)\]}]/) + head.length + 1
    : head.length;
  const operands = operandsOf(bracketed ? slice(span, head.length + 1, end - 1) : undefined);
  const kind = kindOf(name, operands.length, span);
  const definition = DEFINITIONS[kind];
  if (minus && definition.numbers !== 'payoffs') {
    throw new ClaimFault(
      `A minus can stand only before a payoff, and "${name}" is not one. Drop it.`,
      span.start,
    );
  }
  const subject = readSubject(operands, definition.takes, reader);
  const [relation, answer] = readRelation(slice(span, end));
  if (relation === '≈' && !definition.numbers) {
    throw new ClaimFault(
      `"${name}" has no rounded answer. Write = in place of ≈.`,
      span.start + end,
    );
  }
  const written = answer && definition.read(answer, reader, subject);
  return { kind, ...subject, negated: minus !== '', relation, written };
}

export function nameOf(kind: ClaimKind): string {
  return kind === 'probability' ? 'strategy' : kind;
}

function kindOf(name: string, operands: number, span: Span): ClaimKind {
  const named = KINDS.filter((kind) => nameOf(kind) === name);
  const kind = named.find((each) => operandCount(DEFINITIONS[each].takes) === operands);
  if (kind) return kind;
  if (named.length > 0) {
    const forms = named.map((each) => `"${usageOf(each)}"`).join(' or ');
    throw new ClaimFault(
      `"${excerpt(span.text)}" does not fit its claim. Write ${forms}.`,
      span.start,
    );
  }
  const names = [...new Set(KINDS.map(nameOf))];
  const close = name && nearest(name, names);
  const fix = close ? `Did you mean "${close}"?` : `The claims are: ${names.join(', ')}.`;
  const fault = name
    ? `"${excerpt(name)}" is not a claim.`
    : 'The name of a claim is missing here.';
  throw new ClaimFault(`${fault} ${fix}`, span.start);
}

function usageOf(kind: ClaimKind): string {
  const { takes, gives } = DEFINITIONS[kind];
  return `${nameOf(kind)}${takes && `(${takes})`} = ${gives}`;
}

function readRelation(span: Span): [Relation, Span | undefined] {
  if (span.text === '') return ['=', undefined];
  for (const [relation, pattern] of RELATIONS) {
    const sign = pattern.exec(span.outline)?.[0];
    if (!sign) continue;
    const answer = slice(span, sign.length);
    if (answer.text !== '') return [relation, answer];
    const message = `No answer follows "${sign}". Write one, or drop the sign to insert the solver's.`;
    throw new ClaimFault(message, span.start);
  }
  throw new ClaimFault(`Expected =, ≈ or ≠, but found "${excerpt(span.text)}".`, span.start);
}
