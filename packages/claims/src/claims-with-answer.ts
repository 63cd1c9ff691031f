import { Rational } from '@payoffwiki/solver';
import type { Numeral } from './answer.ts';
import { isTree, type Solved } from './context.ts';
import { claimsWithAnswer as ofTable } from './tables/claims-with-answer.ts';
import { claimsWithAnswer as ofTree } from './trees/claims-with-answer.ts';

/**
 * The true claims that have this number as their answer, likeliest first, in the block's notation.
 * With a `unit`, as `readNumber` gives, the number may be a rounded answer.
 */
export function claimsWithAnswer(number: Rational | Numeral, solved: Solved): string[] {
  const numeral = number instanceof Rational ? { value: number } : number;
  return isTree(solved) ? ofTree(numeral, solved) : ofTable(numeral, solved);
}
