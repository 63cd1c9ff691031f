import { hasDots, judgeLine } from '@payoffwiki/claims';
import type { Correlated, Incentive } from '@payoffwiki/solver';
import { cellOf } from '@payoffwiki/solver/internal';
import { bullets, heading, paragraph, type Block, type Inline } from '../document.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import { playsMix } from '../parts/mixes.ts';
import { payoffTables } from '../parts/payoff-table.ts';
import { foldedIf } from '../parts/steps.ts';
import { isConstantSum, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: correlatedView, mostCells: MOST_CELLS };

const MOST_REASONS_UNFOLDED = 6;

function correlatedView(scene: Scene): Block[] {
  const { analysis, words, names, game } = scene;
  const stated = statedEquilibrium(scene);
  const shown = stated ?? analysis.bestCorrelated();
  const isBest = !stated && !isConstantSum(scene);
  const reasons = [bullets(shown.incentives.map((incentive) => reasonToObey(scene, incentive)))];
  const favourites = game.players.flatMap((_, player) => {
    const best = analysis.bestCorrelated(player);
    if (best.payoffs[player]!.equals(shown.payoffs[player]!)) return [];
    return distributionTables(
      scene,
      best,
      words.say('correlated.favourite', {
        player: names.player(player),
        payoffs: payoffsOf(scene, best),
      }),
    );
  });
  return [
    heading(words.say('correlated.title')),
    paragraph(
      words.sentences(words.say('correlated.meaning'), isBest && words.say('correlated.best')),
    ),
    ...distributionTables(scene, shown, words.say('correlated.caption')),
    ...foldedIf(
      shown.incentives.length > MOST_REASONS_UNFOLDED,
      words.say('correlated.reasons'),
      reasons,
    ),
    paragraph(words.say('correlated.result', { shares: sharesOf(scene, shown) })),
    ...(favourites.length > 0
      ? foldedIf(true, words.say('correlated.favourites'), favourites)
      : []),
  ];
}

/** An author who writes `expect correlated = …` has chosen the distribution to explain. */
function statedEquilibrium({ example, analysis }: Scene): Correlated | undefined {
  for (const line of example.expects) {
    // Judging the other lines could cost far more than this view.
    if (!/^\s*correlated/i.test(line.text)) continue;
    const judgement = judgeLine(line, example, analysis);
    if (judgement.status !== 'right') continue;
    const { answer } = judgement;
    if (answer.kind !== 'numbers' || answer.relation !== '=') continue;
    if (hasDots(answer) || answer.numbers.some(({ root }) => root)) continue;
    return analysis.correlated(answer.numbers.map(({ value }) => value));
  }
  return undefined;
}

function distributionTables(scene: Scene, { distribution }: Correlated, caption: Inline): Block[] {
  return payoffTables(scene, {
    caption,
    content: (outcome) => scene.amounts.probability(distribution[cellOf(scene.game, outcome)]!),
  });
}

function payoffsOf({ numerals, amounts }: Scene, { payoffs }: Correlated): Inline {
  return numerals.tuple(payoffs.map((payoff) => amounts.payoff(payoff)));
}

function sharesOf({ words, names, amounts }: Scene, { payoffs }: Correlated): Inline {
  const shares = payoffs.map((payoff, player) =>
    words.say('equilibria.gets', { player: names.player(player), payoff: amounts.payoff(payoff) }),
  );
  return words.clauseList(shares);
}

function reasonToObey(scene: Scene, incentive: Incentive): Inline {
  const { words, names, amounts, game } = scene;
  const { player, told, probability, belief, payoffs, alternative } = incentive;
  const advice = {
    player: names.player(player),
    told: names.amongNumbers(player, told),
    probability: amounts.probability(probability),
  };
  if (alternative === undefined) return words.say('correlated.forced', advice);
  const isAlways = probability.denominator === 1n;
  return words.sentences(
    words.say(isAlways ? 'correlated.told.always' : 'correlated.told', advice),
    game.players.length === 2 &&
      words.say('correlated.belief', { plays: playsMix(scene, 1 - player, belief) }),
    words.say(payoffs.length === 2 ? 'correlated.reason' : 'correlated.reason.best', {
      obeying: amounts.payoff(payoffs[told]!),
      other: names.amongNumbers(player, alternative),
      switching: amounts.payoff(payoffs[alternative]!),
    }),
  );
}
