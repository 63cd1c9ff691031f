import type { TreeExample } from '@payoffwiki/notation';
import type { Scene } from '@payoffwiki/render/internal';
import { pureBehaviour, testProfile, type BetterMove, type Choices } from '@payoffwiki/solver/tree';
import type { Inline } from '../../interactive/typeset.ts';
import { right, unjudged, wrong, type Verdict } from '../judge/verdict.ts';

export type TreeScene = Scene<TreeExample>;

/** Any subgame-perfect profile is right, however it breaks ties. */
export function judgeChoices(scene: TreeScene, choices: readonly (number | undefined)[]): Verdict {
  const { tree, analysis, words, names } = scene;
  const missing = tree.sets.findIndex((_, set) => choices[set] === undefined);
  if (missing >= 0) {
    const values = {
      player: names.player(tree.sets[missing]!.player),
      where: names.whereSet(missing),
    };
    return { status: 'open', words: words.say('practice.tree.missing', values) };
  }
  if (analysis.forgetfulSet() !== undefined) return unjudged(scene);
  const behaviour = pureBehaviour(tree, choices as Choices);
  const tests = testProfile(tree, behaviour);
  const better = tests.spe();
  if (!better) return right(scene, scene.result(behaviour, tests.payoffs()));
  const remark = !tests.nash() && words.say('practice.tree.onlyNash');
  return wrong(scene, words.sentences(wordBetterMove(scene, better), remark));
}

/** The answer that no pure profile will do. */
export function judgeNone(scene: TreeScene): Verdict {
  const { analysis, words } = scene;
  return analysis.pureSubgamePerfect().count === 0n
    ? right(scene, words.say('practice.tree.mustMix'))
    : wrong(scene, words.say('practice.tree.some'));
}

function wordBetterMove({ words, names, amounts }: TreeScene, better: BetterMove): Inline {
  const { player, set, played, move, from, to, changesLater } = better;
  return words.capitalised(
    words.say(changesLater ? 'practice.tree.betterPlan' : 'practice.tree.better', {
      where: names.whereSet(set),
      player: names.player(player),
      played: names.moveIn(set, played),
      move: names.moveIn(set, move),
      from: amounts.working(from),
      to: amounts.working(to),
    }),
  );
}
