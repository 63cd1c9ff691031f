import { cellOf } from '@payoffwiki/solver/internal';
import type { Judge, Question } from '../../judge.ts';
import { numeralOf, standsFor } from '../../numerals.ts';
import { extentOf, missOf, valuesOver, type Values } from '../equilibrium-values.ts';
import { fromSomeEquilibrium } from '../some-equilibrium.ts';

function payoffsOf(question: Question): Values {
  const { analysis, player } = question;
  if (!analysis.constantSum()) return valuesOver(question, ({ payoffs }) => payoffs[player]!);
  const payoff = analysis.solution().payoffs[player]!;
  return { intervals: [{ low: payoff, high: payoff }] };
}

export const judge: Judge<'nash-payoff'> = {
  ...fromSomeEquilibrium(({ payoffs }, { player }) => ({
    kind: 'number',
    number: numeralOf(payoffs[player]!),
  })),
  range: (question) => extentOf(payoffsOf(question)),
  refute({ number }, question) {
    const { analysis, game, player } = question;
    const pure = analysis.pureEquilibria().map((at) => game.payoffs[player]![cellOf(game, at)]!);
    if (pure.some((payoff) => standsFor(number, payoff))) return undefined;
    const miss = missOf(number, payoffsOf(question));
    return miss && { kind: `nash-payoff.${miss.place}`, player, from: miss.low, to: miss.high };
  },
};
