import {
  isTrue,
  splitIntoCases,
  type Comparison,
  type Signs,
  type Values,
} from '@payoffwiki/algebra';
import type { Allowed } from './letters.ts';

export type Declared = Omit<Allowed, 'free' | 'sample'>;

/**
 * Allowed values at which `also` is true too. With `none` there are provably none. With `unfound`
 * there may be some, but no fractions were found.
 */
export function findValues(
  { names, values, range }: Declared,
  also: readonly Comparison[] = [],
): Values | 'none' | 'unfound' {
  const free = names.filter((name) => !values.has(name));
  const all = [...range.flatMap(({ comparisons }) => comparisons), ...also];
  const fits = (signs: Signs) => all.every((each) => isTrue(each, signs, values));
  let outcome: 'none' | 'unfound' = 'none';
  for (const found of splitIntoCases(free, fits)) {
    if (!found.result) continue;
    const sample = found.sample();
    if (sample) return new Map(names.map((name) => [name, values.get(name) ?? sample.get(name)!]));
    outcome = 'unfound';
  }
  return outcome;
}

/** Undefined if no allowed values are found. */
export function allowedOf(declared: Declared): Allowed | undefined {
  const { names, values, range } = declared;
  const sample = findValues(declared);
  if (typeof sample === 'string') return undefined;
  return { names, values, range, free: names.filter((name) => !values.has(name)), sample };
}

/** Such as `V = 2`. */
export function writeValues(values: Values): string[] {
  return [...values].map(([name, value]) => `${name} = ${value.toString()}`);
}
