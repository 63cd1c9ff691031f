// Judges answers by their definitions. It shares nothing with the solver but Rational.
import type { Matrix, Mix } from '../../src/game.ts';
import { Rational } from '../../src/rational.ts';

export const dot = (a: Mix, b: Mix) => Rational.sum(a.map((entry, k) => entry.times(b[k]!)));
const columnsOf = (matrix: Matrix) => matrix[0]!.map((_, j) => matrix.map((row) => row[j]!));
export const negated = (matrix: Matrix) => matrix.map((row) => row.map((entry) => entry.negated()));

function isMix(mix: Mix, moves: number): boolean {
  const lowest = mix.every((p) => p.sign >= 0 && p.equals(Rational.of(p.numerator, p.denominator)));
  return mix.length === moves && lowest && Rational.sum(mix).equals(Rational.ONE);
}

function isBestResponse(payoffs: Matrix, mix: Mix, against: Mix): boolean {
  const earnings = payoffs.map((row) => dot(row, against));
  const earned = dot(earnings, mix);
  return isMix(mix, payoffs.length) && earnings.every((other) => other.compare(earned) <= 0);
}

export function isEquilibrium(a: Matrix, b: Matrix, x: Mix, y: Mix): boolean {
  return isBestResponse(a, x, y) && isBestResponse(columnsOf(b), y, x);
}

export function isSolution(
  matrix: Matrix,
  found: { value: Rational; rowMix: Mix; columnMix: Mix },
) {
  const earned = dot(
    matrix.map((row) => dot(row, found.columnMix)),
    found.rowMix,
  );
  return (
    earned.equals(found.value) &&
    isEquilibrium(matrix, negated(matrix), found.rowMix, found.columnMix)
  );
}

/** Gauss-Jordan elimination on rows that end with their right-hand side. */
export function onlySolution(equations: Matrix, unknowns: number): Rational[] | undefined {
  let rows = [...equations];
  for (let k = 0; k < unknowns; k++) {
    const at = rows.findIndex((row, i) => i >= k && row[k]!.sign !== 0);
    if (at < 0) return undefined;
    const pivot = rows[at]!.map((entry) => entry.dividedBy(rows[at]![k]!));
    rows[at] = rows[k]!;
    rows = rows.map((row, i) =>
      i === k ? pivot : row.map((entry, j) => entry.minus(row[k]!.times(pivot[j]!))),
    );
  }
  const consistent = rows.slice(unknowns).every((row) => row[unknowns]!.sign === 0);
  return consistent ? rows.slice(0, unknowns).map((row) => row[unknowns]!) : undefined;
}

function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, k) =>
    subsets(items.slice(k + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** By brute force, the vertices of `x >= 0` under rows `a · x <= b` that end with their `b`. */
export function vertices(inequalities: Matrix, unknowns: number): Rational[][] {
  const signs = Array.from({ length: unknowns }, (_, k) =>
    Array.from({ length: unknowns + 1 }, (_, j) => Rational.of(j === k ? -1 : 0)),
  );
  const all = [...inequalities, ...signs];
  const points = subsets(all, unknowns)
    .map((tight) => onlySolution(tight, unknowns))
    .filter((x) => x !== undefined)
    .filter((x) => all.every((row) => dot(x, row).compare(row[unknowns]!) <= 0));
  return [...new Map(points.map((x) => [x.join(), x])).values()];
}

function extremeMixes(opponent: Matrix): Mix[] {
  const least = opponent.flat().reduce((a, b) => (a.compare(b) < 0 ? a : b));
  const rows = opponent.map((row) => [
    ...row.map((entry) => entry.minus(least).plus(Rational.ONE)),
    Rational.ONE,
  ]);
  return vertices(rows, opponent[0]!.length)
    .filter((x) => x.some((weight) => weight.sign > 0))
    .map((x) => x.map((weight) => weight.dividedBy(Rational.sum(x))));
}

export function allEquilibria(a: Matrix, b: Matrix): [Mix, Mix][] {
  const ys = extremeMixes(a);
  return extremeMixes(columnsOf(b)).flatMap((x) =>
    ys.filter((y) => isEquilibrium(a, b, x, y)).map((y): [Mix, Mix] => [x, y]),
  );
}

export function spell(
  equilibria: readonly (readonly (readonly (Rational | string)[])[])[],
): string[] {
  return equilibria.map((mixes) => mixes.map((mix) => mix.join()).join(' | ')).sort();
}
