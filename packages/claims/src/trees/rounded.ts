import { OutOfBudget, Rational } from '@payoffwiki/solver';
import { Refused, type Behaviour, type Tree, type TreeAnalysis } from '@payoffwiki/solver/tree';
import type { Numeral } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import type { Exact } from '../exact.ts';
import { intervalOf, isRounded, standsFor } from '../numerals.ts';
import type { Reason } from '../reason.ts';
import { requireRational } from '../tables/payoffs-of.ts';
import { failureOf, mapMixes, mixesIn, type Assessment, type Concept } from './assessment.ts';
import { supportingBeliefs } from './beliefs.ts';
import { alwaysGains } from './bounds.ts';
import { testsOf } from './profiles.ts';
import type { TreeQuestion } from './question.ts';
import { reasonOf } from './reason.ts';

/** Past this many pure profiles, listing the equilibria takes too long. */
const MOST_PROFILES_LISTED = 4096n;

/**
 * Rounded numbers are right if an exact equilibrium rounds to them, so one is looked for: among the
 * simplest fractions, and among the solver's. They are wrong only where it is proven that none does.
 */
export function refuteRounded(
  concept: Concept,
  typed: Assessment<Numeral>,
  { example: { tree }, analysis }: TreeQuestion,
): Reason | undefined {
  requireRational(mixesIn(typed).flat());
  const simplest = mapMixes(typed, simplestMix);
  const failureAt = (behaviour: Behaviour) => {
    const tests = testsOf(tree, behaviour);
    const isWanted = (set: number, belief: readonly Rational[]) =>
      fits(typed.beliefs.get(set) ?? [], belief);
    const supporting =
      typed.beliefs.size > 0 ? supportingBeliefs(tree, behaviour, isWanted) : undefined;
    const beliefs = [...simplest.beliefs].map(([set, mix]): [number, readonly Exact[]] => {
      const bayes = tests.belief(set);
      return [
        set,
        bayes && fits(typed.beliefs.get(set)!, bayes) ? bayes : (supporting?.get(set) ?? mix),
      ];
    });
    return failureOf(concept, tests, new Map(beliefs));
  };
  const failure = failureAt(simplest.behaviour);
  if (!failure) return undefined;
  const isExactPlay = !typed.behaviour.some(isRounded);
  if (failure.kind === 'no-belief' || (failure.kind !== 'better-move' && isExactPlay))
    return reasonOf(failure);
  if (alwaysGains(concept, typed, analysis))
    return failure.kind === 'not-bayes' ? { kind: 'too-far' } : reasonOf(failure);

  const { found, areAll } = knownEquilibria(analysis);
  const near = found.filter((each) => roundsTo(each, typed.behaviour, tree));
  const failures = near.map((each) =>
    failureAt(
      each.map((mix, set) => (fits(typed.behaviour[set]!, mix) ? mix : simplest.behaviour[set]!)),
    ),
  );
  if (failures.includes(undefined)) return undefined;
  const unstated = failures.find((each) => each?.kind === 'no-belief');
  if (unstated) return reasonOf(unstated);
  if (areAll && near.length === 0) return { kind: 'too-far' };
  // Bayes's rule needs only the mixes on the path, and each equilibrium fixes those.
  const [first] = failures;
  if (areAll && first && failures.every((each) => each?.kind === 'not-bayes'))
    return reasonOf(first);
  throw new CannotJudge({ key: 'strategy.roundedUnsure' });
}

function fits(typed: readonly Numeral[], mix: readonly Exact[]): boolean {
  return typed.every((numeral, move) => standsFor(numeral, mix[move]!));
}

/** Sets that a player's own moves avoid do not count, since the solver lists one mix of many for them. */
function roundsTo(behaviour: Behaviour, typed: Behaviour<Numeral>, tree: Tree): boolean {
  return tree.sets.every(({ player, nodes }, set) => {
    if (fits(typed[set]!, behaviour[set]!)) return true;
    for (let node = tree.nodes[nodes[0]!]!; node.parent >= 0; node = tree.nodes[node.parent]!) {
      const above = tree.nodes[node.parent]!;
      const isOwn = above.kind === 'decision' && above.player === player;
      if (isOwn && behaviour[above.set]![node.move]!.sign === 0) return true;
    }
    return false;
  });
}

function knownEquilibria(analysis: TreeAnalysis): { found: Behaviour[]; areAll: boolean } {
  const counts = analysis.tree.players.map((_, player) => analysis.strategyCount(player));
  const isSmall = counts.reduce((all, count) => all * count, 1n) <= MOST_PROFILES_LISTED;
  const list = isSmall ? ifFound(() => analysis.equilibria()) : undefined;
  const perfect = ifFound(() =>
    analysis.constantSum() ? analysis.solution() : analysis.subgamePerfect(),
  );
  return {
    found: [...(list?.equilibria ?? []), ...(perfect ? [perfect] : [])].map(
      ({ behaviour }) => behaviour,
    ),
    areAll: list !== undefined && list.complete && !list.infinite,
  };
}

function ifFound<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof Refused || error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** Probabilities that add up to 1 and round to these. The numerals must allow some. */
function simplestMix(mix: readonly Numeral[]): Rational[] {
  const intervals = mix.map(intervalOf);
  let left = Rational.ONE;
  return intervals.map(({ low, high }, move) => {
    const later = intervals.slice(move + 1);
    const least = left.minus(Rational.sum(later.map((each) => each.high)));
    const most = left.minus(Rational.sum(later.map((each) => each.low)));
    const chance = simplestBetween(
      low.compare(least) > 0 ? low : least,
      high.compare(most) < 0 ? high : most,
    );
    left = left.minus(chance);
    return chance;
  });
}

/** The fraction with the least denominator, by continued fractions. Both ends are at least 0. */
function simplestBetween(low: Rational, high: Rational): Rational {
  const whole = Rational.of(low.numerator / low.denominator);
  if (whole.equals(low)) return low;
  if (whole.plus(Rational.ONE).compare(high) <= 0) return whole.plus(Rational.ONE);
  const inverse = (number: Rational) => Rational.ONE.dividedBy(number);
  return whole.plus(
    inverse(simplestBetween(inverse(high.minus(whole)), inverse(low.minus(whole)))),
  );
}
