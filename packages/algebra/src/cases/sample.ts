import { Rational } from '@payoffwiki/solver';
import { Budget } from '@payoffwiki/solver/internal';
import { Polynomial } from '../polynomial.ts';
import { Quotient } from '../quotient.ts';
import { replaced } from './factors.ts';
import { lowerBound, type Fact } from './facts.ts';
import { splitLine } from './line.ts';
import type { Region } from './region.ts';
import type { Values } from './signs.ts';
import { simplestBetween } from './univariate.ts';

const ATTEMPTS = 18;

/** Simple values that fit the facts. If those are linear and have any, the first attempt finds some. */
export function sampleOf(letters: readonly string[], region: Region): Values | undefined {
  const free = letters.filter((letter) => region.removed.every(([gone]) => gone !== letter));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const values = choose(free, region.facts, attempt);
    if (!values) continue;
    for (const [letter, by] of region.removed.toReversed()) values.set(letter, by.evaluate(values));
    return new Map(letters.map((letter) => [letter, values.get(letter)!]));
  }
  return undefined;
}

/** One letter at a time, within the linear facts. The last is searched for under all the facts. */
function choose(
  [letter, ...others]: readonly string[],
  facts: readonly Fact[],
  attempt: number,
): Map<string, Rational> | undefined {
  if (letter === undefined) {
    const fit = facts.every(({ polynomial, isZero }) => polynomial.constant!.sign === +!isZero);
    return fit ? new Map() : undefined;
  }
  const value = others.length > 0 ? within(letter, facts, attempt % 6) : search(letter, facts);
  if (!value) return undefined;
  const left = facts.map((fact) => ({
    ...fact,
    polynomial: replaced(fact.polynomial, letter, Polynomial.constant(value)),
  }));
  return choose(others, left, attempt + Math.floor(attempt / 6))?.set(letter, value);
}

/** Place 0 is the simplest value. Odd places lean further and further up, and even ones down. */
function within(letter: string, facts: readonly Fact[], place: number): Rational | undefined {
  const linear = facts.flatMap(({ polynomial, isZero }) =>
    !isZero && polynomial.degree() === 1 ? [polynomial] : [],
  );
  const name = Polynomial.letter(letter);
  let low = lowerBound(name, linear, new Budget());
  let high = lowerBound(name.negated(), linear, new Budget())?.negated();
  if (low && high && low.compare(high) >= 0) return undefined;
  for (let step = 0; step < place * place; step++) {
    if (place % 2 === 1) low = simplestBetween(low, high);
    else high = simplestBetween(low, high);
  }
  return simplestBetween(low, high);
}

function search(letter: string, facts: readonly Fact[]): Rational | undefined {
  const stretches = splitLine(letter, (signs) =>
    facts.every(({ polynomial, isZero }) => signs.of(Quotient.of(polynomial)) === +!isZero),
  );
  return stretches
    .find((stretch) => stretch.result && stretch.sample())
    ?.sample()
    ?.get(letter);
}
