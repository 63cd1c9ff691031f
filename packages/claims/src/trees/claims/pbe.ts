import { pureBehaviour, type Behaviour, type TreeAnalysis } from '@payoffwiki/solver/tree';
import type { Stated } from '../../answer.ts';
import { CannotJudge } from '../../cannot-judge.ts';
import { numeralOf } from '../../numerals.ts';
import { supportingBeliefs } from '../beliefs.ts';
import { refuteEquilibrium } from '../equilibrium.ts';
import { statedProfile } from '../profiles.ts';
import type { TreeJudge } from '../question.ts';

const MOST_TRIED = 50;

export const judge: TreeJudge<Stated<'profile'>> = {
  several: true,
  solve({ analysis }) {
    for (const behaviour of candidates(analysis)) {
      const beliefs = supportingBeliefs(analysis.tree, behaviour);
      if (!beliefs) continue;
      const stated = [...beliefs].map(([set, mix]) => ({ set, mix: mix.map(numeralOf) }));
      return { ...statedProfile(behaviour), ...(stated.length > 0 && { beliefs: stated }) };
    }
    throw new CannotJudge({ key: 'strategy.noPbeFound' });
  },
  refute: (written, question) => refuteEquilibrium('pbe', written, question),
};

function* candidates(analysis: TreeAnalysis): Generator<Behaviour> {
  const { tree } = analysis;
  if (analysis.constantSum()) yield analysis.solution().behaviour;
  for (const { choices } of analysis.pureSubgamePerfect().list(MOST_TRIED))
    yield pureBehaviour(tree, choices);
  for (const { behaviour } of analysis.equilibria().equilibria) yield behaviour;
}
