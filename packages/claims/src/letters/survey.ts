import { given, isTrue, signsAt, splitIntoCases } from '@payoffwiki/algebra';
import type { Quotient, Signs, Values } from '@payoffwiki/algebra';
import { OutOfBudget } from '@payoffwiki/solver';
import { remembered } from './arithmetic.ts';
import type { Letters } from './table.ts';

export type Allowed = Omit<Letters, 'payoffs'>;

/** Values at which something was seen to happen. */
export interface Witness<Result> {
  readonly result: Result;
  /** Of every letter, unless one is irrational. */
  readonly values: Values | undefined;
  /** Such as `V = 2, C = 3`. */
  readonly at: string;
}

export interface Survey<Result> {
  /** The simplest first. */
  readonly witnesses: readonly Witness<Result>[];
  /** Proved: `look` gives no other results at any allowed values. */
  readonly isComplete: boolean;
}

const MOST_UNCONFIRMED = 20;

export function isAllowed({ range, values }: Allowed, signs: Signs): boolean {
  return range.every(({ comparisons }) => comparisons.every((each) => isTrue(each, signs, values)));
}

/**
 * Finds what `look` gives, other than undefined, at all the allowed values. It may learn about them
 * only through `signs`, which knows the free letters. The search ends at a result that `isEnough`.
 */
export function survey<Result>(
  allowed: Allowed,
  look: (signs: Signs) => Result | undefined,
  isEnough: (result: Result) => boolean = () => true,
): Survey<Result> {
  const inRange = (signs: Signs) => (isAllowed(allowed, signs) ? look(signs) : undefined);
  const witnesses: Witness<Result>[] = [];
  const search = (free: readonly string[], held: Values): boolean => {
    let unconfirmed = 0;
    const holding = remembered((expression: Quotient) => given(expression, held)!);
    const run = (signs: Signs) =>
      inRange(held.size === 0 ? signs : { of: (expression) => signs.of(holding(expression)) });
    try {
      for (const { result, sample, irrational } of splitIntoCases(free, run)) {
        if (result === undefined) continue;
        const found = unconfirmed < MOST_UNCONFIRMED ? sample() : undefined;
        const known = new Map([...held, ...(found ?? [])]);
        const root = irrational?.closedForm();
        const texts = allowed.free.map((name) => {
          const value = known.get(name) ?? root;
          return value
            ? `${name} = ${value.toString()}`
            : `${name} ≈ ${irrational?.closeTo(10n ** 9n).toFixed(6)}`;
        });
        if (!found && !irrational) unconfirmed++;
        else {
          const values = found && new Map([...allowed.values, ...known]);
          witnesses.push({ result, values, at: texts.join(', ') });
          if (isEnough(result)) return false;
        }
      }
    } catch (error) {
      if (!(error instanceof OutOfBudget) || allowed.free.length < 2) throw error;
      return false;
    }
    return unconfirmed === 0;
  };
  const isComplete = search(allowed.free, new Map());
  // Where the proof fails, each letter in turn is searched in full while the others stand still.
  for (const letter of isComplete || allowed.free.length < 2 ? [] : allowed.free) {
    if (witnesses.some(({ result }) => isEnough(result))) break;
    const others = allowed.free.filter((name) => name !== letter);
    search([letter], new Map(others.map((name) => [name, allowed.sample.get(name)!])));
  }
  return { witnesses, isComplete };
}

export function signsOf({ values }: Witness<unknown>): Signs | undefined {
  return values && signsAt(values);
}
