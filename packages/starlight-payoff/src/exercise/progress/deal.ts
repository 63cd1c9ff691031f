import { newNumbers } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';
import { gameFingerprint } from './fingerprint.ts';
import { LAST_SEED, type ExerciseRecord } from './record.ts';

/** A small pattern has few games, and the reader may have seen them all. */
const MOST_REPEATS_SKIPPED = 12;

/** The next seed after the one on show that gives a game which the reader has not seen. */
export function unseenSeed(original: AnyExample, { seed, games }: ExerciseRecord): number {
  const seen = new Set(Object.values(games).map(({ numbers }) => numbers));
  let next = seed;
  for (let skipped = 0; skipped <= MOST_REPEATS_SKIPPED; skipped++) {
    do next = (next % LAST_SEED) + 1;
    while (next in games);
    if (!seen.has(gameFingerprint(newNumbers(original, next)))) break;
  }
  return next;
}
