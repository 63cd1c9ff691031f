// The sequence form (von Stengel, "Efficient computation of behavior strategies", 1996).
import type { Budget } from '../budget.ts';
import { gcd } from '../euclid.ts';
import { productCost } from '../linear/integers.ts';
import { Rational } from '../rational.ts';
import { RATIONALS } from './arithmetic.ts';
import { sequencesOf, setsOf, type Sequences } from './structure.ts';
import type { Tree } from './tree.ts';

/** One player's sets, in order. Each has `size` sequences from `first` on, which extend `parent`. */
export interface Side {
  readonly count: number;
  readonly sets: readonly { set: number; parent: number; first: number; size: number }[];
}

export interface SequenceForm {
  readonly sides: readonly [Side, Side];
  /** What the first player gains from each pair of sequences that ends play, times `scale`. */
  readonly entries: readonly { row: number; column: number; gain: bigint }[];
  readonly scale: bigint;
}

export function sequenceForm(tree: Tree, budget: Budget): SequenceForm {
  const [rows, columns] = [sequencesOf(tree, 0), sequencesOf(tree, 1)];
  const sides = [sideOf(tree, 0, rows), sideOf(tree, 1, columns)] as const;

  const chances: Rational[] = [];
  const leaves: { row: number; column: number; top: bigint; bottom: bigint }[] = [];
  let scale = 1n;
  tree.nodes.forEach((node, index) => {
    const above = tree.nodes[node.parent];
    let chance = chances[node.parent] ?? Rational.ONE;
    if (above?.kind === 'chance') chance = RATIONALS.times(chance, above.probabilities[node.move]!);
    chances.push(chance);
    if (node.kind !== 'leaf') return;
    const { numerator, denominator } = node.payoffs[0]!;
    const [top, bottom] = [chance.numerator * numerator, chance.denominator * denominator];
    if (scale % bottom !== 0n) {
      scale *= bottom / gcd(scale, bottom);
      budget.spend(tree.nodes.length + productCost(4 * scale.toString(16).length));
    }
    leaves.push({ row: rows.before[index]!, column: columns.before[index]!, top, bottom });
  });
  const signed = tree.costs ? -scale : scale;
  const entries = leaves.map(({ row, column, top, bottom }) => ({
    row,
    column,
    gain: top * (signed / bottom),
  }));
  return { sides, entries, scale };
}

function sideOf(tree: Tree, player: number, { count, first, before }: Sequences): Side {
  const sets = setsOf(tree, player).map((set) => {
    const { nodes, moves } = tree.sets[set]!;
    return { set, parent: before[nodes[0]!]!, first: first[set]!, size: moves.length };
  });
  return { count, sets };
}
