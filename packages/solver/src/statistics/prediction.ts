import type { Mix, Profile } from '../game.ts';
import { total, transpose } from '../lists.ts';
import type { Real } from '../real.ts';
import { simplestFraction } from '../simplest-fraction.ts';
import type { Analysis } from '../types/analysis.ts';
import { dot, normalised } from '../vectors.ts';
import { Tally } from './tally.ts';

export interface Prediction {
  readonly strategies: readonly (readonly Real[])[];
  readonly unique: boolean;
}

const FITTING_ROUNDS = 2000;
const MOST_FITTING_STEPS = 2e7;

/** The equilibrium nearest to the shares, which may lie inside a convex set of equilibria. */
export function predict(analysis: Analysis, shares: Profile): Prediction | undefined {
  if (analysis.constantSum() && analysis.solution().unique) {
    return { strategies: analysis.solution().strategies, unique: true };
  }
  const { equilibria, convexSets, complete } = analysis.equilibria();
  const candidates = [
    ...equilibria.map(({ strategies }) => strategies),
    ...convexSets
      .filter((set) => set.equilibria.length > 1)
      .map(({ mixes }) => mixes.map((own, player) => likeliestBlend(own, shares[player]!))),
  ];
  const distances = candidates.map((strategies) =>
    total(
      strategies.flatMap((mix, player) =>
        mix.map((chance, move) => (chance.toNumber() - shares[player]![move]!.toNumber()) ** 2),
      ),
    ),
  );
  const strategies =
    candidates[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity))];
  return strategies && { strategies, unique: complete && equilibria.length === 1 };
}

/** For each move of the player's, the `payoffs` that it meets when the others play as predicted. */
export function predictedResults(
  { strategies }: Prediction,
  player: number,
  payoffs: readonly number[],
): Tally[] {
  const chances = strategies
    .map((mix, each) => mix.map((chance) => (each === player ? 1 : chance.toNumber())))
    .reduce((cells, mix) => cells.flatMap((cell) => mix.map((chance) => cell * chance)));
  const stride = strategies.slice(player + 1).reduce((cells, { length }) => cells * length, 1);
  const tallies = strategies[player]!.map(() => new Tally());
  for (const [cell, chance] of chances.entries()) {
    const move = Math.floor(cell / stride) % tallies.length;
    if (chance > 0) tallies[move]!.add(payoffs[cell]!, chance);
  }
  return tallies;
}

/** Weights by expectation maximisation. However they are rounded, the blend is exactly in the set. */
function likeliestBlend(mixes: readonly Mix[], shares: Mix): Mix {
  const chances = mixes.map((mix) => mix.map((chance) => chance.toNumber()));
  const [byMove, seen] = [transpose(chances), shares.map((share) => share.toNumber())];
  const rounds = Math.min(FITTING_ROUNDS, MOST_FITTING_STEPS / (mixes.length * shares.length));
  let weights = mixes.map(() => 1 / mixes.length);
  for (let round = 0; round < rounds; round++) {
    const blend = byMove.map((own) => total(own.map((chance, index) => chance * weights[index]!)));
    const credit = chances.map((mix, index) =>
      total(
        mix.map((chance, move) => (chance * weights[index]! * seen[move]!) / (blend[move] || 1)),
      ),
    );
    const sum = total(credit);
    if (sum > 0) weights = credit.map((share) => share / sum);
  }
  const exact = normalised(weights.map((weight) => simplestFraction(weight, 1e-7)));
  return transpose(mixes).map((own) => dot(exact, own));
}
