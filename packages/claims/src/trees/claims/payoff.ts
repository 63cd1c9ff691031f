import { behaviourOf, testsOf } from '../profiles.ts';
import { numberJudge, type TreeJudge } from '../question.ts';

export const judge: TreeJudge = numberJudge(
  ({ example: { tree }, player, plays }) =>
    testsOf(tree, behaviourOf(plays, tree)).payoffs()[player]!,
);
