import type { Judge } from '../../judge.ts';

export const judge: Judge<'survivors'> = {
  several: true,
  solve({ analysis, player, dominance }) {
    return { kind: 'moves', player, moves: analysis.reduction(dominance).survivors[player]! };
  },
  refute({ moves }, { analysis, player, dominance }) {
    const sorted = moves.toSorted((a, b) => a - b);
    return analysis.canSurvive(player, sorted, dominance) ? undefined : { kind: 'no-such-order' };
  },
};
