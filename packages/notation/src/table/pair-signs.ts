// A table holds pairs or single numbers, never both. So single numbers beside pairs are labels.

import { withoutMarks } from '../numbers/plain.ts';
import type { Grid, Known } from './headers.ts';
import { holdsNoNumber, looksNumeric } from './row.ts';

const PAIR = /\d[)\]]?(?: ?[;\\]|, | ,| ) *[-+]?[\d.]|^[([].*[,;]/;
const CLOSE_PAIR = /\d,(?!0\d|\d{3}(?!\d))[-+]?[\d.]/;

/** Whether all the inner cells are pairs, and both edges hold only single numbers or only words. */
export function numbersBesidePairs(
  { rows, margin }: Grid,
  edges: string[][],
  known: Known,
): boolean {
  const isPair = (cell: string) => {
    const plain = withoutMarks(cell.slice(0, 100));
    return looksNumeric(cell) && (PAIR.test(plain) || (known.commaPairs && CLOSE_PAIR.test(plain)));
  };
  const isSingle = (cell: string) => looksNumeric(cell) && !/[,;\\ ]/.test(withoutMarks(cell));
  const inner = rows.slice(1).flatMap(({ cells }) => cells.slice(margin + 1));
  // `1 200` and `1 1/2` may be single numbers, so some pair must have more than a space in it.
  const punctuated = inner.some((cell) => /[,;，；\\]/.test(cell));
  const labelled = edges.every((edge) => holdsNoNumber(edge) || edge.every(isSingle));
  return labelled && punctuated && inner.every(isPair);
}

/** A weaker sign, from one payoff. It only makes the reader ask. */
export function singlesBesidePairs(cells: readonly string[], payoff: string): boolean {
  const isPair = (cell: string) => /[;\\(]|, /.test(withoutMarks(cell.slice(0, 100)));
  return isPair(payoff) && cells.every((cell) => looksNumeric(cell) && !isPair(cell));
}
