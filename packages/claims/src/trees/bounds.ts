import { Rational, type Interval } from '@payoffwiki/solver';
import type { TreeAnalysis, TreeNode } from '@payoffwiki/solver/tree';
import type { Numeral } from '../answer.ts';
import { intervalOf } from '../numerals.ts';
import { mapMixes, type Assessment, type Concept } from './assessment.ts';

const exactly = (number: Rational): Interval => ({ low: number, high: number });
const [ZERO, ONE] = [exactly(Rational.ZERO), exactly(Rational.ONE)];

/**
 * Whether, at some set, one move beats a move that is played, for all the numbers that the rounded
 * ones stand for. It works with intervals, so `false` proves nothing.
 */
export function alwaysGains(
  concept: Concept,
  typed: Assessment<Numeral>,
  analysis: TreeAnalysis,
): boolean {
  const { nodes, sets, players, costs } = analysis.tree;
  const { behaviour, beliefs } = mapMixes(typed, (mix) => mix.map(intervalOf));
  const mixAt = (node: TreeNode) =>
    node.kind === 'decision'
      ? behaviour[node.set]!
      : node.kind === 'chance'
        ? node.probabilities.map(exactly)
        : [];
  const values = players.map((_, player) => {
    const own: Interval[] = nodes.map(() => ZERO);
    for (let index = nodes.length - 1; index >= 0; index--) {
      const node = nodes[index]!;
      own[index] =
        node.kind === 'leaf'
          ? exactly(costs ? node.payoffs[player]!.negated() : node.payoffs[player]!)
          : weighted(
              mixAt(node),
              node.children.map((child) => own[child]!),
            );
    }
    return own;
  });
  const starts = new Set(concept === 'spe' ? analysis.subgames() : [0]);
  const reaches: Interval[] = [];
  for (const [index, { parent, move }] of nodes.entries())
    reaches.push(
      starts.has(index) || parent < 0 ? ONE : times(reaches[parent]!, mixAt(nodes[parent]!)[move]!),
    );

  return sets.some(({ player, nodes: members }, set) => {
    const reach = members.map((node) => reaches[node]!);
    const believed = members.length === 1 ? [ONE] : beliefs.get(set);
    const weights = concept === 'pbe' && believed ? believed : reach;
    const after = (move: number) =>
      members.map((node) => values[player]![nodes[node]!.children[move]!]!);
    const beats = (move: number, played: number) => {
      const before = after(played);
      const gains = after(move).map((value, at) => minus(value, before[at]!));
      const withAnyBelief = concept === 'pbe' && gains.every(({ low }) => low.sign > 0);
      return withAnyBelief || weighted(weights, gains).low.sign > 0;
    };
    const mix = behaviour[set]!;
    return mix.some(
      ({ low }, played) => low.sign > 0 && mix.some((_, move) => beats(move, played)),
    );
  });
}

function minus(a: Interval, b: Interval): Interval {
  return { low: a.low.minus(b.high), high: a.high.minus(b.low) };
}

/** `weight` is not negative. */
function times(weight: Interval, { low, high }: Interval): Interval {
  return {
    low: low.times(low.sign < 0 ? weight.high : weight.low),
    high: high.times(high.sign < 0 ? weight.low : weight.high),
  };
}

function weighted(weights: readonly Interval[], values: readonly Interval[]): Interval {
  const terms = weights.map((weight, at) => times(weight, values[at]!));
  return {
    low: Rational.sum(terms.map(({ low }) => low)),
    high: Rational.sum(terms.map(({ high }) => high)),
  };
}
