import type { Threshold } from '@payoffwiki/solver';
import type { Judge } from '../../judge.ts';
import { numeralOf, standsFor } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { thresholdOf } from '../threshold-of.ts';

export const judge: Judge<'threshold'> = {
  solve(question) {
    const { least } = thresholdOf(question);
    return least ? { kind: 'number', number: numeralOf(least) } : { kind: 'none' };
  },
  refute(written, question) {
    const found = thresholdOf(question);
    const { least } = found;
    const isRight = written.kind === 'none' ? !least : least && standsFor(written.number, least);
    return isRight ? undefined : reasonFor(found);
  },
};

/** Names the player who decides the answer. */
function reasonFor({ temptations, least }: Threshold): Reason {
  const largestBoundFirst = (side: 'at-least' | 'at-most') =>
    temptations.filter(({ keeps }) => keeps === side).sort((a, b) => b.bound!.compare(a.bound!));
  const undeterred = temptations.find(({ keeps }) => keeps === 'never');
  const decisive = undeterred ?? largestBoundFirst('at-least')[0];
  if (!decisive) return { kind: 'untempted' };
  const { player, move, keeping: from, leaving: to, punished: other } = decisive;
  if (undeterred) return { kind: 'undeterred', player, move, from, to, other };
  if (least) return { kind: 'tempted', player, move, from, to, other };
  const eager = largestBoundFirst('at-most').at(-1)!;
  return {
    kind: 'no-common-factor',
    player: eager.player,
    low: decisive.bound!,
    high: eager.bound!,
  };
}
