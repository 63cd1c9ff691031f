import type { AnyExample } from '@payoffwiki/notation';
import { newTable } from './table.ts';
import { newTree } from './tree.ts';

/**
 * The same exercise on another game of its kind and scale, with its `ask` lines adapted.
 * Labels play no part, so a seed gives the same game in every language.
 *
 * Seed 0 gives `original` itself. So does a game with `let`, whose numbers come from its letters.
 */
export function newNumbers<Kind extends AnyExample>(original: Kind, seed: number): Kind {
  return drawNumbers(original, seed).example;
}

/** As `newNumbers`. The search is short, and `isAlike` is false if it found only a near match. */
export function drawNumbers<Kind extends AnyExample>(
  original: Kind,
  seed: number,
): { example: Kind; isAlike: boolean } {
  if (seed === 0 || original.letters) return { example: original, isAlike: true };
  const drawn = 'tree' in original ? newTree(original, seed) : newTable(original, seed);
  return { ...drawn, example: drawn.example as Kind };
}
