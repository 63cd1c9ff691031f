import type { Segment } from '../segment/types.ts';
import { readNumbers } from './read-numbers.ts';
import { digitsIn, statedNumbers, type Stated, type Writing } from './stated.ts';

interface Checks {
  /** The text of each claim in the segment. */
  readonly claims: readonly string[];
  /** What the segment translates. A number that it states too is reported there. */
  readonly source?:
    { readonly segments: readonly Segment[]; readonly writing: Writing } | undefined;
}

/** The numbers of a segment that read like answers, and that neither its claims nor its source hold. */
export function uncheckedNumbers(
  segment: Segment,
  writing: Writing,
  { claims, source }: Checks,
): Stated[] {
  const stated = statedNumbers(segment, writing);
  if (stated.length === 0) return [];
  const inSource = source?.segments.flatMap((one) => [
    ...readNumbers(one.prose, source.writing.language),
    ...statedNumbers(one, source.writing),
  ]);
  // A comma in a claim may be decimal or part a list, so both readings count.
  const inClaims = claims.flatMap((claim) =>
    digitsIn(`${claim} ; ${claim.replaceAll(',', ' ; ')}`, 'und'),
  );
  const known = new Set([...inClaims, ...(inSource ?? [])].flatMap(({ values }) => values));
  return stated.filter(({ values }) => !values.some((value) => known.has(value)));
}
