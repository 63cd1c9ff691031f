// The revised simplex method in integers. Its first round is the proof of a proposed basis, so a
// right proposal costs no pivot, and a wrong one is corrected by further pivots.
import type { Budget } from '../budget.ts';
import { indicesWhere } from '../lists.ts';
import { ExactBasis, type Quantities } from './exact-basis.ts';
import type { IntegerProgram, Proposal } from './program.ts';

export interface Optimum {
  readonly status: 'optimal';
  /** A value for every variable, slacks included. */
  readonly values: Quantities;
  /** What a unit more of each variable would gain; none is positive. Negated, the dual solution. */
  readonly gains: Quantities;
}

export type Verdict = Optimum | { readonly status: 'infeasible' | 'unbounded' };

/** After this many pivots without progress, Bland's rule takes over. It cannot cycle. */
const PATIENCE = 30;

/** Before each pivot, `reconsider` may name a better basis to go on from. */
export function exactSimplex(
  program: IntegerProgram,
  start: Proposal,
  budget: Budget,
  reconsider?: () => Proposal | undefined,
): Verdict {
  let basis = ExactBasis.within(program, start, budget);
  let target = start.culprit;
  for (let stalled = 0; ;) {
    const values = basis.express(program.bounds);
    // While some variables are negative, one at a time is raised, and no other is let fall below 0.
    if (target === undefined || values.signs[target]! >= 0) {
      target = indicesWhere(values.signs, (sign) => sign < 0)[0];
    }
    const gains = basis.price(target === undefined ? program.objective : raising(program, target));
    const entering = chooseEntering(program, gains, stalled > PATIENCE);
    if (entering === undefined) {
      return target === undefined ? { status: 'optimal', values, gains } : { status: 'infeasible' };
    }
    const better = reconsider?.();
    if (better) return exactSimplex(program, better, budget, reconsider);
    const rates = basis.express(columnOf(program, entering));
    const leaving = chooseLeaving(values, rates, target);
    if (leaving === undefined) return { status: 'unbounded' };
    stalled = values.signs[leaving] === 0 ? stalled + 1 : 0;
    basis = basis.exchange(entering, leaving);
  }
}

/** The objective that maximises one variable. */
function raising({ objective, matrix }: IntegerProgram, variable: number): bigint[] {
  const row = variable - matrix.width;
  return objective.map((_, column) =>
    row < 0 ? BigInt(column === variable) : -matrix.at(row, column),
  );
}

function columnOf({ bounds, matrix }: IntegerProgram, variable: number): bigint[] {
  const slack = variable - matrix.width;
  return bounds.map((_, row) => (slack < 0 ? matrix.at(row, variable) : BigInt(row === slack)));
}

function chooseEntering(
  { objective, units }: IntegerProgram,
  gains: Quantities,
  first: boolean,
): number | undefined {
  const improving = indicesWhere(gains.signs, (sign) => sign > 0);
  if (first || improving.length === 0) return improving[0];
  const worth = (variable: number) =>
    gains.at(variable) * (units[variable - objective.length] ?? 1n);
  return improving.reduce((best, variable) => (worth(variable) > worth(best) ? variable : best));
}

/** The first of the variables that reach zero soonest, as each falls at its rate. */
function chooseLeaving(
  levels: Quantities,
  rates: Quantities,
  target: number | undefined,
): number | undefined {
  let leaving = target;
  let [level, rate] = target === undefined ? [1n, 0n] : [-levels.at(target), -rates.at(target)];
  for (const variable of indicesWhere(rates.signs, (sign) => sign > 0)) {
    if (levels.signs[variable]! < 0 || levels.at(variable) * rate >= level * rates.at(variable)) {
      continue;
    }
    [leaving, level, rate] = [variable, levels.at(variable), rates.at(variable)];
  }
  return leaving;
}
