import { isTrue, Quotient, type Signs, type Values } from '@payoffwiki/algebra';
import { excerpt, sentences } from '@payoffwiki/messages';
import type { Claim } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import { CannotJudge } from '../cannot-judge.ts';
import type { Notation } from '../context.ts';
import { divisorsIn, expressionsIn, functionOf } from '../expressions.ts';
import { survey, type Allowed } from './survey.ts';

type Condition = NonNullable<Claim['condition']>;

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
  if (condition?.kind !== 'when') {
    const isMeant = (signs: Signs) => test(signs, whole);
    // An `iff` that no values fit would pass for every answer that is always wrong.
    if (condition && whole.free.length > 0) sampleFor(condition, whole, isMeant);
    return { allowed: whole, isMeant };
  }

  const values = new Map([...pinned(condition), ...whole.values]);
  const narrow = { ...whole, values, free: whole.free.filter((name) => !values.has(name)) };
  const isMeant = (signs: Signs) => test(signs, narrow);
  return { allowed: { ...narrow, sample: sampleFor(condition, narrow, isMeant) }, isMeant };
}

/** Values that fit the condition, where some are found. Throws if there are provably none. */
function sampleFor({ text }: Condition, allowed: Allowed, isMeant: Scope['isMeant']): Values {
  const { witnesses, isComplete } = survey(allowed, (signs) => isMeant(signs) || undefined);
  const [first] = witnesses;
  if (!first && isComplete)
    throw new CannotJudge({ key: 'letters.never', values: { text: excerpt(text) } });
  return first?.values ?? allowed.sample;
}

/** `when a = 2` leaves that letter one value. */
function pinned({ alternatives: [all, other] }: Condition): Values {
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
  const stray = [...functionsIn(claim), ...divisorsIn(claim, notation)]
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
