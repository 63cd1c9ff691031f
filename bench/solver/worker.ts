// Times one case with one solver. A process for each keeps their memory and their warm-up apart.
import { analyse, createGame, Rational, solveMatrixGame } from '@payoffwiki/solver';
import { bimatrixEquilibria, groupEquilibria } from '../../packages/solver/src/bimatrix/index.ts';
import { Budget } from '../../packages/solver/src/budget.ts';
import { Rational as SourceRational } from '../../packages/solver/src/rational.ts';
import { BIMATRIX, ZERO_SUM } from './cases.ts';
import type { Table } from './games.ts';
import { time, type Timing } from './timing.ts';

export interface Measurement extends Timing<string[]> {
  /** The process's peak resident memory after one run, with Node and the input. */
  readonly megabytes: number;
}

const toMatrix = (table: Table) => table.map((row) => row.map((payoff) => Rational.of(payoff)));

/** Each prepares its input, and returns the work to be timed. */
const SOLVERS = {
  matrix(name: string) {
    const matrices = ZERO_SUM[name]!.games().map(toMatrix);
    return () => matrices.map((matrix) => solveMatrixGame(matrix).value);
  },
  analyse(name: string) {
    const games = ZERO_SUM[name]!.games().map((table) => createGame({ payoffs: [table] }));
    // A copy, because what is derived from a game is remembered.
    return () => games.map((game) => analyse({ ...game }).solution().value);
  },
  async highs(name: string) {
    const { prepareHighs } = await import('./highs.ts');
    return prepareHighs(ZERO_SUM[name]!.games());
  },
  bimatrix(name: string) {
    // The enumeration alone is in no entry of the package, so it runs from the source.
    const [a, b] = BIMATRIX[name]!().map((table) =>
      table.map((row) => row.map((payoff) => SourceRational.of(payoff))),
    );
    return () => {
      const budget = new Budget();
      const { equilibria, complete } = bimatrixEquilibria(a!, b!, budget);
      if (!complete) throw new Error('The default budget ran out');
      groupEquilibria(equilibria, budget);
      return equilibria;
    };
  },
};

export type Solver = keyof typeof SOLVERS;

const [solver, name] = process.argv.slice(2) as [Solver, string];
const run: () => unknown[] = await SOLVERS[solver](name);
let megabytes = 0;
const timing = time(() => {
  const answer = run();
  megabytes ||= process.resourceUsage().maxRSS / 1024;
  return answer;
});
const measurement: Measurement = { ...timing, answer: timing.answer.map(String), megabytes };
console.log(JSON.stringify(measurement));
