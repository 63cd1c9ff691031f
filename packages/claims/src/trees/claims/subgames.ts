import { countJudge, type TreeJudge } from '../question.ts';

export const judge: TreeJudge = countJudge(({ analysis }) => analysis.subgames().length);
