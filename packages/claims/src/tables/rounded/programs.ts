import { Rational, type Analysis } from '@payoffwiki/solver';
import { Budget, maximise, pureMix } from '@payoffwiki/solver/internal';
import { isRounded } from '../../numerals.ts';
import { boxConstraints, type Constraint } from './box.ts';
import { regretsOf, supportOf, type RoundedProfile } from './regrets.ts';

/**
 * Where each player faces at most one rounded mix, as in every game of two, the conditions for an
 * equilibrium are linear, and make one program for each rounded mix. Undefined elsewhere.
 */
export function decideByPrograms(mixes: RoundedProfile, analysis: Analysis): boolean | undefined {
  const players = [...mixes.keys()];
  const rounded = players.filter((player) => isRounded(mixes[player]!));
  if (players.length > 2 && rounded.length > 1) return undefined;
  const budget = new Budget(analysis.options);
  // The conditions of a lone rounded player bind no variable; any other player's program tests them.
  const faced = (player: number) =>
    rounded.find((other) => other !== player) ?? (player === 0 ? 1 : 0);
  return players.every((mixer) => {
    const repliers = players.filter((player) => faced(player) === mixer);
    if (repliers.length === 0) return true;
    const support = supportOf(mixes[mixer]!);
    const constraints = [
      ...repliers.flatMap((player) => bestReplyConstraints(player, mixer, mixes, analysis)),
      ...boxConstraints(support.map((move) => mixes[mixer]![move]!)),
    ];
    const objective = support.map(() => Rational.ZERO);
    return maximise({ objective, constraints }, budget).status === 'optimal';
  });
}

/** On the probabilities that `mixer` uses: every move that `player` uses is a best reply. */
function bestReplyConstraints(
  player: number,
  mixer: number,
  mixes: RoundedProfile,
  analysis: Analysis,
): Constraint[] {
  const profile = mixes.map((mix) => mix.map(({ value }) => value) as readonly Rational[]);
  const first = supportOf(mixes[player]!)[0]!;
  const own = profile.with(player, pureMix(profile[player]!.length, first));
  const columns = supportOf(mixes[mixer]!).map((move) =>
    regretsOf(analysis, player, first, own.with(mixer, pureMix(profile[mixer]!.length, move))),
  );
  return mixes[player]!.map(({ value }, move) => ({
    coefficients: columns.map((regrets) => regrets[move]!),
    relation: value.sign > 0 ? '=' : '<=',
    bound: Rational.ZERO,
  }));
}
