import { cached } from '../cached.ts';
import type { Rational } from '../rational.ts';
import { pureMix } from '../vectors.ts';
import { Refused } from './errors.ts';
import type { Behaviour, Choices, Tree, TreeNode } from './tree.ts';

type AnyTree = Tree<unknown>;

export function setsOf({ sets }: AnyTree, player: number): number[] {
  const own: number[] = [];
  sets.forEach((set, index) => set.player === player && own.push(index));
  return own;
}

/** The names of the moves that lead from the root to a node. */
export function pathTo({ nodes }: AnyTree, node: number): string[] {
  const path: string[] = [];
  for (let at = nodes[node]!; at.parent >= 0; at = nodes[at.parent]!) {
    const parent = nodes[at.parent]!;
    if (parent.kind !== 'leaf') path.push(parent.moves[at.move]!);
  }
  return path.toReversed();
}

export function pureBehaviour({ sets }: AnyTree, choices: Choices): Behaviour {
  // A large tree has only a few different mixes.
  const mixes = cached(pureMix);
  return sets.map(({ moves }, set) => mixes(moves.length, choices[set]!));
}

/** The first node of each part of the tree that no information set leaves. */
export function subgames({ nodes, sets }: AnyTree): number[] {
  // The first and last node of any set that has a node in the branch.
  const [first, last] = [new Int32Array(nodes.length), new Int32Array(nodes.length)];
  const roots: number[] = [];
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index]!;
    const linked = node.kind === 'decision' ? sets[node.set]!.nodes : undefined;
    let low = linked?.[0] ?? index;
    let high = linked?.at(-1) ?? index;
    const alone = low === high;
    for (const child of node.children) {
      low = Math.min(low, first[child]!);
      high = Math.max(high, last[child]!);
    }
    first[index] = low;
    last[index] = high;
    const closed = alone && low === index && high < node.end;
    if (node.kind !== 'leaf' && (closed || index === 0)) roots.push(index);
  }
  return roots.toReversed();
}

/** Whether a subgame's first node is followed only by leaves and other subgames. */
export function standsAlone(
  { nodes }: AnyTree,
  node: TreeNode<unknown>,
  roots: ReadonlySet<number>,
): boolean {
  return node.children.every((child) => nodes[child]!.kind === 'leaf' || roots.has(child));
}

/** A player's sequences are numbered: 0 is the empty one, and every move of every set ends one. */
export interface Sequences {
  readonly count: number;
  /** By set: the sequence that ends with its first move. The other moves' follow it. */
  readonly first: Int32Array;
  /** By node: the sequence that ends with the player's last move on the way there. */
  readonly before: Int32Array;
}

export function sequencesOf({ nodes, sets }: AnyTree, player: number): Sequences {
  const [first, before] = [new Int32Array(sets.length), new Int32Array(nodes.length)];
  let count = 1;
  sets.forEach((set, index) => {
    if (set.player !== player) return;
    first[index] = count;
    count += set.moves.length;
  });
  for (let index = 1; index < nodes.length; index++) {
    const { parent, move } = nodes[index]!;
    const above = nodes[parent]!;
    const own = above.kind === 'decision' && above.player === player;
    before[index] = own ? first[above.set]! + move : before[parent]!;
  }
  return { count, first, before };
}

/** The first set whose nodes follow different moves of the set's own player. */
export function forgetfulSet(tree: AnyTree): number | undefined {
  const sequences: Sequences[] = [];
  const set = tree.sets.findIndex(({ player, nodes }) => {
    if (nodes.length === 1) return false;
    const { before } = (sequences[player] ??= sequencesOf(tree, player));
    return nodes.some((node) => before[node] !== before[nodes[0]!]);
  });
  return set < 0 ? undefined : set;
}

export function demandRecall(forgetful: number | undefined): void {
  if (forgetful !== undefined) throw new Refused({ needs: 'perfect-recall', set: forgetful });
}

export function constantSum({ players, nodes }: Tree): Rational | undefined {
  if (players.length !== 2) return undefined;
  let sum: Rational | undefined;
  for (const node of nodes) {
    if (node.kind !== 'leaf') continue;
    const own = node.payoffs[0]!.plus(node.payoffs[1]!);
    if (!own.equals((sum ??= own))) return undefined;
  }
  return sum;
}
