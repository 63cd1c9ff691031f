import { IssueError, sentences, type Issue, type Message, type Range } from '@payoffwiki/messages';
import { OutOfBudget } from '@payoffwiki/solver';

/** Thrown for a claim that is neither true nor false. The issue is about the whole claim. */
export class CannotJudge extends Error {
  readonly reason: Message;
  readonly rule: 'bad-claim' | 'too-large';

  constructor(reason: Message, rule: CannotJudge['rule'] = 'bad-claim') {
    super(reason.key);
    this.reason = reason;
    this.rule = rule;
  }
}

export function wholeClaim(text: string): Range {
  return { start: Math.max(0, text.search(/\S/)), end: text.trimEnd().length };
}

/** The issue for whatever stopped the reading or judging of `text`. A bug is thrown again. */
export function issueOf(error: unknown, text: string): Issue {
  if (error instanceof IssueError) return error.issue;
  if (error instanceof CannotJudge)
    return { rule: error.rule, message: error.reason, ...wholeClaim(text) };
  if (!(error instanceof OutOfBudget)) throw error;
  const message = sentences(
    { key: 'claim.budgetSpent', values: { steps: { amount: error.budget } } },
    { key: 'claim.raiseBudget' },
  );
  return { rule: 'too-large', message, ...wholeClaim(text) };
}
