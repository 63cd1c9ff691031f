import { numberJudge, type TreeJudge } from '../question.ts';

export const judge: TreeJudge = numberJudge(({ analysis }) => analysis.solution().value);
