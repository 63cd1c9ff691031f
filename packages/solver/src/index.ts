export { OutOfBudget, type SolveOptions } from './budget.ts';
export type { Game, Mix, Outcome, Profile } from './game.ts';
export { Rational } from './rational.ts';
export { analyse } from './analyse.ts';
export { Approximate, Surd, type Real } from './real.ts';
export type * from './types/analysis.ts';
export type * from './types/dominance.ts';
export type { Invasion, RestPoint, RestPoints, Temptation, Threshold } from './types/dynamics.ts';
export type * from './types/equilibria.ts';
export type * from './types/figures.ts';
export type * from './types/game-types.ts';
export type * from './types/methods.ts';
export type * from './types/observed.ts';
export type * from './types/values.ts';
export {
  createGame,
  createMix,
  type GameInput,
  type Numeric,
  type PayoffTable,
} from './create-game.ts';
export {
  solve,
  type JsonEquilibrium,
  type JsonNumber,
  type JsonTable,
  type Solution,
} from './solve.ts';
export { observe, type ObserveOptions } from './statistics/observe.ts';
export { solveMatrixGame, type MatrixGameSolution } from './matrix-game.ts';
