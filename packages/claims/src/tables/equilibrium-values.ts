import type { Equilibria, Equilibrium } from '@payoffwiki/solver';
import type { Numeral } from '../answer.ts';
import { compare, equal, type Exact } from '../exact.ts';
import type { Extent, Question } from '../judge.ts';
import { exactOf, intervalOf } from '../numerals.ts';
import { unlisted } from './equilibria.ts';

/** The values that a probability or a payoff takes over all the equilibria. */
export interface Values extends Pick<Extent, 'unsure'> {
  /** Every number of each is taken. */
  readonly intervals: readonly Extent[];
}

type ExactEquilibrium = Exclude<Equilibrium, { kind: 'approximate' }>;

/**
 * A probability or a payoff is linear in each player's mix. So over a convex set of equilibria it
 * takes every value between those at the set's corners, and no other.
 */
export function valuesOver(
  { analysis }: Question,
  valueOf: (equilibrium: ExactEquilibrium) => Exact,
): Values {
  const found = analysis.equilibria();
  const isExact = (each: Equilibrium): each is ExactEquilibrium => each.kind !== 'approximate';
  const groups = [...found.equilibria.map((each) => [each]), ...convexGroups(found)];
  const intervals = groups
    .map((group) => group.filter(isExact).map(valueOf))
    .flatMap((values) => (values.length > 0 ? [spanOf(values)] : []));
  return { intervals, unsure: found.complete ? undefined : unlisted(found) };
}

/** In a partial list, the equilibria that differ in one player's mix alone are known to blend. */
function convexGroups({ equilibria, convexSets, complete }: Equilibria): Equilibrium[][] {
  if (complete) return convexSets.map((set) => set.equilibria.map((index) => equilibria[index]!));
  const groups = new Map<string, Equilibrium[]>();
  for (const equilibrium of equilibria) {
    for (const player of equilibrium.strategies.keys()) {
      const key = equilibrium.strategies.with(player, []).join('|');
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)!
        .push(equilibrium);
    }
  }
  return [...groups.values()];
}

function isBelow(a: Exact, b: Exact): boolean {
  return compare(a, b) < 0;
}

function spanOf(values: readonly Exact[]): Extent {
  return {
    low: values.reduce((least, value) => (isBelow(value, least) ? value : least)),
    high: values.reduce((most, value) => (isBelow(most, value) ? value : most)),
  };
}

export function extentOf({ intervals, unsure }: Values): Extent {
  if (intervals.length === 0) throw unsure!;
  return { ...spanOf(intervals.flatMap(({ low, high }) => [low, high])), unsure };
}

/** Where a number lies that no equilibrium gives. */
interface Miss extends Extent {
  /** Beside the only value, outside the lowest and the highest, or in the gap between these two. */
  readonly place: 'point' | 'outside' | 'gap';
}

/** Undefined when the numeral stands for one of the values. */
export function missOf(numeral: Numeral, values: Values): Miss | undefined {
  const exact = exactOf(numeral);
  const written = numeral.unit ? intervalOf(numeral) : { low: exact, high: exact };
  const lower = values.intervals.filter(({ high }) => isBelow(high, written.low));
  const higher = values.intervals.filter(({ low }) => isBelow(written.high, low));
  if (lower.length + higher.length < values.intervals.length) return undefined;
  if (values.unsure) throw values.unsure;
  if (lower.length > 0 && higher.length > 0) {
    const [low, high] = [extentOf({ intervals: lower }).high, extentOf({ intervals: higher }).low];
    return { place: 'gap', low, high };
  }
  const { low, high } = extentOf(values);
  return { place: equal(low, high) ? 'point' : 'outside', low, high };
}
