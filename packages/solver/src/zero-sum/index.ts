export { extremeOptimalMixes } from './extreme-mixes.ts';
export { solveZeroSum } from './solve.ts';
