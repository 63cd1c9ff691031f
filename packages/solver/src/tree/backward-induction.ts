import { cached } from '../cached.ts';
import { zeros } from '../lists.ts';
import type { Rational } from '../rational.ts';
import { expectation, preference, RATIONALS } from './arithmetic.ts';
import { Refused } from './errors.ts';
import type { Tree, TreeNode } from './tree.ts';
import type { BackwardInduction, InductionStep } from './types.ts';

export type Payoffs = readonly Rational[];

/** What each node is worth, so far only at the leaves. */
export function leafValues({ nodes }: Tree): Payoffs[] {
  const unknown: Payoffs = [];
  return nodes.map((node) => (node.kind === 'leaf' ? node.payoffs : unknown));
}

/** Solves one node whose children have their values. */
export function inductionStep(
  tree: Tree,
  index: number,
  values: readonly Payoffs[],
): InductionStep {
  const node: TreeNode = tree.nodes[index]!;
  const options = node.children.map((child) => values[child]!);
  if (node.kind !== 'decision') {
    const payoffs =
      node.kind === 'leaf' ? node.payoffs : expectation(node.probabilities, options, RATIONALS);
    return { node: index, options, best: [], payoffs };
  }
  let best = [0];
  for (let move = 1; move < options.length; move++) {
    const lead = preference(tree, options[move]![node.player]!, options[best[0]!]![node.player]!);
    if (lead > 0) best = [move];
    else if (lead === 0) best.push(move);
  }
  return { node: index, options, best, payoffs: options[best[0]!]! };
}

export function backwardInduction(tree: Tree): BackwardInduction {
  const { nodes, sets } = tree;
  const set = sets.findIndex((each) => each.nodes.length > 1);
  if (set >= 0) throw new Refused({ needs: 'perfect-information', set });

  const [values, choices] = [leafValues(tree), zeros(sets.length)];
  let tied = false;
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index]!;
    if (node.kind === 'leaf') continue;
    const { best, payoffs } = inductionStep(tree, index, values);
    values[index] = payoffs;
    if (node.kind === 'decision') choices[node.set] = best[0]!;
    tied ||= best.length > 1;
  }
  const steps = cached(() =>
    [...nodes.keys()]
      .filter((index) => nodes[index]!.kind !== 'leaf')
      .toSorted((a, b) => nodes[b]!.depth - nodes[a]!.depth)
      .map((index) => inductionStep(tree, index, values)),
  );
  return { choices, payoffs: values[0]!, tied, steps };
}
