import { Quotient } from '@payoffwiki/algebra';
import { CannotJudge } from '../../cannot-judge.ts';
import { functionOf } from '../../expressions.ts';
import type { Question } from '../../judge.ts';
import { mixOf } from '../../numerals.ts';

const MOST_CELLS = 20_000;

/** The player's expected payoff, as a function of the letters in the mixes. */
export function expectedPayoff(question: Question): Quotient {
  const { game, player, plays } = question;
  const mixes = plays.map((play, who) =>
    mixOf(play, game.moves[who]!.length)
      .map((numeral, move) => ({ move, probability: functionOf(numeral, question) }))
      .filter(({ probability }) => !probability.isZero),
  );
  if (mixes.reduce((cells, { length }) => cells * length, 1) > MOST_CELLS) {
    const values = { limit: { amount: MOST_CELLS } };
    throw new CannotJudge({ key: 'expression.manyCells', values }, 'too-large');
  }
  // `cell` counts the moves of the players before `who`. The last player's move varies fastest.
  const average = (who: number, cell: number): Quotient => {
    if (who === mixes.length) return Quotient.of(game.payoffs[player]![cell]!);
    const first = cell * game.moves[who]!.length;
    return mixes[who]!.reduce(
      (sum, { move, probability }) => sum.plus(probability.times(average(who + 1, first + move))),
      Quotient.ZERO,
    );
  };
  return average(0, 0);
}
