import type { Payoffs } from './backward-induction.ts';
import { createTree, type NodeInput } from './create-tree.ts';
import type { Tree } from './tree.ts';

/** A subgame as a tree of its own, in which some smaller subgames have become leaves. */
export interface Piece {
  /** The whole tree's index of each of its nodes, and of each of its sets. */
  readonly nodes: readonly number[];
  readonly sets: readonly number[];
  /** The nodes of the whole tree that have become leaves. */
  readonly cuts: readonly number[];
  /** The piece, with these payoffs at the cuts. */
  withPayoffs(payoffsAt: (cut: number) => Payoffs): Tree;
}

export function pieceOf(tree: Tree, root: number, isCut: (node: number) => boolean): Piece {
  const [nodes, cuts, sets] = [[] as number[], new Set<number>(), new Set<number>()];
  for (const waiting = [root]; waiting.length > 0;) {
    const index = waiting.pop()!;
    const node = tree.nodes[index]!;
    nodes.push(index);
    if (index !== root && node.kind !== 'leaf' && isCut(index)) {
      cuts.add(index);
      continue;
    }
    if (node.kind === 'decision') sets.add(node.set);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  const withPayoffs = (payoffsAt: (cut: number) => Payoffs) => {
    const inputs = nodes.map((index): NodeInput => {
      const node = tree.nodes[index]!;
      if (cuts.has(index)) return { payoffs: payoffsAt(index) };
      if (node.kind !== 'decision') return node;
      return { player: node.player, moves: node.moves, set: String(node.set) };
    });
    return createTree({ ...tree, nodes: inputs });
  };
  return { nodes, sets: [...sets], cuts: [...cuts], withPayoffs };
}

/** Every way to take one item from each list. */
export function* combinations<T>(lists: readonly (readonly T[])[]): Generator<T[]> {
  if (lists.some((list) => list.length === 0)) return;
  const places = lists.map(() => 0);
  for (let turning = 0; turning >= 0;) {
    yield lists.map((list, k) => list[places[k]!]!);
    turning = lists.length - 1;
    while (turning >= 0 && ++places[turning]! === lists[turning]!.length) places[turning--] = 0;
  }
}
