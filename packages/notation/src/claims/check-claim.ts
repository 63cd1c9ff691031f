import type { Analysis } from '@payoffwiki/solver';
import type { ClaimLine, Example } from '../example.ts';
import { excerpt } from '@payoffwiki/messages';
import type { Problem } from '../problem.ts';
import type { Answer } from './answer.ts';
import type { ClaimContext } from './claim.ts';
import { judgeClaim, type Judgement } from './judge-claim.ts';

/** One of the two is present. */
export interface CheckedClaim {
  readonly answer: Answer | undefined;
  /** Its place is within the claim's text. */
  readonly problem: Problem | undefined;
}

/** `text` is the claim alone, without `payoff:`. */
export function checkClaim(text: string, context: ClaimContext): CheckedClaim {
  const judgement = judgeClaim(text, context);
  return {
    answer: judgement.status === 'right' ? judgement.answer : undefined,
    problem: judgement.problem,
  };
}

/** Judges an `expect` or `ask` line by the notation and labels of the block that it was typed in. */
export function judgeLine(line: ClaimLine, example: Example, analysis: Analysis): Judgement {
  const labels = line.inherited ? example.sourceLabels : undefined;
  const typedIn = labels
    ? { ...example, game: { ...example.game, ...labels }, sourceLabels: undefined }
    : example;
  return judgeClaim(line.text, { example: typedIn, analysis, decimal: line.decimal });
}

/** The faults of a block's own `expect` and `ask` lines. Inherited ones are reported in their source. */
export function checkExpects(example: Example, analysis: Analysis): Problem[] {
  const check = (lines: readonly ClaimLine[], keyword: 'expect' | 'ask') =>
    lines.flatMap((line) => {
      const problem = line.inherited
        ? undefined
        : problemOf(judgeLine(line, example, analysis), keyword, line);
      return problem
        ? [{ ...problem, line: line.line, column: line.column + problem.column - 1 }]
        : [];
    });
  const problems = [...check(example.expects, 'expect'), ...check(example.asks, 'ask')];
  return problems.sort((a, b) => a.line - b.line);
}

function problemOf(
  judgement: Judgement,
  keyword: 'expect' | 'ask',
  { text }: ClaimLine,
): Problem | undefined {
  if (judgement.status === 'wrong' && keyword === 'ask') return undefined;
  if (judgement.status !== 'right' || !judgement.answer.computed) return judgement.problem;
  const message = `"${keyword} ${excerpt(text)}" states no answer, so it is neither true nor false. Add "=" and one.`;
  return { line: 1, column: 1, rule: 'bad-claim', message };
}
