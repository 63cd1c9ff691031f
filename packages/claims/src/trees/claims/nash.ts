import type { Stated } from '../../answer.ts';
import { refuteEquilibrium } from '../equilibrium.ts';
import type { TreeJudge } from '../question.ts';
import { judge as perfect } from './spe.ts';

export const judge: TreeJudge<Stated<'profile'>> = {
  several: true,
  solve(question) {
    const { analysis } = question;
    // With three players, a subgame may have only mixed equilibria, which the solver does not find.
    const needsPure =
      analysis.tree.players.length > 2 && analysis.pureSubgamePerfect().count === 0n;
    const [pure] = needsPure ? analysis.pureEquilibria().list(1) : [];
    if (!pure) return perfect.solve(question);
    return { kind: 'profile', plays: pure.choices.map((move) => ({ move })) };
  },
  refute: (written, question) => refuteEquilibrium('nash', written, question),
};
