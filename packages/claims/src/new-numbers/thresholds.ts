import type { Example } from '@payoffwiki/notation';
import type { Analysis } from '@payoffwiki/solver';
import { repetitions } from '../tables/repetitions.ts';

/**
 * What sort of answer each `threshold` question has. New numbers keep these, or the threat would
 * seldom be an equilibrium, and cooperation would seldom be worth asking about.
 */
export function thresholdSorts(example: Example, analysis: Analysis): string[] {
  const asks = example.asks.filter(({ text }) => /threshold/i.test(text));
  if (asks.length === 0) return [];
  const asked = { ...example, game: analysis.game, letters: undefined, expects: [], asks };
  return repetitions(asked, analysis).map(({ working }) => {
    if (!working) return 'no equilibrium';
    if (!working.least) return 'none';
    return working.least.isZero ? 'zero' : 'positive';
  });
}
