import { pureBehaviour, testProfile, type TreeAnalysis } from '@payoffwiki/solver/tree';
import type { Stated } from '../../answer.ts';
import type { TreeJudge, TreeQuestion } from '../question.ts';
import { reasonOf, type TreeReason } from '../reason.ts';

export const judge: TreeJudge<Stated<'path' | 'none'>> = {
  several: true,
  solve({ analysis }) {
    const [leaf] = endsOfPaths(analysis);
    return leaf === undefined ? { kind: 'none' } : { kind: 'path', leaf };
  },
  refute(written, question) {
    const leaves = endsOfPaths(question.analysis);
    if (written.kind !== 'path') return leaves.length === 0 ? undefined : { kind: 'differs' };
    if (leaves.length === 0) return reasonOf({ kind: 'no-pure-spe' });
    return leaves.includes(written.leaf)
      ? undefined
      : reasonOf(wrongTurn(written.leaf, leaves, question));
  },
};

/** Without ties, backward induction finds them all, in far less memory. */
function endsOfPaths(analysis: TreeAnalysis): readonly number[] {
  const induction = analysis.perfectInformation() ? analysis.backwardInduction() : undefined;
  if (!induction || induction.tied) return analysis.pureSubgamePerfect().leaves();
  const { nodes } = analysis.tree;
  const reached = [0];
  for (const index of reached) {
    const node = nodes[index]!;
    for (const [move, child] of node.children.entries()) {
      const isMade =
        node.kind === 'decision'
          ? move === induction.choices[node.set]
          : node.kind === 'chance' && node.probabilities[move]!.sign > 0;
      if (isMade) reached.push(child);
    }
  }
  return reached.filter((index) => nodes[index]!.kind === 'leaf').sort((a, b) => a - b);
}

/** The first move on the way to `leaf` that leads to none of the right leaves. */
function wrongTurn(
  leaf: number,
  leaves: readonly number[],
  { analysis, example: { tree } }: TreeQuestion,
): TreeReason['cause'] {
  const { nodes } = tree;
  const isOnAPath = (node: number) =>
    leaves.some((each) => node <= each && each < nodes[node]!.end);
  let wrong = nodes[leaf]!;
  while (!isOnAPath(wrong.parent)) wrong = nodes[wrong.parent]!;
  const { parent, move: played } = wrong;
  const node = nodes[parent]!;
  const induction = analysis.perfectInformation() ? analysis.backwardInduction() : undefined;
  if (!induction || induction.tied || node.kind !== 'decision')
    return { kind: 'off-path', node: parent, move: played };
  const { player, set, children } = node;
  const tests = testProfile(tree, pureBehaviour(tree, induction.choices));
  const pays = (move: number) => tests.payoffs(children[move])[player]!;
  const move = induction.choices[set]!;
  const found = { subgame: parent, player, set, played, move, changesLater: false };
  return { kind: 'better-move', ...found, from: pays(played), to: pays(move) };
}
