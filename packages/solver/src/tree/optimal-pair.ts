import type { Budget } from '../budget.ts';
import type { Optimum } from '../linear/exact-simplex.ts';
import { solveProgram } from '../linear/solve-program.ts';
import { range } from '../lists.ts';
import { Rational } from '../rational.ts';
import { pureMix } from '../vectors.ts';
import { sequenceForm, type Side } from './sequence-form.ts';
import { sequenceProgram, type Weights } from './sequence-program.ts';
import type { SetMix } from './strategic-form.ts';
import type { PieceEquilibrium } from './subgame-perfect.ts';
import type { Tree } from './tree.ts';

/** An equilibrium of a tree with two players, perfect recall and this constant sum. */
export function optimalPair(tree: Tree, sum: Rational, budget: Budget): PieceEquilibrium {
  const form = sequenceForm(tree, budget);
  const program = sequenceProgram(form, budget);
  // By the minimax theorem the program has an optimum.
  const { values, gains } = solveProgram(program, budget) as Optimum;
  const { width } = program.matrix;
  const x = realise(program.weights[0], values.denominator, values.at);
  const y = realise(program.weights[1], gains.denominator, (row) => -gains.at(width + row));

  const byRow = x.map(() => 0n);
  for (const { row, column, gain } of form.entries) {
    if (x[row] !== 0n) byRow[row]! += gain * y[column]!;
  }
  const total = byRow.reduce((all, gain, row) => all + gain * x[row]!, 0n);
  const value = Rational.of(tree.costs ? -total : total, x[0]! * y[0]! * form.scale);
  return {
    mixes: [...mixesOf(form.sides[0], x), ...mixesOf(form.sides[1], y)],
    payoffs: [value, sum.minus(value)],
  };
}

/** Each sequence's weight, on a scale on which the empty one has `one`. */
function realise(weights: Weights, one: bigint, variableAt: (index: number) => bigint): bigint[] {
  const variables = range(weights.variables).map((index) => variableAt(index));
  return weights.terms.map((terms) =>
    terms.reduce((sum, [index, positive]) => {
      const amount = variables[index] ?? one;
      return positive ? sum + amount : sum - amount;
    }, 0n),
  );
}

function mixesOf({ sets }: Side, weights: readonly bigint[]): SetMix[] {
  return sets.map(({ set, parent, first, size }) => {
    const [total, shares] = [weights[parent]!, weights.slice(first, first + size)];
    const certain = shares.indexOf(total);
    return [set, certain < 0 ? Rational.allOver(shares, total) : pureMix(size, certain)];
  });
}
