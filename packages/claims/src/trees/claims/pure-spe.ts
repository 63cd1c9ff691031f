import { pureJudge } from '../pure.ts';
import type { TreeJudge } from '../question.ts';

export const judge: TreeJudge = pureJudge((analysis) => analysis.pureSubgamePerfect());
