import { outcomeOf } from '@payoffwiki/solver/internal';
import type { Stated } from '../answer.ts';
import type { Exact } from '../exact.ts';
import type { JudgeOf, Question } from '../judge.ts';
import { numeralOf, standsFor } from '../numerals.ts';
import type { Reason } from '../reason.ts';

/** A claim whose one right answer is a payoff. `find` gives it, and what shows it to be right. */
export function amount(find: (question: Question) => [Exact, Reason]): JudgeOf<Stated<'number'>> {
  return {
    solve: (question) => ({ kind: 'number', number: numeralOf(find(question)[0]) }),
    refute({ number }, question) {
      const [right, reason] = find(question);
      return standsFor(number, right) ? undefined : reason;
    },
  };
}

/** The worst or best payoff of a move. */
export function extreme(end: 'worst' | 'best'): JudgeOf<Stated<'number'>> {
  return amount(({ analysis, game, player, move }) => {
    const right = analysis.extremes(player)[move]![end];
    const cell = game.payoffs[player]!.findIndex(
      (payoff, at) => payoff.equals(right) && outcomeOf(game, at)[player] === move,
    );
    return [right, { kind: 'reached-at', outcome: outcomeOf(game, cell) }];
  });
}
