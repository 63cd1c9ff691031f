import type { Value } from '@payoffwiki/messages';
import { commas } from './command.ts';

const STATES = ['current', 'stale', 'missing', 'unaccepted', 'extra', 'wrong'] as const;

/** As in "12 current, 1 stale". */
export function describeCounts(counts: Readonly<Record<(typeof STATES)[number], number>>): Value {
  const present = STATES.filter((state) => counts[state] > 0);
  if (present.length === 0) return { key: 'state.noText' };
  return commas(
    present.map((state) => ({ key: `state.${state}Count`, values: { count: counts[state] } })),
  );
}
