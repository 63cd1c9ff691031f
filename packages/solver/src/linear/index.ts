export { maximise, type Constraint, type LinearProgram } from './maximise.ts';
export { solveLinear } from './solve-linear.ts';
