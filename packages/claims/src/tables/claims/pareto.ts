import type { Judge } from '../../judge.ts';

export const judge: Judge<'pareto'> = {
  several: true,
  solve: ({ analysis }) => ({ kind: 'outcomes', outcomes: analysis.paretoOptimal() }),
  refute({ outcomes }, { analysis }) {
    for (const outcome of outcomes) {
      const better = analysis.paretoImprovement(outcome);
      if (better) return { kind: 'improvable', outcome, better };
    }
    return undefined;
  },
};
