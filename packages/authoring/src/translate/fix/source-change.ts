import { parseDocument, type Document } from '@payoffwiki/workspace';
import { SegmentWording, type TrackedPair } from '@payoffwiki/translation/internal';
import { applyEdits } from '../edit/edits.ts';
import { wordingsOf } from '../entries.ts';
import { differInNumbersOnly, type Statement } from './statements.ts';

/** How a source paragraph has changed since it was translated. */
export interface SourceChange {
  /** The claims that it made then. */
  readonly formerClaims: readonly { readonly text: string; readonly id: string | undefined }[];
  /** Only numbers in answers changed, and none changed its sign, on which the words may depend. */
  readonly isNumbersOnly: boolean;
}

const UNKNOWN: SourceChange = { formerClaims: [], isNumbersOnly: false };

export function sourceChangeOf(
  pair: TrackedPair,
  statements: readonly Statement[],
  source: Document,
): SourceChange {
  if (pair.previous === undefined || statements.length === 0) return UNKNOWN;
  const then = takeApart(pair.entry!.source);
  const now = takeApart(wordingsOf(pair, source));
  const isNumbersOnly =
    then.words === now.words &&
    then.claims.length === statements.length &&
    statements.every((statement, at) =>
      differInNumbersOnly(statement, { ...statement, text: then.claims[at]!.text }),
    );
  return { formerClaims: then.claims, isNumbersOnly };
}

function takeApart(wordings: readonly string[]): {
  words: string;
  claims: SourceChange['formerClaims'];
} {
  const { text, examination } = parseDocument('', wordings.join(' '));
  const blanks = examination.claims.map(({ start, end }) => ({ start, end, text: '' }));
  return {
    words: new SegmentWording(applyEdits(text, blanks)).essence,
    claims: examination.claims,
  };
}
