import type { Analysis, Profile, Rational } from '@payoffwiki/solver';
import type { Numeral } from '../../answer.ts';

export type RoundedProfile = readonly (readonly Numeral[])[];

export function supportOf(mix: readonly Numeral[]): number[] {
  return [...mix.keys()].filter((move) => mix[move]!.value.sign > 0);
}

/**
 * How much better each of the player's moves does than `move`. At an equilibrium that uses `move`
 * none is positive, and those of the moves in use are 0.
 */
export function regretsOf(
  analysis: Analysis,
  player: number,
  move: number,
  profile: Profile,
): Rational[] {
  const payoffs = analysis.movePayoffs(player, profile);
  const own = payoffs[move]!;
  return payoffs.map((payoff) => (analysis.game.costs ? own.minus(payoff) : payoff.minus(own)));
}
