// A player's pure strategies, in full or reduced.
import type { Budget } from '../budget.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import { forgetfulSet, sequencesOf, setsOf } from './structure.ts';
import type { Tree } from './tree.ts';
import type { Plan } from './types.ts';

/** Multiplies by halves, which keeps a long product from taking quadratic time. */
export function product(factors: readonly bigint[]): bigint {
  if (factors.length <= 8) return factors.reduce((all, factor) => all * factor, 1n);
  const half = factors.length >> 1;
  return product(factors.slice(0, half)) * product(factors.slice(half));
}

export function strategyCount(tree: Tree, player: number): bigint {
  return product(setsOf(tree, player).map((set) => BigInt(tree.sets[set]!.moves.length)));
}

/** Without perfect recall, only an upper bound. */
export function reducedCount(tree: Tree, player: number): bigint {
  if (forgetfulSet(tree) !== undefined) return strategyCount(tree, player);
  const { count, first, before } = sequencesOf(tree, player);
  // How many plans there are for what follows each sequence.
  const after = Array.from({ length: count }, () => 1n);
  for (const set of setsOf(tree, player).toReversed()) {
    const { moves, nodes } = tree.sets[set]!;
    after[before[nodes[0]!]!]! *= moves.reduce(
      (sum, _, move) => sum + after[first[set]! + move]!,
      0n,
    );
  }
  return after[0]!;
}

const planCost = (sets: number) => (40 + 8 * sets) * STEPS_PER_KEPT_BYTE;

export function fullPlans(tree: Tree, player: number, budget: Budget): Plan[] {
  let plans: Plan[] = [[]];
  for (const set of setsOf(tree, player)) {
    const { moves } = tree.sets[set]!;
    budget.spend(plans.length * moves.length * 20 * (1 + plans[0]!.length));
    plans = plans.flatMap((plan) => moves.map((_, move) => [...plan, move]));
  }
  budget.spend(plans.length * planCost(plans[0]!.length));
  return plans;
}

/** Chooses a move only at the sets that the moves chosen so far can lead to. */
export function reducedPlans(tree: Tree, player: number, budget: Budget): Plan[] {
  const own = setsOf(tree, player);
  const places = new Map(own.map((set, place) => [set, place]));
  const next = nextOwnNodes(tree, player);
  const plans: Plan[] = [];
  const empty: Plan = own.map(() => undefined);
  const waiting = [{ plan: empty, reached: next.get(0) ?? [] }];
  while (waiting.length > 0) {
    const { plan, reached } = waiting.pop()!;
    const [queue, open] = [[...reached], [] as number[]];
    let first = own.length;
    for (const index of queue) {
      const node = tree.nodes[index]!;
      if (node.kind !== 'decision') continue;
      const place = places.get(node.set)!;
      const move = plan[place];
      if (move === undefined) {
        open.push(index);
        first = Math.min(first, place);
      } else for (const later of next.get(node.children[move]!) ?? []) queue.push(later);
    }
    budget.spend(50 * queue.length + planCost(own.length));
    if (open.length === 0) plans.push(plan);
    else {
      for (let move = tree.sets[own[first]!]!.moves.length - 1; move >= 0; move--) {
        waiting.push({ plan: plan.with(first, move), reached: open });
      }
    }
  }
  return plans;
}

/** The player's next decisions from the root, and from each node that a move of theirs leads to. */
function nextOwnNodes({ nodes }: Tree, player: number): Map<number, number[]> {
  const isOwn = (index: number) => {
    const node = nodes[index];
    return node?.kind === 'decision' && node.player === player;
  };
  const next = new Map<number, number[]>();
  const since = new Int32Array(nodes.length);
  nodes.forEach(({ parent }, index) => {
    const start = (since[index] = parent < 0 || isOwn(parent) ? index : since[parent]!);
    if (!isOwn(index)) return;
    if (!next.has(start)) next.set(start, []);
    next.get(start)!.push(index);
  });
  return next;
}
