import type { Quotient } from '@payoffwiki/algebra';
import { sentences, type Issue, type Message } from '@payoffwiki/messages';
import type { Answer, Stated, Statement } from '../../answer.ts';
import { CannotJudge, wholeClaim } from '../../cannot-judge.ts';
import { functionOf, numeralOfFunction } from '../../expressions.ts';
import type { Judgement } from '../../judge-claim.ts';
import type { Question } from '../../judge.ts';
import { hasDots } from '../../numerals.ts';
import type { Reading } from '../../parse-claim.ts';
import { shorten, writeStatement } from '../../write.ts';
import { expectedPayoff } from './expected-payoff.ts';
import { tellingValues } from './telling-values.ts';

/** `payoff(Red, p, 1 - p | B) = 20 - 30p` holds when both sides are the same function of p. */
export function verdictInLetters(
  text: string,
  { claim, parts }: Reading,
  question: Question,
): Judgement {
  const { relation, written, restated } = claim;
  const isEquation = relation === '=' || relation === '≠' || relation === '≈';
  if (claim.kind !== 'payoff' || !isEquation)
    throw new CannotJudge({ key: 'expression.onlyPayoff' });
  const payoff = claim.negated ? expectedPayoff(question).negated() : expectedPayoff(question);
  const number = numeralOfFunction(payoff);
  const solved: Answer = { kind: 'number', number, relation: '=', computed: true };
  if (!written) return { status: 'right', claim, answer: solved };

  const stated = [{ relation, written }, ...restated];
  if (stated.some((part) => part.relation === '≈' || hasDots(part.written)))
    throw new CannotJudge({ key: 'expression.neverRounded' });
  const answer = { ...written, relation, computed: false, restated };
  const sideOf = (statement: Statement) =>
    functionOf((statement as Stated<'number'>).number, question);
  const sides = stated.map((part) => sideOf(part.written));
  const wrong = sides.findIndex((side) => !side.equals(payoff));
  const isDenied = relation === '≠';
  if (isDenied ? wrong >= 0 : wrong < 0) return { status: 'right', claim, answer };

  const right = shorten(writeStatement(solved, question));
  const message = sentences(
    { key: 'claim.wrong', values: { text: shorten(text.trim().replace(/\s+/g, ' ')) } },
    isDenied ? { key: 'claim.denied' } : refutation(payoff, sides[wrong]!, question),
    !isDenied && { key: 'claim.theRight', values: { answer: right } },
  );
  const issue: Issue = { rule: 'wrong-answer', message, ...wholeClaim(text) };
  const verdict = { status: 'wrong', claim, answer } as const;
  if (isDenied) return { ...verdict, reason: { kind: 'denied' }, right: undefined, issue };
  const fix = right.endsWith('…') ? {} : { fix: [{ ...parts[wrong]!.answer, text: right }] };
  return { ...verdict, reason: { kind: 'differs' }, right: solved, issue: { ...issue, ...fix } };
}

function refutation(payoff: Quotient, written: Quotient, question: Question): Message | undefined {
  const mixes = question.plays.flatMap((play) => ('mix' in play ? play.mix : []));
  const probabilities = mixes.map((numeral) => functionOf(numeral, question));
  const at = tellingValues([payoff, written], probabilities);
  if (at.size === 0) return undefined;
  const items = [...at].map(([letter, value]) => `${letter} = ${value.toString()}`);
  const valueOf = (side: Quotient): string => shorten(side.evaluate(at)!.toString());
  return {
    key: 'expression.differsAt',
    values: { at: { join: 'commas', items }, right: valueOf(payoff), written: valueOf(written) },
  };
}
