import { OutOfBudget } from '@payoffwiki/solver';
import { bullets, type Block } from '../document.ts';
import { cellCount, type Scene } from '../scene.ts';

/** These take linear programs of their own, which unasked only a small game is worth. */
const MOST_CELLS = 36;

/** Beside the equilibria of a game that is not constant-sum: what else the players could get. */
export function furtherFacts(scene: Scene): Block[] {
  try {
    return facts(scene);
  } catch (error) {
    // Nobody asked for them, so they must not cost the page the equilibria that it has.
    if (error instanceof OutOfBudget) return [];
    throw error;
  }
}

function facts({ game, analysis, words, names, amounts, numerals, all }: Scene): Block[] {
  if (cellCount(game) > (all ? 4 * MOST_CELLS : MOST_CELLS)) return [];
  const optimal = analysis.paretoOptimal();
  const levels = game.players.map((_, player) =>
    words.say('further.level', {
      player: names.player(player),
      payoff: amounts.result(analysis.security(player).payoff),
    }),
  );
  const payoffs = numerals.tuple(
    analysis.bestCorrelated().payoffs.map((payoff) => amounts.payoff(payoff)),
  );
  const items = [
    words.say('further.pareto', { outcomes: names.outcomes(optimal), count: optimal.length }),
    words.say('further.security', { levels: words.clauseList(levels) }),
    words.say('further.correlated', { payoffs }),
  ];
  return [{ kind: 'fold', summary: words.say('further.title'), blocks: [bullets(items)] }];
}
