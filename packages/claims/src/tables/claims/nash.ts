import type { Numeral, Statement } from '../../answer.ts';
import type { Judge, Question } from '../../judge.ts';
import { exactOf, isRounded, mixOf } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { playOf, refuteEquilibrium, unlisted } from '../equilibria.ts';
import { addsUp, refuteDistribution } from '../payoffs-of.ts';
import { roundsEquilibrium } from '../rounded/equilibrium.ts';

/** Past this, listing equilibria takes too long to be worth a hint. */
const MOST_CELLS_FOR_A_HINT = 150;

export const judge: Judge<'nash'> = {
  several: true,
  solve: (question) => quickEquilibrium(question) ?? listedEquilibrium(question),
  suggest(question) {
    const small = question.game.payoffs[0]!.length <= MOST_CELLS_FOR_A_HINT;
    return quickEquilibrium(question) ?? (small ? listedEquilibrium(question) : undefined);
  },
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

function quickEquilibrium({ analysis }: Question): Statement | undefined {
  const [pure] = analysis.pureEquilibria();
  if (pure) return { kind: 'profile', plays: pure.map((move) => ({ move })) };
  if (!analysis.constantSum()) return undefined;
  return { kind: 'profile', plays: analysis.solution().strategies.map(playOf) };
}

function listedEquilibrium({ analysis }: Question): Statement {
  const found = analysis.equilibria();
  const first = found.equilibria.find(({ kind }) => kind !== 'approximate') ?? found.equilibria[0];
  if (!first) throw unlisted(found);
  return { kind: 'profile', plays: first.strategies.map(playOf) };
}
