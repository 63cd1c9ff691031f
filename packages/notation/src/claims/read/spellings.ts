import { Rational } from '@payoffwiki/solver';
import { toAscii } from '../../numbers/plain.ts';
import type { Numeral } from '../statement.ts';

/* Ways to write a number that a claim takes, and the cell of a table does not. */

/** At the end of a number, or just before its percent sign. */
export const ELLIPSIS: RegExp = /(?:[…⋯]{1,2}|\.{3}|\\[lc]?dots(?:\{\})?)(?=\s*(?:\\?[%％])?$)/;

/** A space in text or in TeX. `toAscii` puts the invisible plus into 2½. */
const GAP = String.raw`(?:[ ~\u2064]|\\[,;: ])`;
const DIGITS = String.raw`\d{1,100}`;
const TEX_DIGITS = String.raw` ?(?:\{(${DIGITS})\}|(\d))`;
const FRACTION = String.raw`${GAP}+(${DIGITS}) ?/ ?(${DIGITS})|${GAP}*\\[td]?frac${TEX_DIGITS}${TEX_DIGITS}`;
const MIXED_NUMBER = new RegExp(`^([-+]?) ?(${DIGITS})(?:${FRACTION})$`);

/** `2 6/7`, `2½` or `2\frac{6}{7}`. The fraction is less than 1. */
export function readMixedNumber(text: string): Numeral | undefined {
  const [, sign, ...groups] = MIXED_NUMBER.exec(toAscii(text)) ?? [];
  const [whole, top, bottom] = groups.filter(Boolean).map(BigInt);
  if (!whole || !top || !bottom || top >= bottom) return undefined;
  const size = Rational.of(whole * bottom + top, bottom);
  const spelling = { form: 'fraction', denominator: bottom, mixed: true } as const;
  return { value: sign === '-' ? size.negated() : size, spelling };
}
