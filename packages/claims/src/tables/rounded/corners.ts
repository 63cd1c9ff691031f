import { Rational, type Analysis, type Mix, type Profile } from '@payoffwiki/solver';
import type { Numeral } from '../../answer.ts';
import { intervalOf, standsFor } from '../../numerals.ts';
import { Indifference } from './indifference.ts';
import { supportOf, type RoundedProfile } from './regrets.ts';

const MOST_UNKNOWNS = 10;
const MOST_CORNERS = 2048;
const NEWTON_STEPS = 8;
const SPARE_DIGITS = 12;

/**
 * Three or more players. A regret is affine in each player's mix, so over a product of polytopes
 * it is extreme at corners: signs at the corners prove that an equilibrium is there, or is not.
 * Undefined where they prove neither.
 */
export function decideByCorners(mixes: RoundedProfile, analysis: Analysis): boolean | undefined {
  const system = new Indifference(mixes, analysis);
  if (system.unknowns.length > MOST_UNKNOWNS) return undefined;
  const corners = mixes.map(cornersOf);
  if (
    surroundsRoot(
      system,
      mixes,
      corners.map(([corner]) => corner!),
    )
  )
    return true;
  const count = corners.reduce((product, { length }) => product * length, 1);
  return count <= MOST_CORNERS && excludesRoot(system, combinations(corners)) ? false : undefined;
}

/** By the Poincaré–Miranda theorem, on a tiny box around the point that Newton's method finds. */
function surroundsRoot(system: Indifference, mixes: RoundedProfile, start: Profile): boolean {
  const digits =
    SPARE_DIGITS +
    Math.max(...mixes.flat().map(({ unit }) => String(unit?.denominator ?? '').length));
  let centre = start;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const distances = system.linearised(centre)?.(system.at(centre).gaps);
    if (!distances) return false;
    centre = system.shifted(
      centre,
      distances.map((distance) => Rational.parse(distance.negated().toFixed(digits + 3))),
    );
    if (!system.admits(centre)) return false;
  }
  const toDistances = system.linearised(centre);
  const radius = Rational.of(1n, 10n ** BigInt(digits));
  return (
    toDistances !== undefined &&
    combinations(system.unknowns.map(() => [radius, radius.negated()])).every((shifts) => {
      const corner = system.shifted(centre, shifts);
      if (
        !corner.every((mix, player) =>
          mix.every((chance, move) => standsFor(mixes[player]![move]!, chance)),
        )
      )
        return false;
      const { gaps, temptations } = system.at(corner);
      return (
        temptations.every(({ sign }) => sign <= 0) &&
        toDistances(gaps).every(({ sign }, at) => sign === shifts[at]!.sign)
      );
    })
  );
}

/** A temptation that is positive at every corner, or a blend of the gaps that never reaches 0. */
function excludesRoot(system: Indifference, corners: readonly Profile[]): boolean {
  const toDistances = system.linearised(corners[0]!);
  const witnesses = corners.map((corner) => {
    const { gaps, temptations } = system.at(corner);
    const distances = toDistances?.(gaps) ?? [];
    const ofFirstMoves = corner.map((_, player) =>
      Rational.sum(distances.filter((_, at) => system.unknowns[at]!.player === player)),
    );
    const blends = [...gaps, ...distances, ...ofFirstMoves];
    return [...temptations, ...blends, ...blends.map((blend) => blend.negated())];
  });
  return witnesses[0]!.some((_, at) => witnesses.every((witness) => witness[at]!.sign > 0));
}

/** The vertices of the mixes that round to this one: all probabilities but one are at a bound. */
function cornersOf(mix: readonly Numeral[]): Mix[] {
  const ends = mix.map((numeral) =>
    numeral.unit ? (Object.values(intervalOf(numeral)) as Rational[]) : [numeral.value],
  );
  const corners = supportOf(mix).flatMap((free) =>
    combinations(ends.with(free, [Rational.ZERO]))
      .map((others) => others.with(free, Rational.ONE.minus(Rational.sum(others))))
      .filter((corner) => standsFor(mix[free]!, corner[free]!)),
  );
  return [...new Map(corners.map((corner) => [corner.join(), corner])).values()];
}

function combinations<Item>(choices: readonly (readonly Item[])[]): Item[][] {
  return choices.reduce<Item[][]>(
    (heads, items) => heads.flatMap((head) => items.map((item) => [...head, item])),
    [[]],
  );
}
