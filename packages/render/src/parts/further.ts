import { OutOfBudget } from '@payoffwiki/solver';
import { bullets, type Block, type Inline } from '../document.ts';
import { cellCount, type Scene } from '../scene.ts';
import { mixInProse } from './mixes.ts';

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

function facts(scene: Scene): Block[] {
  const { game, analysis, words, names, amounts, numerals, all } = scene;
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
  const canEvolve = game.players.length === 2 && !analysis.typeMismatch('symmetric');
  const items = [
    words.say('further.pareto', { outcomes: names.outcomes(optimal), count: optimal.length }),
    words.say('further.security', { levels: words.clauseList(levels) }),
    words.say('further.correlated', { payoffs }),
    ...kindOfGame(scene),
    ...(canEvolve ? [stableStrategies(scene)] : []),
  ];
  return [{ kind: 'fold', summary: words.say('further.title'), blocks: [bullets(items)] }];
}

/** Its types, its dominant moves and its risk-dominant equilibrium, where it has any. */
function kindOfGame({ game, example, analysis, words, names }: Scene): Inline[] {
  const types = [...analysis.types(example.dominance)];
  const dominant = game.moves.flatMap(({ length }, player) => {
    const moves = length > 1 ? analysis.dominantMoves(player, example.dominance) : [];
    const values = { player: names.player(player), answer: names.moves(player, moves) };
    return moves.length > 0 ? [words.say('ask.dominant', { ...values, count: moves.length })] : [];
  });
  const [safer, other] = analysis.riskProducts();
  const isRiskDominant = safer && !safer.product.equals(other!.product);
  return [
    types.length > 0 &&
      words.say('further.types', {
        types: words.list(types.map((type) => words.say(`type.${type}`))),
      }),
    dominant.length > 0 && words.sentences(...dominant),
    isRiskDominant && words.say('ask.risk-dominant', { answer: names.outcome(safer.outcome) }),
  ].filter((item): item is Inline => Boolean(item));
}

function stableStrategies(scene: Scene): Inline {
  const { analysis, words } = scene;
  const mixes = analysis.stableStrategies().map((mix) => mixInProse(scene, 0, mix));
  if (mixes.length === 0) return words.say('ask.ess.none');
  return words.say('further.ess', { mixes: words.list(mixes), count: mixes.length });
}
