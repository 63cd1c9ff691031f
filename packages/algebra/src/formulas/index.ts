export { judgeFormula, type Finding, type Prose } from './judge-formula.ts';
export type { Parsed, TexNode } from './read/flatten.ts';
