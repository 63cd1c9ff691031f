import { Rational, type Analysis, type Mix, type Profile } from '@payoffwiki/solver';
import { Budget, pureMix, solveLinear } from '@payoffwiki/solver/internal';
import { regretsOf, supportOf, type RoundedProfile } from './regrets.ts';

/** A probability that can vary. The player's `first` move in use makes up the total. */
export interface Unknown {
  readonly player: number;
  readonly move: number;
  readonly first: number;
}

/** The equations that make each player indifferent among the moves in use: one for each unknown. */
export class Indifference {
  readonly unknowns: readonly Unknown[];
  readonly budget: Budget;
  readonly #analysis: Analysis;
  readonly #supports: readonly (readonly number[])[];

  constructor(mixes: RoundedProfile, analysis: Analysis) {
    this.#analysis = analysis;
    this.#supports = mixes.map(supportOf);
    this.budget = new Budget(analysis.options);
    this.unknowns = this.#supports.flatMap(([first, ...rest], player) =>
      rest.map((move) => ({ player, move, first: first! })),
    );
  }

  /** `gaps` are 0 at an equilibrium, and no `temptation`, the regret of an unused move, is positive. */
  at(profile: Profile): { gaps: Rational[]; temptations: Rational[] } {
    const { payoffs } = this.#analysis.game;
    this.budget.spend(STEPS_PER_PAYOFF * payoffs.length * payoffs[0]!.length);
    const regrets = this.#supports.map(([first], player) =>
      regretsOf(this.#analysis, player, first!, profile),
    );
    return {
      gaps: this.unknowns.map(({ player, move }) => regrets[player]![move]!),
      temptations: regrets.flatMap((own, player) =>
        own.filter((_, move) => !this.#supports[player]!.includes(move)),
      ),
    };
  }

  shifted(profile: Profile, shifts: readonly Rational[]): Profile {
    const mixes = profile.map((mix) => [...mix]);
    for (const [index, { player, move, first }] of this.unknowns.entries()) {
      const mix = mixes[player]!;
      mix[move] = mix[move]!.plus(shifts[index]!);
      mix[first] = mix[first]!.minus(shifts[index]!);
    }
    return mixes;
  }

  /** Every move in use has a positive probability. The other methods need that. */
  admits(profile: Profile): boolean {
    return this.#supports.every((support, player) =>
      support.every((move) => profile[player]![move]!.sign > 0),
    );
  }

  /** A linear map from gaps to the unknowns' distances from the root, near `profile`. */
  linearised(profile: Profile): ((gaps: readonly Rational[]) => Rational[]) | undefined {
    const units = this.unknowns.map((_, index) => pureMix(this.unknowns.length, index));
    const base = this.at(profile).gaps;
    // The gaps are affine in each unknown, so a step of any length gives the exact derivative.
    const slopes = this.unknowns.map(({ player, first }, index) => {
      const step = profile[player]![first]!;
      const { gaps } = this.at(
        this.shifted(
          profile,
          units[index]!.map((one) => one.times(step)),
        ),
      );
      return gaps.map((gap, at) => gap.minus(base[at]!).dividedBy(step));
    });
    const inverse = units.map((unit) => solveLinear(slopes, unit, this.budget));
    if (!inverse.every((row) => row !== undefined)) return undefined;
    return (gaps) => inverse.map((row) => dot(row, gaps));
  }
}

const STEPS_PER_PAYOFF = 5000;

function dot(left: Mix, right: Mix): Rational {
  return Rational.sum(left.map((entry, index) => entry.times(right[index]!)));
}
