import type { Budget } from '../budget.ts';
import { bitLength } from '../euclid.ts';
import { exactSimplex, type Verdict } from './exact-simplex.ts';
import { FloatTableau } from './float-tableau.ts';
import { withKernels } from './kernels/index.ts';
import type { IntegerProgram, Proposal } from './program.ts';
import { propose } from './propose.ts';
import { widePivotCost, WideTableau } from './wide-tableau.ts';

/** Doubles propose a basis, and exact arithmetic proves it or corrects it. */
export function solveProgram(program: IntegerProgram, budget: Budget): Verdict {
  const { length } = program.matrix.doubles;
  budget.spend(10 * length);
  const proposal = withKernels(length, (kernels) =>
    propose(new FloatTableau(program, kernels), budget),
  );
  return exactSimplex(program, proposal, budget, secondOpinions(program, budget));
}

/**
 * Exact pivots are dear, and a proposal made blind to tiny differences can need thousands. So once
 * they have cost a share of what a search with more bits would, that search is run. Each time the
 * bits double, and with them the pivots allowed, until some run of exact pivots reaches the end.
 */
function secondOpinions(program: IntegerProgram, budget: Budget): () => Proposal | undefined {
  const { matrix } = program;
  const likelyPivots = 2 * Math.min(matrix.height, matrix.width) + 20;
  let bits: number | undefined;
  let due: number | undefined;
  return () => {
    bits ??= 4 * bitLength(matrix.bound) + 128;
    due ??= budget.spent + (likelyPivots * widePivotCost(program, bits)) / 4;
    if (budget.spent < due) return undefined;
    const tableau = new WideTableau(program, bits);
    [bits, due] = [2 * bits, undefined];
    return propose(tableau, budget);
  };
}
