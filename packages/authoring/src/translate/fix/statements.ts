import { blockOf, claimsOf, type Document } from '@payoffwiki/workspace';
import { canonicalExpression, parseClaim, rewriteClaim, type Numeral } from '@payoffwiki/claims';
import type { Range } from '@payoffwiki/messages';
import { Rational } from '@payoffwiki/solver';
import type { Segment } from '@payoffwiki/translation';
import type { Block } from '../translation.ts';

/** A claim in prose, or an `expect` line, about a game that could be read. */
export interface Statement extends Range {
  readonly text: string;
  readonly segment: Segment;
  readonly block: Block;
  readonly isRight: boolean;
  /** It stands in `<!-- expect … -->`, which a sync record leaves out. */
  readonly isComment?: boolean;
}

type Typed = Pick<Statement, 'text' | 'block'>;

const NO_ANSWER = { written: undefined, restated: [] };
const UP_TO_RELATION = /^([^=≈≠~!]*)([=≈≠])/;

export function statementsIn(segments: readonly Segment[], document: Document): Statement[] {
  return segments.flatMap((segment) => {
    const own = blockOf(document, [segment]);
    const claims = claimsOf(document, segment).flatMap((claim) => {
      const { text, start, end, block, answer, node } = claim;
      const facts = { isRight: !!answer, isComment: node.type === 'html' };
      return block?.solved?.example ? { text, start, end, segment, block, ...facts } : [];
    });
    return own ? [...expectLines(own, segment, document), ...claims] : claims;
  });
}

function expectLines(block: Block, segment: Segment, { examination }: Document): Statement[] {
  const lines = segment.raw.split(/(?<=\n)/);
  const issues = examination.issuesAt.get(block.node) ?? [];
  return (block.solved?.example?.expects ?? []).flatMap(({ text, line, inherited }) => {
    const column = inherited ? -1 : (lines[line]?.lastIndexOf(text) ?? -1);
    if (column < 0) return [];
    const start = segment.start + lines.slice(0, line).join('').length + column;
    const end = start + text.length;
    const isRight = !issues.some((issue) => start <= issue.start && issue.start <= end);
    return { text, start, end, segment, block, isRight };
  });
}

/**
 * All of a claim but its answer: its kind, players, moves, sign and relation. It is the same in
 * every language. A claim that cannot be read has no question.
 */
export function questionOf({ text, block }: Typed): string | undefined {
  const whole = parseClaim(text, notationOf(block)).claim;
  if (whole) return describe({ ...whole, ...NO_ANSWER }, valueOf);
  // The answer alone may be unreadable, as a mix is after the source gained a move.
  const [, head, relation] = UP_TO_RELATION.exec(text) ?? [];
  const asked = head === undefined ? undefined : parseClaim(head, notationOf(block)).claim;
  return asked && describe({ ...asked, relation, ...NO_ANSWER }, valueOf);
}

/** True when the claims differ only in the numbers of their answers, and no sign differs. */
export function differInNumbersOnly(a: Typed, b: Typed): boolean {
  const [first, second] = [a, b].map(({ text, block }) => {
    const { claim } = parseClaim(text, notationOf(block));
    return claim && describe(claim, signsOf);
  });
  return first !== undefined && first === second && questionOf(a) === questionOf(b);
}

function describe(claim: object, describeNumber: (numeral: Numeral) => unknown): string {
  return JSON.stringify(claim, (_, part: Partial<Numeral> | undefined) =>
    part?.value instanceof Rational ? describeNumber(part as Numeral) : part,
  );
}

function valueOf({ value, expression }: Numeral): string {
  return expression === undefined ? String(value) : canonicalExpression(expression);
}

function signsOf({ value, expression }: Numeral): string | number {
  return expression?.replace(/[\d.\s]/g, '') ?? value.sign;
}

/** The claim in the labels and decimal mark of another block. */
export function rewrittenFor({ text, block }: Typed, to: Block): string {
  return rewriteClaim(text, notationOf(block), notationOf(to));
}

function notationOf({ solved }: Block): Parameters<typeof parseClaim>[1] {
  return { example: solved!.example, decimal: solved!.example.decimal };
}
