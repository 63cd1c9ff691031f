import type { Stated } from '../../answer.ts';
import { refuteEquilibrium } from '../equilibrium.ts';
import { statedProfile } from '../profiles.ts';
import type { TreeJudge } from '../question.ts';

export const judge: TreeJudge<Stated<'profile'>> = {
  several: true,
  solve({ analysis }) {
    const found = analysis.constantSum() ? analysis.solution() : analysis.subgamePerfect();
    return statedProfile(found.behaviour);
  },
  refute: (written, question) => refuteEquilibrium('spe', written, question),
};
