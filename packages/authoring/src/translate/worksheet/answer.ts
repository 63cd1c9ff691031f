import { rewriting } from '../edit/rewrite.ts';
import type { Translation } from '../translation.ts';
import { isOnlyComments } from './loose-text.ts';
import type { PairRow, Row } from './rows.ts';
import type { Writing } from './write-in.ts';

/** What a translator did with one row. */
export interface Answer {
  readonly values: readonly string[];
  /** They say that it is right, even if they have not changed it. */
  readonly isConfirmed: boolean;
}

/** A `misfit` would break the Markdown around it. Loose text is `malformed` if it loses its kind. */
export type Refusal = 'blank' | 'misfit' | 'malformed';

export function isChanged(row: Row, { values }: Answer): boolean {
  return values.some((value, at) => value.trim() !== row.values[at]!.trim());
}

/** What an answer asks to be written, if anything. */
export function writingOf(
  { row, pair, write }: PairRow,
  answer: Answer,
  { source, document }: Translation,
): Writing | Refusal | undefined {
  const { values, isConfirmed } = answer;
  const isEmpty = (at: number): boolean => values[at]!.trim() === '';
  if (!isChanged(row, answer)) {
    if (!isConfirmed) return undefined;
    // Confirming an empty field would make the source's words current.
    return !row.labels && isEmpty(0) ? 'blank' : { text: undefined, isConfirmed };
  }
  const text = write(values);
  if (text.trim() === '') return row.state === 'extra' ? { text: '', isConfirmed } : 'blank';
  if (row.kind !== 'code' && isOnlyComments(text)) return 'blank';
  // What is missing will be copied from the source, so there it has the same kind of place.
  const fits =
    pair.state === 'missing'
      ? rewriting({ ...pair, translation: pair.source }, source, text)
      : rewriting(pair, document, text);
  const hasEmptyLabel = row.labels?.some(({ role }, at) => role !== 'rest' && isEmpty(at)) ?? false;
  return fits
    ? { text, isConfirmed, isPartial: row.state === 'missing' && hasEmptyLabel }
    : 'misfit';
}
