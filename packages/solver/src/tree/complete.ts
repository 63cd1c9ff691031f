// An equilibrium of the reduced form leaves a player free in each subgame that their own moves avoid.
// What they would do there changes nothing in the game above, but it decides subgame perfection.
import type { Budget } from '../budget.ts';
import { gainsOf } from '../gains.ts';
import type { Mix } from '../game.ts';
import type { Constraint } from '../linear/index.ts';
import { pick, transpose } from '../lists.ts';
import { optimum, sumsToOne } from '../programs.ts';
import { Rational } from '../rational.ts';
import { dot, largest, spread } from '../vectors.ts';
import { preference } from './arithmetic.ts';
import { pieceOf } from './piece.ts';
import { behaviourOf, strategicForm, type SetMix } from './strategic-form.ts';
import { setsOf, subgames } from './structure.ts';
import { extremeSubgamePerfect } from './subgame-perfect.ts';
import type { Behaviour, Tree } from './tree.ts';

/** Two players. The function returned fills in the free mixes of an equilibrium, to make it subgame perfect if it can. */
export function completer(tree: Tree, budget: Budget): (equilibrium: Behaviour) => Behaviour {
  const roots = new Set(subgames(tree));
  const perfectIn = extremeSubgamePerfect(tree, roots, budget);

  /** Where `bound` must keep their mixes, finds the other's that make an equilibrium of the subgame. */
  function answer(root: number, bound: number, behaviour: Behaviour): SetMix[] | undefined {
    const kept = ownPaths(tree, bound, behaviour, root);
    const piece = pieceOf(tree, root, (node) => roots.has(node) && !kept.has(node));
    // The less a subgame that `bound` avoids would pay them, the less it tempts them.
    const harshest = (cut: number) =>
      perfectIn(cut).reduce((a, b) =>
        preference(tree, b.payoffs[bound]!, a.payoffs[bound]!) < 0 ? b : a,
      );
    const filled = piece.withPayoffs((cut) => harshest(cut).payoffs);
    const reply = equilibriumReply(filled, bound, pick(behaviour, piece.sets), budget);
    return (
      reply && [
        ...reply.map(([set, mix]): SetMix => [piece.sets[set]!, mix]),
        ...piece.cuts.flatMap((cut) => harshest(cut).mixes),
      ]
    );
  }

  return (equilibrium) => {
    const behaviour = [...equilibrium];
    const given = [0, 1].map((player) => ownPaths(tree, player, equilibrium, 0));
    const settled = new Set<number>();
    for (const root of roots) {
      const bound = [0, 1].filter((player) => given[player]!.has(root));
      if (bound.length === 2 || settled.has(root)) continue;
      const mixes =
        bound.length === 1 ? answer(root, bound[0]!, behaviour) : perfectIn(root)[0]!.mixes;
      if (!mixes) break;
      for (const [set, mix] of mixes) behaviour[set] = mix;
      if (bound.length === 1) {
        for (const node of ownPaths(tree, 1 - bound[0]!, behaviour, root, true)) settled.add(node);
      }
      // A subgame that neither player is bound in is now solved down to its leaves.
      for (let node = root; node < tree.nodes[root]!.end; node++) {
        const isFree = !given[0]!.has(node) && !given[1]!.has(node);
        if (roots.has(node) && isFree) settled.add(node);
      }
    }
    return behaviour;
  };
}

/** The nodes below `root` that the player's own moves do not avoid, nor those of chance if asked. */
function ownPaths(
  tree: Tree,
  player: number,
  behaviour: Behaviour,
  root: number,
  withChance = false,
): Set<number> {
  const reached = new Set([root]);
  for (const index of reached) {
    const node = tree.nodes[index]!;
    let mix: Mix | undefined;
    if (node.kind === 'decision' && node.player === player) mix = behaviour[node.set];
    if (node.kind === 'chance' && withChance) mix = node.probabilities;
    node.children.forEach((child, move) => mix?.[move]!.sign === 0 || reached.add(child));
  }
  return reached;
}

/** A best reply to `bound`'s behaviour, to which that behaviour is a best reply in turn. */
function equilibriumReply(
  tree: Tree,
  bound: number,
  behaviour: Behaviour,
  budget: Budget,
): SetMix[] | undefined {
  const { game, plans } = strategicForm(tree, 'reduced', budget);
  const [gains, free, own] = [gainsOf(game), 1 - bound, setsOf(tree, bound)];
  const mix = plans[bound]!.map((plan) =>
    plan.reduce<Rational>(
      (share, move, place) =>
        move === undefined ? share : share.times(behaviour[own[place]!]![move]!),
      Rational.ONE,
    ),
  );
  const worths = gains.matrix(free).map((row) => dot(mix, row));
  const most = largest(worths);
  const replies = [...worths.keys()].filter((plan) => worths[plan]!.equals(most));
  const rows = gains.matrix(bound).map((row) => pick(row, replies));
  const staying = transpose(rows).map((column) => dot(mix, column));
  const noGain = rows.map((row): Constraint => ({
    coefficients: row.map((gain, reply) => gain.minus(staying[reply]!)),
    relation: '<=',
    bound: Rational.ZERO,
  }));
  const anything = replies.map(() => Rational.ZERO);
  const reply = optimum(anything, [sumsToOne(replies.length), ...noGain], budget);
  return reply && behaviourOf(tree, free, plans[free]!, spread(reply, replies, worths.length));
}
