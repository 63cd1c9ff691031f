import type { Budget } from '../budget.ts';
import { outcomeOf, type Mix, type Outcome } from '../game.ts';
import { STEPS_PER_KEPT_BYTE } from '../linear/integers.ts';
import { Rational } from '../rational.ts';
import { pureMix } from '../vectors.ts';
import { expectation, RATIONALS } from './arithmetic.ts';
import { Refused } from './errors.ts';
import { fullPlans, product, reducedCount, reducedPlans, strategyCount } from './plans.ts';
import { setsOf } from './structure.ts';
import type { Leaf, Tree } from './tree.ts';
import type { Plan, StrategicForm } from './types.ts';

export type SetMix = readonly [set: number, mix: Mix];

const MOST_CELLS = 1_000_000;

export function cellCount(tree: Tree, form: 'full' | 'reduced'): bigint {
  const count = form === 'full' ? strategyCount : reducedCount;
  return product(tree.players.map((_, player) => count(tree, player)));
}

export function strategicForm(tree: Tree, form: 'full' | 'reduced', budget: Budget): StrategicForm {
  const { players, costs, sets } = tree;
  const cells = cellCount(tree, form);
  if (cells > MOST_CELLS) throw new Refused({ needs: 'smaller-table', cells, limit: MOST_CELLS });

  const list = form === 'full' ? fullPlans : reducedPlans;
  const plans = players.map((_, player) => list(tree, player, budget));
  const moves = plans.map((own, player) => {
    const names = setsOf(tree, player).map((set) => sets[set]!.moves);
    if (names.length === 0) return ['-'];
    return own.map((plan) =>
      plan.map((move, k) => (move === undefined ? '*' : names[k]![move]!)).join('/'),
    );
  });
  const moveAt = planReader(tree, plans);
  const payoffs = players.map((): Rational[] => []);
  const total = moves.reduce((all, own) => all * own.length, 1);
  for (let cell = 0; cell < total; cell++) {
    const outcome = outcomeOf({ moves }, cell);
    const { leaves, chances } = playOut(tree, (set) => moveAt(outcome, set)!, budget);
    const options = leaves.map((leaf) => (tree.nodes[leaf] as Leaf).payoffs);
    const bytes = leaves.length > 1 ? 64 : 8;
    budget.spend(players.length * (400 * leaves.length + bytes * STEPS_PER_KEPT_BYTE));
    expectation(chances, options, RATIONALS).forEach((payoff, k) => payoffs[k]!.push(payoff));
  }
  return { game: { players, moves, payoffs, costs }, plans };
}

/** Gives the move that a cell of the strategic form makes at a set. */
export function planReader(
  tree: Tree,
  plans: StrategicForm['plans'],
): (outcome: Outcome, set: number) => number | undefined {
  const seen = tree.players.map(() => 0);
  const places = tree.sets.map(({ player }) => seen[player]!++);
  return (outcome, set) => {
    const { player } = tree.sets[set]!;
    return plans[player]![outcome[player]!]![places[set]!];
  };
}

/** The leaves that a pure profile reaches, each with its positive probability. */
export function playOut(
  { nodes }: Tree,
  moveAt: (set: number) => number,
  budget: Budget,
): { leaves: number[]; chances: Rational[] } {
  const [leaves, chances]: [number[], Rational[]] = [[], []];
  const waiting: [number, Rational][] = [[0, Rational.ONE]];
  while (waiting.length > 0) {
    const [index, chance] = waiting.pop()!;
    const node = nodes[index]!;
    budget.spend(50);
    if (node.kind === 'decision') waiting.push([node.children[moveAt(node.set)]!, chance]);
    else if (node.kind === 'leaf') {
      leaves.push(index);
      chances.push(chance);
    } else {
      node.probabilities.forEach((share, move) => {
        if (share.sign > 0) waiting.push([node.children[move]!, RATIONALS.times(chance, share)]);
      });
    }
  }
  return { leaves, chances };
}

/**
 * The behaviour that plays like a mix of reduced plans (Kuhn's theorem), for each of the player's
 * sets. A set that the mix avoids gets its first move.
 */
export function behaviourOf(
  tree: Tree,
  player: number,
  plans: readonly Plan[],
  mix: Mix,
): SetMix[] {
  const used = [...mix.keys()].filter((plan) => mix[plan]!.sign > 0);
  return setsOf(tree, player).map((set, place) => {
    const weights = tree.sets[set]!.moves.map(() => Rational.ZERO);
    for (const plan of used) {
      const move = plans[plan]![place];
      if (move !== undefined) weights[move] = weights[move]!.plus(mix[plan]!);
    }
    const total = Rational.sum(weights);
    if (total.sign === 0) return [set, pureMix(weights.length, 0)];
    return [set, weights.map((weight) => weight.dividedBy(total))];
  });
}
