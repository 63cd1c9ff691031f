import type { Rational } from '../rational.ts';
import { orRationals, sumOf, type Arithmetic } from './arithmetic.ts';
import { BadTree, TREE_LIMITS } from './errors.ts';
import type { InformationSet, Tree, TreeNode } from './tree.ts';

/** A decision, a move of chance, or a leaf. Decisions with the same `set` are one information set. */
export type NodeInput<N = Rational> =
  | {
      readonly player: number;
      readonly moves: readonly string[];
      readonly set?: string | undefined;
    }
  | { readonly moves: readonly string[]; readonly probabilities: readonly N[] }
  | { readonly payoffs: readonly N[] };

export interface TreeInput<N = Rational> {
  readonly players: readonly string[];
  readonly costs?: boolean | undefined;
  /** In the order of an outline: each node, then the whole branch of each of its moves. */
  readonly nodes: Iterable<NodeInput<N>>;
}

type GrowingSet = InformationSet & { readonly nodes: number[] };

/** A node that still waits for some of its branches. */
interface Open {
  readonly index: number;
  readonly node: { end: number; readonly children: number[] };
  /** The set's index of each move, where this node lists them in another order. */
  readonly order: readonly number[] | undefined;
  filled: number;
}

const NO_CHILDREN: readonly number[] = [];

/** Checks the nodes and links them. They keep their indices. Throws `BadTree`. */
export function createTree(input: TreeInput): Tree;
export function createTree<N>(input: TreeInput<N>, arithmetic: Arithmetic<N>): Tree<N>;
export function createTree<N>(input: TreeInput<N>, arithmetic?: Arithmetic<N>): Tree<N> {
  const { players, costs = false } = input;
  const nodes: TreeNode<N>[] = [];
  const sets: GrowingSet[] = [];
  const named = new Map<string, number>();
  const open: Open[] = [];

  for (const given of input.nodes) {
    const [index, depth, above] = [nodes.length, open.length, open.at(-1)];
    if (index >= TREE_LIMITS.nodes) throw new BadTree({ kind: 'too-large', node: index });
    if (depth > TREE_LIMITS.levels) throw new BadTree({ kind: 'too-deep', node: index });
    if ((index > 0 && !above) || !fits(given, players.length)) {
      throw new BadTree({ kind: 'shape', node: index });
    }
    const parent = above?.index ?? -1;
    const move = above ? (above.order?.[above.filled] ?? above.filled) : -1;
    const end = index + 1;
    if (above) {
      above.node.children[move] = index;
      above.filled++;
    }

    if ('payoffs' in given) {
      const { payoffs } = given;
      nodes.push({ kind: 'leaf', parent, move, depth, children: NO_CHILDREN, end, payoffs });
      closeFinished(open, end);
      continue;
    }
    checkMoves(given.moves, index);
    const children = given.moves.map(() => -1);
    if ('probabilities' in given) {
      const { moves, probabilities } = given;
      checkProbabilities(probabilities, index, orRationals(arithmetic));
      const kind = 'chance' as const;
      const node = { kind, parent, move, depth, children, end, moves, probabilities };
      nodes.push(node);
      open.push({ index, node, order: undefined, filled: 0 });
      continue;
    }
    const { player, set: name } = given;
    const set = (name === undefined ? undefined : named.get(name)) ?? sets.length;
    if (name !== undefined) named.set(name, set);
    const order = set < sets.length ? join(sets[set]!, given, index) : undefined;
    sets[set] ??= { player, name, moves: given.moves, nodes: [index] };
    const [kind, moves] = ['decision' as const, sets[set].moves];
    const node = { kind, parent, move, depth, children, end, moves, player, set };
    nodes.push(node);
    open.push({ index, node, order, filled: 0 });
  }
  if (nodes.length === 0 || open.length > 0) {
    throw new BadTree({ kind: 'shape', node: open.at(-1)?.index ?? 0 });
  }
  return { players, costs, nodes, sets };
}

function fits<N>(given: NodeInput<N>, players: number): boolean {
  if ('payoffs' in given) return given.payoffs.length === players;
  if ('probabilities' in given) return given.probabilities.length === given.moves.length;
  return Number.isInteger(given.player) && given.player >= 0 && given.player < players;
}

function closeFinished(open: Open[], end: number): void {
  while (open.length > 0 && open.at(-1)!.filled === open.at(-1)!.node.children.length) {
    open.pop()!.node.end = end;
  }
}

function checkMoves(moves: readonly string[], node: number): void {
  if (moves.length === 0) throw new BadTree({ kind: 'shape', node });
  const seen = new Set<string>();
  const move = moves.findIndex((name) => seen.size === seen.add(name).size);
  if (move >= 0) throw new BadTree({ kind: 'repeated-move', node, move });
}

function checkProbabilities<N>(chances: readonly N[], node: number, numbers: Arithmetic<N>): void {
  const move = chances.findIndex((chance) => numbers.compare(chance, numbers.zero) < 0);
  if (move >= 0) throw new BadTree({ kind: 'negative-probability', node, move });
  if (numbers.compare(sumOf(chances, numbers), numbers.one) !== 0) {
    throw new BadTree({ kind: 'probability-sum', node });
  }
}

/** Adds a node to a set, and gives the set's index of each of its moves if their order differs. */
function join(
  set: GrowingSet,
  { player, moves }: Pick<InformationSet, 'player' | 'moves'>,
  node: number,
): number[] | undefined {
  const first = set.nodes[0]!;
  if (player !== set.player) throw new BadTree({ kind: 'set-players', node, first });
  if (moves.length !== set.moves.length) throw new BadTree({ kind: 'set-moves', node, first });
  set.nodes.push(node);
  if (moves.every((name, move) => name === set.moves[move])) return undefined;
  const indices = new Map(set.moves.map((name, move) => [name, move]));
  const order = moves.map((name) => indices.get(name) ?? -1);
  if (order.includes(-1)) throw new BadTree({ kind: 'set-moves', node, first });
  return order;
}
