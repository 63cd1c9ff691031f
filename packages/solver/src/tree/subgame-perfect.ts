// Subgame-perfect equilibria in mixed strategies: the smallest subgames are solved first.
import { analyse } from '../analyse.ts';
import { OutOfBudget, type Budget } from '../budget.ts';
import { findEquilibria } from '../equilibria/index.ts';
import type { Mix } from '../game.ts';
import { distinct } from '../lists.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import type { Equilibria, RationalEquilibrium } from '../types/equilibria.ts';
import { pureMix } from '../vectors.ts';
import { inductionStep, leafValues, type Payoffs } from './backward-induction.ts';
import { combinations, pieceOf, type Piece } from './piece.ts';
import { behaviourOf, strategicForm, type SetMix } from './strategic-form.ts';
import { standsAlone, subgames } from './structure.ts';
import type { Tree } from './tree.ts';
import type { TreeEquilibrium } from './types.ts';

export interface PieceEquilibrium {
  readonly mixes: readonly SetMix[];
  readonly payoffs: Payoffs;
}

/** `solve` finds one equilibrium of a tree. */
export function oneSubgamePerfect(
  tree: Tree,
  solve: (piece: Tree) => PieceEquilibrium,
): TreeEquilibrium {
  const roots = new Set(subgames(tree));
  const values = leafValues(tree);
  const behaviour = tree.sets.map((): Mix => []);
  for (const root of [...roots].toReversed()) {
    const node = tree.nodes[root]!;
    if (standsAlone(tree, node, roots)) {
      const { best, payoffs } = inductionStep(tree, root, values);
      values[root] = payoffs;
      if (node.kind === 'decision') behaviour[node.set] = pureMix(node.moves.length, best[0]!);
      continue;
    }
    const piece = roots.size > 1 ? pieceOf(tree, root, (index) => roots.has(index)) : undefined;
    const { mixes, payoffs } = solve(piece?.withPayoffs((cut) => values[cut]!) ?? tree);
    values[root] = payoffs;
    for (const [set, mix] of mixes) behaviour[piece?.sets[set] ?? set] = mix;
  }
  return { behaviour, payoffs: values[0]!, subgamePerfect: true };
}

/** The extreme equilibria of a two-player tree's reduced strategic form, as behaviour. */
export function extremeEquilibria(
  tree: Tree,
  budget: Budget,
): { found: PieceEquilibrium[]; table: Equilibria } {
  const { game, plans } = strategicForm(tree, 'reduced', budget);
  const table = findEquilibria(analyse(game), budget);
  const found = (table.equilibria as RationalEquilibrium[]).map(({ strategies, payoffs }) => ({
    mixes: strategies.flatMap((mix, player) => behaviourOf(tree, player, plans[player]!, mix)),
    payoffs,
  }));
  return { found, table };
}

export function someEquilibrium(tree: Tree, budget: Budget): PieceEquilibrium {
  const [first] = extremeEquilibria(tree, budget).found;
  if (!first) throw new OutOfBudget(budget.limit);
  return first;
}

/**
 * For each subgame that is asked for: the subgame-perfect equilibria that are made of extreme
 * equilibria of its pieces, one for each list of payoffs.
 */
export function extremeSubgamePerfect(
  tree: Tree,
  roots: ReadonlySet<number>,
  budget: Budget,
): (root: number) => readonly PieceEquilibrium[] {
  const known = new Map<number, PieceEquilibrium[]>();
  function ofPiece(piece: Piece): PieceEquilibrium[] {
    const all: PieceEquilibrium[] = [];
    for (const endings of combinations(piece.cuts.map((cut) => known.get(cut)!))) {
      const filled = piece.withPayoffs((cut) => endings[piece.cuts.indexOf(cut)]!.payoffs);
      const { found, table } = extremeEquilibria(filled, budget);
      if (!table.complete) throw new OutOfBudget(budget.limit);
      for (const { mixes, payoffs } of found) {
        const own = mixes.map(([set, mix]): SetMix => [piece.sets[set]!, mix]);
        all.push({ mixes: [...own, ...endings.flatMap((ending) => ending.mixes)], payoffs });
        budget.spend((200 + 8 * all.at(-1)!.mixes.length) * STEPS_PER_KEPT_BYTE);
      }
    }
    return distinct(all, ({ payoffs }) => payoffs.join());
  }
  return (root) => {
    if (known.has(root)) return known.get(root)!;
    for (let index = tree.nodes[root]!.end - 1; index >= root; index--) {
      if (!roots.has(index) || known.has(index)) continue;
      known.set(index, ofPiece(pieceOf(tree, index, (node) => roots.has(node))));
    }
    return known.get(root)!;
  };
}
