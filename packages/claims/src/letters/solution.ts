import { writeText, type Quotient } from '@payoffwiki/algebra';
import { remembered } from './arithmetic.ts';
import type { Mix } from './table.ts';

/** The extreme equilibria of one case, as expressions. */
export interface Solution {
  readonly equilibria: readonly {
    readonly strategies: readonly Mix[];
    readonly payoffs: readonly Quotient[];
  }[];
  /** Some of them can be blended into others. */
  readonly infinite: boolean;
}

const textOf = remembered(writeText);

/** The same for solutions that would be written alike, in any order. */
export function keyOf({ equilibria, infinite }: Solution): string {
  const texts = equilibria.map(({ strategies, payoffs }) =>
    [...strategies.flat(), ...payoffs].map(textOf).join(),
  );
  return [infinite, ...texts.sort()].join('|');
}

export function rewritten(
  { equilibria, infinite }: Solution,
  change: (term: Quotient) => Quotient,
): Solution {
  return {
    equilibria: equilibria.map(({ strategies, payoffs }) => ({
      strategies: strategies.map((mix) => mix.map(change)),
      payoffs: payoffs.map(change),
    })),
    infinite,
  };
}
