import { isTrue, Quotient, type Signs, type Values } from '@payoffwiki/algebra';
import { excerpt, sentences } from '@payoffwiki/messages';
import type { Claim } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import { CannotJudge } from '../cannot-judge.ts';
import type { Notation } from '../context.ts';
import { expressionsIn, functionOf } from '../expressions.ts';
import { survey, type Allowed, type Witness } from './survey.ts';

/** The values that a claim speaks of. */
export interface Scope {
  /** With the letters of the claim's own mixes, and the values that `when` gives. */
  readonly allowed: Allowed;
  /** Whether the claim's condition is true. With none, it always is. */
  readonly isMeant: (signs: Signs) => boolean;
}

export function scopeOf(claim: Claim, declared: Allowed, notation: Notation): Scope {
  const { condition } = claim;
  const whole = withOwnLetters(claim, declared, notation);
  const test = (signs: Signs, { values }: Allowed) =>
    !condition ||
    condition.alternatives.some((all) => all.every((each) => isTrue(each, signs, values)));
  if (condition?.kind !== 'when') return { allowed: whole, isMeant: (signs) => test(signs, whole) };

  const values = new Map([...pinned(condition), ...whole.values]);
  const narrow = { ...whole, values, free: whole.free.filter((name) => !values.has(name)) };
  const isMeant = (signs: Signs) => test(signs, narrow);
  const { witnesses, isComplete } = survey(narrow, (signs) => isMeant(signs) || undefined);
  const [first]: readonly Witness<true>[] = witnesses;
  if (!first && isComplete)
    throw new CannotJudge({ key: 'letters.never', values: { text: excerpt(condition.text) } });
  return { allowed: { ...narrow, sample: first?.values ?? narrow.sample }, isMeant };
}

/** `when a = 2` leaves that letter one value. */
function pinned({ alternatives: [all, other] }: NonNullable<Claim['condition']>): Values {
  const pairs = (other ? [] : all!).flatMap(({ difference, signs, radicand }) => {
    const [letter] = difference.letters;
    const value = letter && Quotient.letter(letter).minus(difference).constant;
    return value && !radicand && signs.join() === '0' ? [[letter, value] as const] : [];
  });
  return new Map(pairs);
}

/** The p of `payoff(Row, p, 1 - p | Left)` takes every value that makes a mix. */
function withOwnLetters(claim: Claim, declared: Allowed, notation: Notation): Allowed {
  const functionsIn = (part: unknown) =>
    expressionsIn(part).map((each) => functionOf(each, notation));
  const isOwn = (letter: string) => !declared.names.includes(letter);
  const chances = functionsIn([claim.plays, claim.against?.plays]).filter(({ letters }) =>
    letters.some(isOwn),
  );
  const own = [...new Set(chances.flatMap(({ letters }) => letters.filter(isOwn)))];
  const stray = functionsIn(claim)
    .flatMap(({ letters }) => letters)
    .find((letter) => isOwn(letter) && !own.includes(letter));
  if (stray) {
    const names = { join: 'commas', items: declared.names } as const;
    throw new CannotJudge(
      sentences(
        { key: 'let.unknownLetter', values: { name: stray } },
        { key: 'let.declared', values: { names } },
      ),
    );
  }
  const comparisons = chances.map((difference) => ({ difference, signs: [0, 1] as const }));
  return {
    ...declared,
    names: [...declared.names, ...own],
    free: [...declared.free, ...own],
    range: [...declared.range, { text: '', comparisons }],
    sample: new Map([...declared.sample, ...own.map((name) => [name, Rational.ZERO] as const)]),
  };
}
