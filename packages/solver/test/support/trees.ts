// Small trees, and the definitions of their equilibria worked out the slow way.
import * as fc from 'fast-check';
import { Rational } from '../../src/index.ts';
import { createTree, type Behaviour, type NodeInput, type Tree } from '../../src/tree/index.ts';
import { product, pure, upTo } from './games.ts';

export const number = (value: number | string) => Rational.parse(String(value));
export const mixes = (...lists: string[]) => lists.map((list) => list.split(' ').map(number));

export const leaf = (...payoffs: (number | string)[]): NodeInput[] => [
  { payoffs: payoffs.map(number) },
];
export const decide = (
  player: number,
  branches: Record<string, NodeInput[]>,
  set?: string,
): NodeInput[] => [
  { player, moves: Object.keys(branches), set },
  ...Object.values(branches).flat(),
];
export const chance = (shares: string, branches: Record<string, NodeInput[]>): NodeInput[] => [
  { moves: Object.keys(branches), probabilities: mixes(shares)[0] },
  ...Object.values(branches).flat(),
];
export const treeOf = (nodes: NodeInput[], players = ['A', 'B']) => createTree({ players, nodes });

interface Shape {
  players?: number;
  zeroSum?: boolean;
  forgetful?: boolean;
  /** Of the full strategic form. */
  cells?: number;
}

/** With ties, costs, single moves and probabilities of 0. */
export function trees({ players, zeroSum, forgetful, cells = 100 }: Shape = {}) {
  return fc
    .noShrink(fc.noBias(fc.array(fc.nat(599), { minLength: 400, maxLength: 400 })))
    .map((dice) => {
      let thrown = 0;
      const roll = (sides: number) => dice[thrown++ % dice.length] % sides;
      const count = players ?? 1 + roll(3);
      const [spread, levels] = [2 + roll(5), 3 + roll(2)];
      const grow = (depth: number, pasts: string[], region: number): NodeInput[] => {
        if (depth === levels || (depth > 0 && roll(4) === 0)) {
          const payoffs = upTo(count).map(() => roll(spread));
          return zeroSum ? leaf(`${payoffs[0]}/3`, `${6 - payoffs[0]}/3`) : leaf(...payoffs);
        }
        // Sets join only nodes of one region, which leaves room for subgames.
        const here = roll(4) === 0 ? thrown : region;
        if (roll(5) === 0) {
          const [x, y] = [grow(depth + 1, pasts, here), grow(depth + 1, pasts, here)];
          return chance(['1/2 1/2', '1/3 2/3', '0 1'][roll(3)], { x, y });
        }
        const [player, size] = [roll(count), [2, 2, 2, 2, 3, 1][roll(6)]];
        const set = [player, size, here, forgetful ? '' : pasts[player]].join();
        const branches = upTo(size).map((move) => [
          'abc'[move],
          grow(depth + 1, pasts.with(player, `(${set}:${move})`), here),
        ]);
        return decide(player, Object.fromEntries(branches), set);
      };
      const names = ['A', 'B', 'C'].slice(0, count);
      const nodes = grow(
        0,
        names.map(() => ''),
        0,
      );
      return createTree({ players: names, costs: roll(4) === 0, nodes });
    })
    .filter(({ sets }) => sets.reduce((all, { moves }) => all * moves.length, 1) <= cells);
}

export const pureProfiles = (tree: Tree) =>
  product(tree.sets.map(({ moves }) => upTo(moves.length)));
export const asBehaviour = (tree: Tree, choices: readonly number[]) =>
  choices.map((move, set) => pure(tree.sets[set].moves.length, move));

/** The probability of each leaf, from a node on. */
export function ends(tree: Tree, behaviour: Behaviour, index = 0): [number, Rational][] {
  const node = tree.nodes[index];
  if (node.kind === 'leaf') return [[index, Rational.ONE]];
  const mix = node.kind === 'chance' ? node.probabilities : behaviour[node.set];
  return node.children.flatMap((child, move) =>
    mix[move].sign
      ? ends(tree, behaviour, child).map(([end, share]): [number, Rational] => [
          end,
          share.times(mix[move]),
        ])
      : [],
  );
}

export function payoff(tree: Tree, behaviour: Behaviour, player: number, index = 0) {
  const at = (end: number) => (tree.nodes[end] as { payoffs: readonly Rational[] }).payoffs[player];
  return Rational.sum(ends(tree, behaviour, index).map(([end, share]) => share.times(at(end))));
}

/** Tries every pure strategy of the player's, from some weighted nodes on. */
export function canGain(
  tree: Tree,
  behaviour: Behaviour,
  player: number,
  starts: [number, Rational][],
) {
  const worth = (profile: Behaviour) =>
    Rational.sum(starts.map(([node, weight]) => weight.times(payoff(tree, profile, player, node))));
  const options = tree.sets.map((set) => (set.player === player ? upTo(set.moves.length) : [-1]));
  const staying = worth(behaviour);
  return product(options).some((choices) => {
    const changed = behaviour.map((mix, set) =>
      choices[set] < 0 ? mix : pure(mix.length, choices[set]),
    );
    return worth(changed).compare(staying) === (tree.costs ? -1 : 1);
  });
}

export const isNash = (tree: Tree, behaviour: Behaviour, root = 0) =>
  !tree.players.some((_, player) => canGain(tree, behaviour, player, [[root, Rational.ONE]]));

export function slowSubgames({ nodes, sets }: Tree) {
  const isBelow = (node: number, root: number): boolean =>
    node === root || (node > 0 && isBelow(nodes[node].parent, root));
  const cuts = (root: number) =>
    sets.some(({ nodes: own }) => {
      const inside = own.filter((node) => isBelow(node, root));
      return (
        (inside.length > 0 && inside.length < own.length) || (own.includes(root) && own.length > 1)
      );
    });
  return upTo(nodes.length).filter(
    (root) => nodes[root].kind !== 'leaf' && (root === 0 || !cuts(root)),
  );
}

export const isPerfect = (tree: Tree, behaviour: Behaviour) =>
  slowSubgames(tree).every((root) => isNash(tree, behaviour, root));
