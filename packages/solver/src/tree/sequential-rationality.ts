// Whether each player's moves are best, given what the player believes at each information set.
import { sumOf } from './arithmetic.ts';
import { beats, betterMove, visitSets, type Play, type Visit } from './best-reply.ts';
import type { BadBelief, BetterMove } from './types.ts';

/**
 * Tests the sets that have a belief. A walk from one set also settles every later set whose beliefs
 * follow from it by Bayes's rule.
 */
export function irrationalMove<N>(
  play: Play<N>,
  beliefs: readonly (readonly N[] | undefined)[],
): BetterMove<N> | undefined {
  const { tree, numbers } = play;
  const agrees = ({ set, weights }: Visit<N>) => {
    const total = sumOf([...weights.values()], numbers);
    return beliefs[set]?.every((share, k) => {
      const weight = weights.get(tree.sets[set]!.nodes[k]!) ?? numbers.zero;
      return numbers.compare(weight, numbers.times(share, total)) === 0;
    });
  };
  const settled = new Set<number>();
  for (const [set, { player, nodes }] of tree.sets.entries()) {
    const belief = beliefs[set];
    if (!belief || settled.has(set)) continue;
    const starts = nodes.map((node, k) => [node, belief[k]!] as const);
    for (const visit of visitSets(play, player, starts)) {
      if (settled.has(visit.set) || !agrees(visit)) continue;
      settled.add(visit.set);
      const found = betterMove(play, visit, 0);
      if (found) return found;
    }
  }
  return undefined;
}

/** The fault at sets that have no belief. `values` gives each node's payoffs under the profile. */
export function withoutBelief<N>(
  { tree, behaviour, numbers }: Play<N>,
  sets: readonly number[],
  values: () => readonly (readonly N[])[],
): BadBelief<N> | undefined {
  for (const set of sets) {
    const { player, nodes, moves } = tree.sets[set]!;
    const pays = (node: number, move: number) =>
      values()[tree.nodes[node]!.children[move]!]![player]!;
    for (const [played, share] of behaviour[set]!.entries()) {
      if (numbers.compare(share, numbers.zero) === 0) continue;
      const move = moves.findIndex((_, other) =>
        nodes.every((node) => beats(tree, pays(node, other), pays(node, played), numbers)),
      );
      if (move >= 0) return { kind: 'beaten', set, played, move };
    }
  }
  return sets.length > 0 ? { kind: 'no-belief', set: sets[0]! } : undefined;
}
