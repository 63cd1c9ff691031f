import type { Numeral } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { exactOf, isRounded, mixOf } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { playOf, refuteEquilibrium } from '../equilibria.ts';
import { addsUp, refuteDistribution } from '../payoffs-of.ts';
import { roundsEquilibrium } from '../rounded/equilibrium.ts';
import { fromSomeEquilibrium } from '../some-equilibrium.ts';

export const judge: Judge<'nash'> = {
  ...fromSomeEquilibrium(({ strategies }) => ({ kind: 'profile', plays: strategies.map(playOf) })),
  refute({ plays }, question) {
    const mixes = plays.map((play, player) => mixOf(play, question.game.moves[player]!.length));
    return mixes.map(refuteDistribution).find(Boolean) ?? refuteMixes(mixes, question);
  },
};

function refuteMixes(
  mixes: readonly (readonly Numeral[])[],
  question: Question,
): Reason | undefined {
  const reason: Reason | undefined = mixes.every(addsUp)
    ? refuteEquilibrium(
        mixes.map((mix) => mix.map(exactOf)),
        question,
      )
    : { kind: 'too-far' };
  return reason && mixes.some(isRounded) && roundsEquilibrium(mixes, question) ? undefined : reason;
}
