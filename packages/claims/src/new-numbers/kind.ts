import { Rational, type Analysis, type DominanceKind, type Real } from '@payoffwiki/solver';

/** What can be seen in a game's table, without solving it. */
export interface Outline {
  readonly constantSum: boolean;
  /** How many moves iterated dominance removes. */
  readonly dominated: number;
  /** How many saddle points or pure equilibria there are. */
  readonly pure: number;
}

/** How large a game is quick to solve, and how many can be solved while a reader waits. */
const QUICK = {
  constantSum: { cells: 150, games: Infinity },
  twoPlayers: { cells: 25, games: 400 },
  morePlayers: { cells: 8, games: 30 },
};
const LARGEST_TIDY_DENOMINATOR = 24n;

/** What decides how a game is solved by hand, as a measure for other games of its shape. */
export class Kind {
  readonly outline: Outline;
  readonly #dominance: DominanceKind | undefined;
  /** How many moves the most mixed solution uses. Undefined where solving is not quick. */
  readonly #used: number | undefined;
  #solvesLeft: number;

  constructor(model: Analysis, dominance: DominanceKind | undefined) {
    const { players, payoffs } = model.game;
    this.#dominance = dominance;
    this.outline = this.#outlineOf(model);
    const general = players.length === 2 ? QUICK.twoPlayers : QUICK.morePlayers;
    const { cells, games } = this.outline.constantSum ? QUICK.constantSum : general;
    this.#used = payoffs[0]!.length <= cells ? mostUsed(supportsOf(model)) : undefined;
    this.#solvesLeft = games;
  }

  get canSolveMore(): boolean {
    return this.#solvesLeft > 0;
  }

  /** 0 for a game of this kind whose answers are fit for pencil and paper. */
  distanceTo(other: Analysis): number {
    const outlines = distance(this.#outlineOf(other), this.outline);
    if (outlines > 0 || this.#used === undefined) return 100 * outlines;
    this.#solvesLeft--;
    const supports = supportsOf(other);
    return 2 * Math.abs(mostUsed(supports) - this.#used) + Number(!supports.flat().every(isTidy));
  }

  #outlineOf(analysis: Analysis): Outline {
    const { rounds } = analysis.reduction(this.#dominance);
    return {
      constantSum: analysis.constantSum() !== undefined,
      dominated: rounds.flatMap(({ removed }) => removed).length,
      pure: analysis.pureEquilibria().length,
    };
  }
}

/** Having any dominated move, or any saddle point, matters far more than having as many. */
function distance(found: Outline, wanted: Outline): number {
  const gap = (count: 'dominated' | 'pure') =>
    Math.abs(found[count] - wanted[count]) + 1000 * Number(!found[count] !== !wanted[count]);
  return 10_000 * Number(found.constantSum !== wanted.constantSum) + gap('dominated') + gap('pure');
}

/** For each solution, all its probabilities that are not 0. */
function supportsOf(analysis: Analysis): Real[][] {
  const solutions = analysis.constantSum()
    ? [analysis.solution()]
    : analysis.equilibria().equilibria;
  return solutions.map(({ strategies }) =>
    strategies.flat().filter((probability) => probability.compare(Rational.ZERO) !== 0),
  );
}

function mostUsed(supports: readonly Real[][]): number {
  return Math.max(0, ...supports.map(({ length }) => length));
}

function isTidy(probability: Real): boolean {
  return probability instanceof Rational && probability.denominator <= LARGEST_TIDY_DENOMINATOR;
}
