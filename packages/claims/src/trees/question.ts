import type { Claim } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import type { Stated, Statement } from '../answer.ts';
import type { TreeContext } from '../context.ts';
import type { Exact } from '../exact.ts';
import type { JudgeOf } from '../judge.ts';
import { numeralOf, standsFor } from '../numerals.ts';

/** What a claim asks, and of which tree. `plays` has one play for each information set. */
export interface TreeQuestion extends TreeContext, Pick<Claim, 'player' | 'plays'> {
  readonly set: number;
}

export type TreeJudge<Written = Statement> = JudgeOf<Written, TreeQuestion>;

/** A claim whose one right answer is a number. */
export function numberJudge(
  find: (question: TreeQuestion) => Exact,
): TreeJudge<Stated<'number' | 'infinite'>> {
  return {
    solve: (question) => ({ kind: 'number', number: numeralOf(find(question)) }),
    refute(written, question) {
      const right = find(question);
      const isRight = written.kind === 'number' && standsFor(written.number, right);
      return isRight ? undefined : { kind: 'differs' };
    },
  };
}

export function countJudge(
  count: (question: TreeQuestion) => number | bigint,
): TreeJudge<Stated<'number' | 'infinite'>> {
  return numberJudge((question) => Rational.of(count(question)));
}
