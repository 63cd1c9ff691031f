import type { Gains } from './gains.ts';
import type { Profile } from './game.ts';
import { moveGains } from './payoffs.ts';
import { Rational } from './rational.ts';
import type { Temptation, Threshold } from './types/dynamics.ts';
import { dot, largest, smallest } from './vectors.ts';

/** The grim trigger: everyone keeps to `path`, and once anyone leaves it, `punishment` follows for ever. */
export function threshold(gains: Gains, path: Profile, punishment: Profile): Threshold {
  const temptations = gains.players
    .filter((player) => gains.sizes[player]! > 1)
    .map((player) => temptation(gains, player, path, punishment));
  const bounds = (side: Temptation['keeps']) =>
    temptations.flatMap(({ keeps, bound }) => (keeps === side ? [bound!] : []));
  const least = largest([Rational.ZERO, ...bounds('at-least')]);
  const greatest = bounds('at-most').length > 0 ? smallest(bounds('at-most')) : undefined;
  const isPossible =
    temptations.every(({ keeps }) => keeps !== 'never') && least.compare(greatest ?? least) <= 0;
  return {
    path,
    punishment,
    temptations,
    least: isPossible ? least : undefined,
    greatest: isPossible ? greatest : undefined,
  };
}

/** Keeping is at least as good when δ (leaving − punished) ≥ leaving − keeping. */
function temptation(gains: Gains, player: number, path: Profile, punishment: Profile): Temptation {
  const byMove = moveGains(gains, player, path);
  const move = gains.allMoves[player]!.filter(
    (other) => !path[player]![other]!.equals(Rational.ONE),
  ).reduce((best, other) => (byMove[other]!.compare(byMove[best]!) > 0 ? other : best));
  const [keeping, leaving] = [dot(path[player]!, byMove), byMove[move]!];
  const punished = dot(punishment[player]!, moveGains(gains, player, punishment));

  const [gain, loss] = [leaving.compare(keeping), keeping.compare(punished)];
  const keeps = gain > 0 ? (loss > 0 ? 'at-least' : 'never') : loss < 0 ? 'at-most' : 'always';
  const isBounded = keeps === 'at-least' || keeps === 'at-most';
  return {
    player,
    move,
    keeping: gains.inUnits(keeping),
    leaving: gains.inUnits(leaving),
    punished: gains.inUnits(punished),
    keeps,
    bound: isBounded ? leaving.minus(keeping).dividedBy(leaving.minus(punished)) : undefined,
  };
}
