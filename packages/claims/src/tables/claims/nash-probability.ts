import { Rational } from '@payoffwiki/solver';
import { equilibriumWithin } from '@payoffwiki/solver/internal';
import type { Judge, Question } from '../../judge.ts';
import { intervalOf, numeralOf, standsFor } from '../../numerals.ts';
import { extentOf, missOf, valuesOver, type Values } from '../equilibrium-values.ts';
import { fromSomeEquilibrium } from '../some-equilibrium.ts';

function probabilitiesOf(question: Question): Values {
  const { analysis, player, move } = question;
  if (analysis.constantSum()) return { intervals: [analysis.optimalRange(player, move)] };
  return valuesOver(question, ({ strategies }) => strategies[player]![move]!);
}

export const judge: Judge<'nash-probability'> = {
  ...fromSomeEquilibrium(({ strategies }, { player, move }) => ({
    kind: 'number',
    number: numeralOf(strategies[player]![move]!),
  })),
  range: (question) => extentOf(probabilitiesOf(question)),
  refute({ number }, question) {
    const { analysis, game, player, move } = question;
    const pure = analysis.pureEquilibria().map((at) => Rational.of(at[player] === move ? 1 : 0));
    if (pure.some((probability) => standsFor(number, probability))) return undefined;
    // The list holds only some points of a continuum of three players, but a box is searched whole.
    if (
      game.players.length > 2 &&
      analysis.equilibria().incomplete === 'continuum' &&
      !number.root
    ) {
      const box = game.moves[player]!.map((_, at) =>
        at === move ? intervalOf(number) : undefined,
      );
      const boxes = game.players.map((_, who) => (who === player ? box : []));
      return equilibriumWithin(analysis, boxes)
        ? undefined
        : { kind: 'nash-probability', player, move };
    }
    const miss = missOf(number, probabilitiesOf(question));
    return (
      miss && {
        kind: `nash-probability.${miss.place}`,
        player,
        move,
        low: miss.low,
        high: miss.high,
      }
    );
  },
};
