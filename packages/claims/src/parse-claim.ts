import { Quotient, writeText } from '@payoffwiki/algebra';
import { excerpt, IssueError, type Issue, type Message, type Range } from '@payoffwiki/messages';
import { readClaim, type Claim } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import type { Play } from './answer.ts';
import { issueOf, wholeClaim } from './cannot-judge.ts';
import type { Notation } from './context.ts';
import { compare, equal, sum } from './exact.ts';
import { expressionsIn, functionOf, hasLetters } from './expressions.ts';
import { continues, exactOf, numeralOf } from './numerals.ts';
import { readRoots } from './roots.ts';

export type ParsedClaim =
  | {
      readonly claim: Claim;
      /** The sign and all that follows it. With no answer, it is empty and at the claim's end. */
      readonly answerAt: Range;
      readonly issue?: undefined;
    }
  | { readonly claim?: undefined; readonly answerAt?: undefined; readonly issue: Issue };

/** Reads a claim without judging it. */
export function parseClaim(text: string, notation: Notation): ParsedClaim {
  try {
    const { claim, parts } = readWhole(text, notation);
    const { end } = wholeClaim(text);
    return { claim, answerAt: { start: parts[0]?.sign.start ?? end, end } };
  } catch (error) {
    return { issue: issueOf(error, text) };
  }
}

export type Reading = ReturnType<typeof readClaim>;

/** Adds to the reading of the syntax the parts that need arithmetic. It throws what it finds wrong. */
export function readWhole(text: string, notation: Notation): Reading {
  const reading = readClaim(text, notation, (typed) => {
    const number = readRoots(typed);
    return number && numeralOf(number);
  });
  const { claim, operand } = reading;
  for (const numeral of expressionsIn(claim)) functionOf(numeral, notation);
  const checkMixes = (plays: readonly Play[], at: Range | undefined) => {
    for (const play of plays) {
      const message = faultOfMix(play, excerpt(text.slice(at!.start, at!.end)), notation);
      if (message) throw new IssueError({ rule: 'bad-claim', message, ...at! });
    }
  };
  checkMixes(claim.plays, operand);
  checkMixes(claim.against?.plays ?? [], reading.otherOperand);
  return reading;
}

/** A mix in the brackets is part of the question, so it is exact even under `≈`. */
function faultOfMix(play: Play, text: string, notation: Notation): Message | undefined {
  if (!('mix' in play)) return undefined;
  if (play.mix.some(continues)) return { key: 'claim.inexactMix', values: { text } };
  const mix = play.mix.map(exactOf);
  if (mix.some((probability) => compare(probability, Rational.ZERO) < 0))
    return { key: 'claim.negativeMix', values: { text } };
  if (hasLetters(play)) {
    const total = play.mix.reduce(
      (all, next) => all.plus(functionOf(next, notation)),
      Quotient.ZERO,
    );
    const values = { text, total: excerpt(writeText(total)) };
    return total.equals(Quotient.ONE) ? undefined : { key: 'expression.mixTotal', values };
  }
  const total = sum(mix);
  if (equal(total, Rational.ONE)) return undefined;
  return { key: 'claim.mixTotal', values: { text, total: excerpt(total.toString()) } };
}
