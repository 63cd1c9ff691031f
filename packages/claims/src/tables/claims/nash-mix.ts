import { Rational, type Mix } from '@payoffwiki/solver';
import { Budget, equilibriumWithin, maximise, pureMix } from '@payoffwiki/solver/internal';
import type { Numeral } from '../../answer.ts';
import type { Exact } from '../../exact.ts';
import type { Judge, Question } from '../../judge.ts';
import { intervalOf, isRounded, mixOf, numeralOf, standsFor } from '../../numerals.ts';
import type { Reason } from '../../reason.ts';
import { refuteEquilibrium, unlisted } from '../equilibria.ts';
import { refuteDistribution, requireRational } from '../payoffs-of.ts';
import type { Constraint } from '../rounded/box.ts';
import { regretsOf } from '../rounded/regrets.ts';
import { fromSomeEquilibrium } from '../some-equilibrium.ts';

export const judge: Judge<'nash-mix'> = {
  ...fromSomeEquilibrium(({ strategies }, { player }) => ({
    kind: 'numbers',
    numbers: strategies[player]!.map(numeralOf),
  })),
  refute(written, question) {
    const { game, player } = question;
    const play =
      written.kind === 'numbers' ? { mix: written.numbers } : { move: written.moves[0]! };
    const mix = mixOf(play, game.moves[player]!.length);
    const fault = refuteDistribution(mix);
    if (fault) return fault;
    const isFractions = !isRounded(mix) && mix.every(({ root }) => !root);
    if (game.players.length === 2 && isFractions)
      return refuteByReplies(
        mix.map(({ value }) => value),
        question,
      );
    return isListed(mix, question) ? undefined : { kind: 'nash-mix', player };
  },
};

/** With two players no list is needed: some mix of the best replies must make this mix a best reply. */
function refuteByReplies(mix: Mix, question: Question): Reason | undefined {
  const { analysis, game, player } = question;
  const other = 1 - player;
  const against = (reply: number) =>
    [mix, mix].with(other, pureMix(game.moves[other]!.length, reply));
  const replies = analysis.bestResponses(other, against(0)).moves;
  if (replies.length === 1) {
    const deviation = refuteEquilibrium(against(replies[0]!), question);
    return deviation && { ...deviation, kind: 'nash-mix.reply', reply: replies[0]! };
  }
  const used = mix.findIndex(({ sign }) => sign > 0);
  const regrets = replies.map((reply) => regretsOf(analysis, player, used, against(reply)));
  const constraints: Constraint[] = [
    { coefficients: replies.map(() => Rational.ONE), relation: '=', bound: Rational.ONE },
    ...mix.map(({ sign }, move): Constraint => ({
      coefficients: regrets.map((each) => each[move]!),
      relation: sign > 0 ? '=' : '<=',
      bound: Rational.ZERO,
    })),
  ];
  const objective = replies.map(() => Rational.ZERO);
  const { status } = maximise({ objective, constraints }, new Budget(analysis.options));
  return status === 'optimal' ? undefined : { kind: 'nash-mix.replies', player };
}

function isListed(mix: readonly Numeral[], { analysis, game, player }: Question): boolean {
  const isWithinBox = () => {
    requireRational(mix);
    const boxes = game.players.map((_, who) => (who === player ? mix.map(intervalOf) : []));
    return equilibriumWithin(analysis, boxes) !== undefined;
  };
  if (analysis.constantSum() && mix.every(({ root }) => !root)) return isWithinBox();
  const fits = (own: readonly Exact[]) => mix.every((each, move) => standsFor(each, own[move]!));
  const found = analysis.equilibria();
  if (
    found.equilibria.some((each) => each.kind !== 'approximate' && fits(each.strategies[player]!))
  )
    return true;
  if (!found.complete && found.incomplete !== 'continuum') throw unlisted(found);
  return found.infinite && isWithinBox();
}
