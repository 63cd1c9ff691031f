import { equilibriumWithin } from '@payoffwiki/solver/internal';
import type { Numeral } from '../../answer.ts';
import { plus } from '../../exact.ts';
import type { Judge, Question } from '../../judge.ts';
import { intervalOf, isRounded, mixOf, numeralOf, standsFor } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { listOfEquilibria, solversMix } from '../equilibria.ts';
import {
  addsUp,
  bestOf,
  movePayoffs,
  preference,
  profileOf,
  refuteDistribution,
  requireRational,
} from '../payoffs-of.ts';

export const judge: Judge<'strategy'> = {
  several: true,
  evidence: listOfEquilibria,
  solve: (question) => ({ kind: 'numbers', numbers: solversMix(question).map(numeralOf) }),
  refute(written, question) {
    const right = solversMix(question);
    const mix =
      written.kind === 'numbers'
        ? written.numbers
        : mixOf({ move: written.moves[0]! }, right.length);
    if (mix.every((numeral, move) => standsFor(numeral, right[move]!))) return undefined;
    const fault = refuteDistribution(mix);
    if (fault) return fault;
    return question.analysis.constantSum() ? refuteOptimal(mix, question) : { kind: 'differs' };
  },
};

function refuteOptimal(mix: readonly Numeral[], question: Question): Reason | undefined {
  const reason: Reason | undefined = addsUp(mix) ? exploit(mix, question) : { kind: 'too-far' };
  if (!reason || !isRounded(mix)) return reason;
  requireRational(mix);
  // An optimal mix is one player's part of an equilibrium, whatever the other's part is.
  const boxes = [0, 1].map((player) => (player === question.player ? mix.map(intervalOf) : []));
  return equilibriumWithin(question.analysis, boxes) ? undefined : reason;
}

function exploit(mix: readonly Numeral[], question: Question): Reason | undefined {
  const { analysis, game, player } = question;
  const other = 1 - player;
  const profile = profileOf(player === 0 ? [{ mix }, { move: 0 }] : [{ move: 0 }, { mix }], game);
  const replies = movePayoffs(question, other, profile);
  const reply = bestOf(game, replies);
  const gain = replies[reply]!;
  const { value, payoffs } = analysis.solution();
  if (preference(game, gain, payoffs[other]!) <= 0) return undefined;
  const payoff = other === 0 ? gain : plus(analysis.constantSum()!, gain.negated());
  return { kind: 'exploited', player, reply, payoff, value };
}
