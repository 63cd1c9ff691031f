import type { Range } from '@payoffwiki/messages';
import type { Mention } from './lookup.ts';

interface Stated extends Mention {
  readonly text: string;
  readonly inFormula: boolean;
}

const HOLDS_CLAIMS = ['paragraph', 'item', 'row'];
const NUMBER_IN_TEX =
  /[-−]?(?:\\[dt]?frac\s*(?:\{\s*\d+\s*\}|\d)\s*(?:\{\s*\d+\s*\}|\d)|\d+(?:(?:[./]|\{,\})\d+)?(?:\\%)?)/g;

/** The text that a claim would replace. The range is that of the number, or of the formula that holds it. */
export function placeForClaim(number: Stated, { start, end }: Range): Range | undefined {
  const { segment, inFormula } = number;
  if (!HOLDS_CLAIMS.includes(segment.kind)) return undefined;
  if (!inFormula) return { start, end };
  const typed = segment.raw.slice(start - segment.start, end - segment.start);
  const digitsOf = (text: string): string => text.replace(/\D/g, '');
  const [found, other] = [...typed.matchAll(NUMBER_IN_TEX)].filter(
    ([tex]) => digitsOf(tex) === digitsOf(number.text),
  );
  if (!found || other) return undefined;
  return { start: start + found.index, end: start + found.index + found[0].length };
}
