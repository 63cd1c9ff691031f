import type { Range } from '@payoffwiki/messages';

const CITATION = /(?<!\\)\[(?:[^[\]@]{0,200}[^\w\\[\]@])?@[^[\]]{1,1000}\]/g;
/** A key, with a place such as "p. 3", which the page shows in its own language. */
const WORK = String.raw`-?@[^\s[\];,，；]+(?:,\s*(?:pp?|ch|chap|sec)\.\s*\d(?:[\d,.–-]|\s+\d)*)?`;
const SYNTAX = new RegExp(String.raw`(?:[[\];；]|${WORK})(?:[\s,]*(?:[\];；]|${WORK}))*`, 'g');

/** All of each citation in a text but its own words, such as the "see" of `[see @nash1950]`. */
export function citationSyntax(text: string): Range[] {
  return [...text.matchAll(CITATION)].flatMap((citation) =>
    Array.from(citation[0].matchAll(SYNTAX), ({ 0: run, index }) => {
      const start = citation.index + index;
      return { start, end: start + run.length };
    }),
  );
}
