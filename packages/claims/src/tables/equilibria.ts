import { sentences, type Message } from '@payoffwiki/messages';
import { Rational, type Equilibria, type Real } from '@payoffwiki/solver';
import type { Play } from '../answer.ts';
import { CannotJudge } from '../cannot-judge.ts';
import type { Exact } from '../exact.ts';
import type { Question } from '../judge.ts';
import { numeralOf } from '../numerals.ts';
import type { Reason } from '../reason.ts';
import { shorten, writeStatement } from '../write.ts';
import { average, bestOf, movePayoffs, preference, type ExactProfile } from './payoffs-of.ts';

const MOST_LISTED = 4;

/** For a claim that needs the whole list, when there is only a part of it. */
export function unlisted({ incomplete }: Equilibria): CannotJudge {
  if (incomplete !== 'budget') return new CannotJudge({ key: 'claim.listIncomplete' });
  const message = sentences({ key: 'claim.searchSpent' }, { key: 'claim.raiseBudget' });
  return new CannotJudge(message, 'too-large');
}

/** An optimal mix, or in other games the player's part of the only equilibrium. */
export function solversMix({ analysis, player }: Question): readonly Exact[] {
  if (analysis.constantSum()) return analysis.solution().strategies[player]!;
  const found = analysis.equilibria();
  const number = found.equilibria.length;
  if (found.infinite) throw new CannotJudge({ key: 'claim.infiniteEquilibria' });
  if (number > 1) {
    const key = found.complete ? 'claim.severalEquilibria' : 'claim.atLeastEquilibria';
    throw new CannotJudge({ key, values: { number } });
  }
  const [only] = found.equilibria;
  if (!found.complete || !only || only.kind === 'approximate') throw unlisted(found);
  return only.strategies[player]!;
}

/** The list that a count, or the strategy of a game that is not constant-sum, was read from. */
export function listOfEquilibria(question: Question): Message {
  const { analysis } = question;
  if (hasManyOptimalMixes(question)) return { key: 'claim.continuum' };
  const { equilibria, infinite } = analysis.equilibria();
  if (infinite) return { key: 'claim.continuum' };
  const items = equilibria.slice(0, MOST_LISTED).map(({ strategies }): Message => {
    const text = writeStatement({ kind: 'profile', plays: strategies.map(playOf) }, question);
    return { key: 'common.quoted', values: { text: shorten(text) } };
  });
  const profiles = { join: 'and', items } as const;
  return equilibria.length > MOST_LISTED
    ? { key: 'claim.someEquilibria', values: { profiles } }
    : { key: 'claim.allEquilibria', values: { profiles, count: items.length } };
}

/** Two optimal mixes make a continuum, however long the list of extreme ones would take. */
export function hasManyOptimalMixes({ analysis }: Question): boolean {
  return analysis.constantSum() !== undefined && !analysis.solution().unique;
}

export function refuteEquilibrium(
  profile: ExactProfile,
  question: Question,
): Extract<Reason, { kind: 'deviation' }> | undefined {
  for (const [player, mix] of profile.entries()) {
    const payoffs = movePayoffs(question, player, profile);
    const move = bestOf(question.game, payoffs);
    const [from, to] = [average(mix, payoffs), payoffs[move]!];
    if (preference(question.game, to, from) > 0)
      return { kind: 'deviation', player, move, from, to };
  }
  return undefined;
}

export function playOf(mix: readonly Real[]): Play {
  const move = mix.findIndex((probability) => probability.compare(Rational.ONE) === 0);
  return move < 0 ? { mix: mix.map(numeralOf) } : { move };
}
