import { Lines, word, type Issue } from '@payoffwiki/messages';
import type { Example, Problem } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import type { Answer } from './answer.ts';
import type { ClaimContext } from './context.ts';
import { lineIssues } from './example-issues.ts';
import { judgeClaim } from './judge-claim.ts';

function problemOf({ rule, message, start }: Issue, text: string): Problem {
  return {
    ...new Lines(text).pointAt(start),
    rule: rule as Problem['rule'],
    message: word(message),
  };
}

/** @deprecated Use `judgeClaim`. */
export function checkClaim(
  text: string,
  context: ClaimContext,
): { answer: Answer | undefined; problem: Problem | undefined } {
  const judgement = judgeClaim(text, context);
  return {
    answer: judgement.status === 'right' ? judgement.answer : undefined,
    problem: judgement.issue && problemOf(judgement.issue, text),
  };
}

/** @deprecated Use `exampleIssues`. */
export function checkExpects(example: Example, analysis: Analysis): Problem[] {
  return lineIssues(example, analysis)
    .map(({ line, issue }) => {
      return { ...problemOf(issue, line.text), line: line.line, column: line.column + issue.start };
    })
    .sort((a, b) => a.line - b.line);
}
