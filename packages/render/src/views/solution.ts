import type { Mix } from '@payoffwiki/solver';
import { bullets, note, paragraph, strong, type Block, type Inline } from '../document.ts';
import { equilibriaBlocks } from '../parts/equilibria.ts';
import { furtherFacts } from '../parts/further.ts';
import { leftOut, MOST_EQUILIBRIA } from '../parts/left-out.ts';
import { briefMix, playsBlend, playsMix, sentence } from '../parts/mixes.ts';
import { isConstantSum, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: solutionView };

/** Listing every optimal mix can take exponential time, so unasked it is done for small games only. */
const MOST_MOVES_TO_ENUMERATE = 16;
const MOST_SADDLES_NAMED = 20;
const MOST_MIXES_IN_A_SENTENCE = 4;

export function solutionView(scene: Scene): Block[] {
  if (isConstantSum(scene)) return constantSumSolution(scene);
  return [...equilibriaBlocks(scene), ...furtherFacts(scene)];
}

function constantSumSolution(scene: Scene): Block[] {
  const { words, analysis } = scene;
  const classes = isSmall(scene) ? analysis.specialClasses() : [];
  const kinds = classes
    .filter(({ name }) => name !== 'completely-mixed' || scene.game.moves[0]!.length > 2)
    .slice(0, 1)
    .map(({ name }) => words.say(`solution.${name}`));
  return [
    paragraph(words.sentences(...valueSentences(scene), saddleSentence(scene), ...kinds)),
    ...optimalMixes(scene),
  ];
}

function isSmall({ game }: Scene): boolean {
  return game.moves[0]!.length + game.moves[1]!.length <= MOST_MOVES_TO_ENUMERATE;
}

function valueSentences({ analysis, words, names, amounts }: Scene): Inline[] {
  const { value, payoffs, favoured, oneSided } = analysis.solution();
  const total = analysis.constantSum()!;

  const values = { value: strong(amounts.result(value)), player: names.player(0) };
  const stated =
    total.sign === 0
      ? words.say('solution.value', values)
      : words.say('solution.share', {
          ...values,
          total: amounts.working(total),
          other: names.player(1),
          rest: amounts.payoff(payoffs[1]),
        });
  if (favoured === undefined) return [stated, words.say('solution.fair')];
  return oneSided
    ? [stated]
    : [stated, words.say('solution.favours', { player: names.player(favoured) })];
}

function saddleSentence({ analysis, words, names }: Scene): Inline {
  const saddles = analysis.pureEquilibria();
  if (saddles.length === 0) return words.say('solution.mixed');
  const cells = names.outcomes(saddles.slice(0, MOST_SADDLES_NAMED));
  const key = saddles.length > MOST_SADDLES_NAMED ? 'solution.saddles.first' : 'solution.saddles';
  return words.say(key, { count: saddles.length, cells, named: MOST_SADDLES_NAMED });
}

function optimalMixes(scene: Scene): Block[] {
  const { analysis, words, all, medium } = scene;
  const onePair = bullets(
    analysis
      .solution()
      .strategies.map((mix, player) => sentence(scene, playsMix(scene, player, mix))),
  );
  if (!all && !isSmall(scene)) return [paragraph(words.say('solution.one')), onePair];
  const { infinite, complete } = analysis.equilibria();
  if (complete && !infinite) return [paragraph(words.say('solution.unique')), onePair];
  if (medium === 'terminal' && !all) {
    return [paragraph(words.say(infinite ? 'solution.sample' : 'solution.one')), onePair];
  }
  const extremes = [0, 1].map((player) => extremeMixes(scene, player));
  const described = extremes.map((mixes, player) => {
    if (mixes.length === 0)
      return sentence(scene, playsMix(scene, player, analysis.solution().strategies[player]!));
    if (mixes.length <= MOST_MIXES_IN_A_SENTENCE)
      return sentence(scene, playsBlend(scene, player, mixes));
    return words.say('solution.blend', { player: scene.names.player(player), count: mixes.length });
  });
  return [
    paragraph(words.say(complete ? 'solution.infinite' : 'solution.partial')),
    bullets(described),
    ...extremes.flatMap((mixes, player) =>
      mixes.length > MOST_MIXES_IN_A_SENTENCE ? mixList(scene, player, mixes) : [],
    ),
    ...(complete ? [] : [note(words.say('budget.raise'))]),
  ];
}

function extremeMixes({ analysis }: Scene, player: number): readonly Mix[] {
  const { equilibria, convexSets } = analysis.equilibria();
  if (convexSets.length === 1) return convexSets[0]!.mixes[player]!;
  const mixes = equilibria.flatMap((found) =>
    found.kind === 'rational' ? [found.strategies[player]!] : [],
  );
  return [...new Map(mixes.map((mix) => [mix.join(), mix])).values()];
}

function mixList(scene: Scene, player: number, mixes: readonly Mix[]): Block {
  const { words, names, medium } = scene;
  const shown = medium === 'terminal' ? mixes : mixes.slice(0, MOST_EQUILIBRIA);
  const blocks: Block[] = [
    { kind: 'list', ordered: true, items: shown.map((mix) => briefMix(scene, player, mix)) },
  ];
  if (shown.length < mixes.length) {
    blocks.push(
      leftOut(
        scene,
        words.say('large.list', { shown: shown.length, count: mixes.length - shown.length }),
      ),
    );
  }
  return {
    kind: 'fold',
    summary: words.say('solution.extremes', { player: names.player(player) }),
    blocks,
  };
}
