import { Rational } from '@payoffwiki/solver';
import type { Judge, Question } from '../../judge.ts';
import { exactOf } from '../../numerals.ts';
import { bestOf, movePayoffs, preference, profileOf, refuteDistribution } from '../payoffs-of.ts';

function replies(question: Question) {
  const { game, player, plays } = question;
  const payoffs = movePayoffs(question, player, profileOf(plays, game));
  const best = bestOf(game, payoffs);
  const isBest = (move: number) => preference(game, payoffs[move]!, payoffs[best]!) === 0;
  return { payoffs, best, isBest };
}

export const judge: Judge<'best-response'> = {
  solve(question) {
    const { payoffs, isBest } = replies(question);
    return { kind: 'moves', player: question.player, moves: [...payoffs.keys()].filter(isBest) };
  },
  refute(written, question) {
    const fault = written.kind === 'numbers' && refuteDistribution(written.numbers);
    if (fault) return fault;
    // A mix is a best reply when every move that it uses is one.
    const moves =
      written.kind === 'moves'
        ? written.moves
        : written.numbers.flatMap((each, move) =>
            exactOf(each).compare(Rational.ZERO) > 0 ? move : [],
          );
    const { payoffs, best, isBest } = replies(question);
    const claimed = moves.find((move) => !isBest(move));
    if (claimed === undefined) return undefined;
    const [from, to] = [payoffs[claimed]!, payoffs[best]!];
    return { kind: 'better-reply', player: question.player, claimed, move: best, from, to };
  },
};
