import { pureBehaviour, type InductionStep } from '@payoffwiki/solver/tree';
import { heading, paragraph, type Block, type Inline } from '../../document.ts';
import { swatch } from '../../figures/canvas.ts';
import { paintTree } from '../paint.ts';
import { isTooLarge, pictureBlocks, type Picture } from '../picture.ts';
import { resultSentence } from '../plays.ts';
import type { TreeScene } from '../scene.ts';

/** Past this many steps, one picture for each is too much even in a fold. */
const MOST_STEPS_DRAWN = 8;

export function backwardInductionView(scene: TreeScene): Block[] {
  const { tree, analysis, words } = scene;
  const { choices, payoffs, tied } = analysis.backwardInduction();
  const result = paragraph(
    words.sentences(
      resultSentence(scene, pureBehaviour(tree, choices), payoffs),
      tied &&
        words.say('tree.induction.ties', { total: String(analysis.pureSubgamePerfect().count) }),
    ),
  );
  const title = heading(words.say('tree.induction'));
  if (isTooLarge(scene)) return [title, ...pictureBlocks(scene), result];
  const steps = analysis.backwardInduction().steps();
  return [
    title,
    ...pictureBlocks(scene, { ...marksOf(scene, steps), about: words.say('tree.induction.about') }),
    { kind: 'list', ordered: true, items: steps.map((step) => sentenceOf(scene, step)) },
    result,
    ...filmOf(scene, steps),
  ];
}

function marksOf({ tree, words }: TreeScene, steps: readonly InductionStep[]): Picture {
  const lines = new Map(
    steps.flatMap(({ node, best }) =>
      best.map(
        (move, rank) =>
          [tree.nodes[node]!.children[move]!, rank === 0 ? 'chosen' : 'tied'] as const,
      ),
    ),
  );
  return {
    lines,
    numbers: new Map(steps.map(({ node }, index) => [node, index + 1])),
    legend: [...new Set(lines.values())].map((style) => ({
      sample: swatch(style),
      meaning: words.say(`tree.induction.${style}`),
    })),
  };
}

function sentenceOf(
  scene: TreeScene,
  { node: index, options, best, payoffs }: InductionStep,
): Inline {
  const { tree, words, names, amounts } = scene;
  const node = tree.nodes[index]!;
  const where = names.where([index]);
  if (node.kind !== 'decision')
    return words.capitalised(
      words.say('tree.step.chance', { where, payoffs: amounts.outcome(payoffs) }),
    );
  const compared = options.map((option, move) =>
    words.say('tree.option', {
      move: names.moveAt(index, move),
      payoff: amounts.working(option[node.player]!),
    }),
  );
  const moves = best.map((move) => names.moveAt(index, move));
  return words.capitalised(
    words.say(best.length > 1 ? 'tree.step.tie' : 'tree.step', {
      where,
      player: names.player(node.player),
      options: words.clauseList(compared),
      moves: words.list(moves),
      move: moves[0]!,
    }),
  );
}

/** The marks as they grow, for a reader who wants to follow with a finger. */
function filmOf(scene: TreeScene, steps: readonly InductionStep[]): Block[] {
  const { words, medium } = scene;
  if (medium === 'terminal' || steps.length < 2 || steps.length > MOST_STEPS_DRAWN) return [];
  const blocks = steps.map((step, index): Block => ({
    kind: 'figure',
    title: words.say('tree.induction.step', { number: index + 1 }),
    description: [`${index + 1}. `, sentenceOf(scene, step)],
    legend: [],
    draw: () => paintTree(scene, marksOf(scene, steps.slice(0, index + 1))),
  }));
  const fold: Block = { kind: 'fold', summary: words.say('tree.induction.film'), blocks };
  return [{ kind: 'group', name: 'aside', blocks: [fold] }];
}
