import type { PureEquilibria, TreeAnalysis } from '@payoffwiki/solver/tree';
import { shorten } from '../write.ts';
import { countJudge, type TreeJudge } from './question.ts';
import { writeBehaviour } from './write.ts';

const MOST_LISTED = 4;

/** A claim that counts pure equilibria. Its message lists the first few. */
export function pureJudge(find: (analysis: TreeAnalysis) => PureEquilibria): TreeJudge {
  return {
    ...countJudge(({ analysis }) => find(analysis).count),
    evidence(question) {
      const found = find(question.analysis);
      if (found.count === 0n) return { key: 'strategy.noneListed' };
      const items = found.list(MOST_LISTED).map(({ choices }) => {
        const plays = choices.map((move) => ({ move }));
        const text = shorten(writeBehaviour({ kind: 'profile', plays }, question));
        return { key: 'common.quoted', values: { text } } as const;
      });
      const profiles = { join: 'and', items } as const;
      return found.count > items.length
        ? { key: 'claim.someEquilibria', values: { profiles } }
        : { key: 'claim.allEquilibria', values: { count: items.length, profiles } };
    },
  };
}
