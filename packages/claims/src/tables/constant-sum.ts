import { sentences, type Message } from '@payoffwiki/messages';
import type { Rational } from '@payoffwiki/solver';
import { CannotJudge } from '../cannot-judge.ts';
import type { Question } from '../judge.ts';

/** The sum of the payoffs. `lack` says what any other game does not have, and what to claim. */
export function requireConstantSum({ analysis, game }: Question, lack: Message): Rational {
  const total = analysis.constantSum();
  if (total) return total;
  const players = game.players.length;
  const cause: Message =
    players === 2
      ? { key: 'claim.notConstantSum' }
      : { key: 'claim.manyPlayers', values: { players } };
  throw new CannotJudge(sentences(cause, lack));
}
