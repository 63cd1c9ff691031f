import type { Comparison } from '../statement.ts';
import { slice, type Span } from './span.ts';

const SIGNS: Readonly<Record<Comparison, RegExp>> = {
  '≤': /^(?:[≤≦⩽]|<=|\\(?:le|leqq?|leqslant)(?![a-z]))/,
  '≥': /^(?:[≥≧⩾]|>=|\\(?:ge|geqq?|geqslant)(?![a-z]))/,
  '<': /^(?:<|\\lt(?![a-z]))/,
  '>': /^(?:>|\\gt(?![a-z]))/,
};

export interface Compared {
  readonly relation: Comparison;
  readonly sign: Span;
  /** All that follows the sign. */
  readonly answer: Span;
}

/** Undefined unless the text starts with the sign of a comparison. */
export function splitComparison(span: Span): Compared | undefined {
  for (const relation of Object.keys(SIGNS) as Comparison[]) {
    const length = SIGNS[relation].exec(span.outline)?.[0].length;
    if (length) return { relation, sign: slice(span, 0, length), answer: slice(span, length) };
  }
  return undefined;
}
