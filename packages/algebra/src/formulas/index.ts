export { judgeFormula, type Finding } from './judge-formula.ts';
export type { Parsed, TexNode } from './read/flatten.ts';
