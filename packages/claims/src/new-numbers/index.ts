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
  if (seed === 0 || original.letters) return original;
  return ('tree' in original ? newTree(original, seed) : newTable(original, seed)) as Kind;
}
