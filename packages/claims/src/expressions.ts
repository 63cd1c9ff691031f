import { readExpression, writeText, Quotient } from '@payoffwiki/algebra';
import { excerpt } from '@payoffwiki/messages';
import { isClaimName } from '@payoffwiki/notation/internal';
import type { Numeral } from './answer.ts';
import { CannotJudge } from './cannot-judge.ts';
import type { Notation } from './context.ts';
import { Rational } from '@payoffwiki/solver';

/** The parts of a claim that have letters, wherever they stand in it. */
export function expressionsIn(part: unknown): Numeral[] {
  if (typeof part !== 'object' || part === null || part instanceof Rational) return [];
  if ('expression' in part && part.expression !== undefined) return [part as Numeral];
  return Object.values(part).flatMap(expressionsIn);
}

export function hasLetters(claim: object): boolean {
  return expressionsIn(claim).length > 0;
}

/** The game's own letters may have names of several characters. Any other letter is one character. */
function read(text: string, { example }: Notation): ReturnType<typeof readExpression> {
  const declared = example.letters && readExpression(text, { letters: example.letters.names });
  return declared && !('fault' in declared) ? declared : readExpression(text);
}

/** A plain number is a function too. It throws `CannotJudge` for text that is no expression. */
export function functionOf({ expression, value, root }: Numeral, notation: Notation): Quotient {
  if (root) throw new CannotJudge({ key: 'expression.withRoot' });
  if (expression === undefined) return Quotient.of(value);
  const reading = read(expression, notation);
  if (!('fault' in reading)) return reading.value;
  if (isClaimName(/[a-z][a-z-]*(?=\s*\()/i.exec(expression)?.[0] ?? ''))
    throw new CannotJudge({
      key: 'expression.claimInAnswer',
      values: { text: excerpt(expression) },
    });
  const fault = reading.fault === 'unknown-letter' ? 'syntax' : reading.fault;
  const part = excerpt(expression.slice(reading.start, reading.end));
  const values = { text: excerpt(expression), part };
  const rule = fault === 'too-large' ? fault : 'bad-claim';
  throw new CannotJudge({ key: `expression.${fault}`, values }, rule);
}

/** What the expressions of a claim divide by, as typed: `a/a` is 1, but has no value at a = 0. */
export function divisorsIn(claim: object, notation: Notation): Quotient[] {
  return expressionsIn(claim).flatMap(({ expression }) => {
    const reading = read(expression!, notation);
    return 'fault' in reading ? [] : reading.divisors.map((divisor) => Quotient.of(divisor));
  });
}

export function numeralOfFunction(quotient: Quotient): Numeral {
  const { constant } = quotient;
  return constant ? { value: constant } : { value: Rational.ZERO, expression: writeText(quotient) };
}

/** The same text for all ways to write one function. */
export function canonicalExpression(text: string): string {
  const reading = readExpression(text);
  return 'fault' in reading ? text : writeText(reading.value);
}
