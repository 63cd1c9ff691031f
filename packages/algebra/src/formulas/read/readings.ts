import { isSign, type Token } from './token.ts';

/** A way to read something that people write with two meanings. Each is the less usual way. */
export type Choice =
  /** `3/2x` is 3/(2x). */
  | 'long-divisor'
  /** `1/2 ÷ 1/4` divides by a quarter. */
  | 'fraction-divisor'
  /** `2\frac12` is 2 times a half. */
  | 'not-mixed'
  /** `f(1-x)` is f times 1-x, and not a value of the function f. */
  | 'product'
  /** In `1/8 × 100 = 12.5%`, the sign is only a unit. */
  | 'percent-unit'
  /** The `!` that ends `2 + 3 = 5!` is punctuation. */
  | 'exclamation'
  /** A `(3)` at either end numbers the formula. */
  | 'label';

export interface Reading {
  readonly chooses: (choice: Choice) => boolean;
  /** The letters that stand somewhere without a bracket after them, and so are numbers. */
  readonly variables: ReadonlySet<string>;
}

/** Does the work once for each combination of the choices that it asks about. */
export function underEveryReading<Result>(
  variables: ReadonlySet<string>,
  work: (reading: Reading) => Result,
): Result[] {
  const waiting = [new Map<Choice, boolean>()];
  const results: Result[] = [];
  for (const made of waiting) {
    const chooses = (choice: Choice) => {
      if (!made.has(choice)) {
        waiting.push(new Map(made).set(choice, true));
        made.set(choice, false);
      }
      return made.get(choice)!;
    };
    results.push(work({ chooses, variables }));
  }
  return results;
}

export function variablesOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token, at) => {
    if (token.parts) return token.parts.flatMap(variablesOf);
    const next = tokens[tokens[at + 1]?.kind === 'script' ? at + 2 : at + 1];
    // Capitals, and f, g and h, name functions even where they also stand alone.
    return token.kind === 'letter' && !/^[A-Zfgh]/.test(token.text) && !isSign(next, '(', '[')
      ? token.text
      : [];
  });
}
