export { Budget } from './budget.ts';
export { cellOf, outcomeOf } from './game.ts';
export { maximise, solveLinear } from './linear/index.ts';
export { solutionJson } from './solve.ts';
export { pureMix } from './vectors.ts';
export { correlatedWithin, equilibriumWithin } from './within.ts';
