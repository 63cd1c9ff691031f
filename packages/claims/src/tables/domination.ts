import type { Domination, Mix } from '@payoffwiki/solver';
import type { Question } from '../judge.ts';
import type { Reason } from '../reason.ts';
import { preference } from './payoffs-of.ts';

export function isWeak({ analysis, dominance }: Question): boolean {
  return dominance ? dominance === 'weak' : analysis.constantSum() !== undefined;
}

function compareWith(by: number | Mix, { analysis, game, player, move }: Question) {
  const domination: Domination = { player, move, by, relation: 'weak' };
  return analysis.comparisons(
    domination,
    game.moves.map((moves) => [...moves.keys()]),
  );
}

/** Why `by` does not dominate the question's move, if it does not. */
export function counterexample(by: number | Mix, question: Question): Reason | undefined {
  const least = isWeak(question) ? 0 : 1;
  const comparisons = compareWith(by, question);
  const failed = comparisons.find(
    ({ dominated, dominating }) => preference(question.game, dominating, dominated) < least,
  );
  if (!failed) {
    const { game, player, move } = question;
    const isTied =
      game.keepTies &&
      comparisons.every(({ dominated, dominating }) => dominated.equals(dominating));
    return isTied ? { kind: 'tied', player, move, by } : undefined;
  }
  const { against: outcome, dominated: own, dominating: other } = failed;
  return { kind: 'not-dominated', player: question.player, outcome, by, own, other };
}
