import { excerpt, sentences, type Issue } from '@payoffwiki/messages';
import type { Claim } from '@payoffwiki/notation/internal';
import type { Answer, Relation, Statement } from './answer.ts';
import { CannotJudge, wholeClaim } from './cannot-judge.ts';
import { compare, equal, type Exact } from './exact.ts';
import { hasLetters } from './expressions.ts';
import type { Judgement } from './judge-claim.ts';
import type { AnyJudge, AnyQuestion } from './judge.ts';
import { exactOf, hasDots, numeralOf } from './numerals.ts';
import { present } from './present.ts';
import { reasonMessage } from './reason-message.ts';
import type { Reason } from './reason.ts';
import { shorten, writeStatement } from './write.ts';

/** For each sign, the results of comparing the left side with the right that make it true. */
const TRUE_FOR: Partial<Record<Relation, readonly number[]>> = {
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [1, 0],
};

export function isComparison(relation: Relation): boolean {
  return relation in TRUE_FOR;
}

/** A count of equilibria may be infinite. */
type Amount = Exact | 'infinite';

interface Side {
  readonly low: Amount;
  readonly high: Amount;
  readonly unsure?: CannotJudge | undefined;
}

type Ask = (claim: Claim) => { judge: AnyJudge; question: AnyQuestion };

/**
 * Where several numbers are right, as in `nash-payoff(Row) > 2`, one of them must make the comparison
 * true. Two such sides could belong to different equilibria, so then every pair must agree.
 */
export function comparisonVerdict(text: string, claim: Claim, ask: Ask): Judgement {
  const { relation, against, written } = claim;
  if (hasLetters(claim)) throw new CannotJudge({ key: 'compare.letters' });
  const { question } = ask(claim);
  const left = sideOf(claim, ask);
  const right = against ? sideOf(against, ask) : writtenSide(written!);
  const isTrue = (a: Amount, b: Amount) => TRUE_FOR[relation]!.includes(order(a, b));
  const [best, worst] = TRUE_FOR[relation]!.includes(1)
    ? (['high', 'low'] as const)
    : (['low', 'high'] as const);
  const [own, other] = [left[best], right[worst]];
  const holds = isTrue(own, other);
  const unsure = left.unsure ?? right.unsure;
  if (!holds && unsure) throw unsure;
  if (holds && varies(left) && varies(right) && (unsure || !isTrue(left[worst], right[best])))
    throw new CannotJudge({ key: 'compare.bothVary' });

  const shown = (amount: Amount, of: Claim) =>
    present(
      statementOf(amount),
      { ...of, negated: false },
      { ...question.example, digits: undefined },
    );
  const answer: Answer = against
    ? {
        ...shown(own, claim),
        computed: false,
        restated: [{ relation, written: shown(other, against) }],
      }
    : { ...written!, relation, computed: false, restated: [] };
  if (holds) return { status: 'right', claim, answer };

  const reason = reasonOf(claim, left, own, other, varies(left) || varies(right));
  const solved = against || varies(left) ? undefined : shown(own, claim);
  const message = sentences(
    { key: 'claim.wrong', values: { text: shorten(text.trim().replace(/\s+/g, ' ')) } },
    reasonMessage(reason, question),
    solved && { key: 'compare.is', values: { answer: shorten(writeStatement(solved, question)) } },
  );
  const issue: Issue = { rule: 'wrong-answer', message, ...wholeClaim(text) };
  return { status: 'wrong', claim, answer, reason, right: solved, issue };
}

function sideOf(claim: Claim, ask: Ask): Side {
  const { judge, question } = ask(claim);
  const side: Side = judge.range?.(question) ?? onlyAnswer(judge.solve(question), question);
  return claim.negated ? { ...side, low: negate(side.high), high: negate(side.low) } : side;
}

function onlyAnswer(solved: Statement, question: AnyQuestion): Side {
  if (solved.kind === 'infinite' || (solved.kind === 'number' && !solved.number.unit))
    return writtenSide(solved);
  const answer = excerpt(writeStatement(solved, question));
  throw new CannotJudge({ key: 'compare.noNumber', values: { answer } });
}

function writtenSide(statement: Statement): Side {
  if (hasDots(statement)) throw new CannotJudge({ key: 'compare.inexact' });
  if (statement.kind === 'number') {
    const amount = exactOf(statement.number);
    return { low: amount, high: amount };
  }
  if (statement.kind === 'infinite') return { low: 'infinite', high: 'infinite' };
  throw new CannotJudge({ key: 'compare.noNumber', values: { answer: statement.kind } });
}

/** Only a payoff takes a minus, and a payoff is finite. */
function negate(amount: Amount): Amount {
  return (amount as Exact).negated();
}

function order(a: Amount, b: Amount): number {
  if (a === 'infinite' || b === 'infinite')
    return Number(a === 'infinite') - Number(b === 'infinite');
  return Math.sign(compare(a, b));
}

function varies({ low, high, unsure }: Side): boolean {
  return unsure !== undefined || (low !== 'infinite' && !equal(low, high as Exact));
}

function statementOf(amount: Amount): Statement {
  return amount === 'infinite'
    ? { kind: 'infinite' }
    : { kind: 'number', number: numeralOf(amount) };
}

function reasonOf(claim: Claim, left: Side, own: Amount, other: Amount, several: boolean): Reason {
  if (claim.against) {
    if (own === 'infinite' || other === 'infinite') return { kind: 'infinitely-many' };
    return { kind: several ? 'sides.nearest' : 'sides', own, other };
  }
  if (!several) return { kind: 'differs' };
  return { kind: 'answers-between', from: left.low as Exact, to: left.high as Exact };
}
