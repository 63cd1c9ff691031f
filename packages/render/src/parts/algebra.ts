import { Rational } from '@payoffwiki/solver';
import { formula, isSequence, variable, type Block, type Inline } from '../document.ts';
import { range, type Scene } from '../scene.ts';
import { plain } from '../words/plain.ts';

/** A coefficient, and what it multiplies: a variable, a bracket, or nothing. */
export type Term = readonly [coefficient: Rational, factor: Inline];

export function variables(name: string, count: number): Inline[] {
  return range(count).map((index) => variable(name, index + 1));
}

function product({ amounts }: Scene, size: Rational, factor: Inline): Inline {
  if (factor !== '' && size.equals(Rational.ONE)) return factor;
  const shown = amounts.working(size);
  const isFraction = typeof shown !== 'string' && !isSequence(shown) && shown.kind === 'fraction';
  // A factor that brings its own × stands apart already.
  const touches = /^\S/.test(plain(factor));
  return [isFraction && touches ? { ...shown, isCoefficient: true } : shown, factor];
}

/** As one would write it: 3p − q, without the terms that vanish. */
export function sumOf(scene: Scene, terms: readonly Term[]): Inline {
  const kept = terms.filter(([coefficient]) => coefficient.sign !== 0);
  if (kept.length === 0) return '0';
  return kept.map(([coefficient, factor], index) => {
    const sign = coefficient.sign < 0 ? (index === 0 ? '−' : ' − ') : index === 0 ? '' : ' + ';
    return [sign, product(scene, coefficient.abs(), factor)];
  });
}

/** What stands before the line of algebra that belongs to a move. */
export function lineName({ words, names }: Scene, player: number, move: number): Inline {
  return words.say('equations.name', { name: names.tag(player, move) });
}

export interface Constraint {
  readonly name: Inline;
  readonly coefficients: readonly Rational[];
  readonly relation: string;
  readonly bound: Inline;
}

/** One line for each constraint, with each unknown in a column of its own. */
export function system(
  scene: Scene,
  unknowns: readonly Inline[],
  constraints: readonly Constraint[],
): Block {
  const lines = constraints.map(({ name, coefficients, relation, bound }) => {
    const first = coefficients.findIndex(({ sign }) => sign !== 0);
    const parts = coefficients.flatMap((coefficient, index): Inline[] => {
      if (coefficient.sign === 0)
        return ['', first < 0 && index === unknowns.length - 1 ? '0' : ''];
      if (index === first) return ['', sumOf(scene, [[coefficient, unknowns[index]!]])];
      return [
        coefficient.sign < 0 ? '−' : '+',
        product(scene, coefficient.abs(), unknowns[index]!),
      ];
    });
    return [name, ...parts.slice(1), relation, bound];
  });
  const align = lines[0]!.map((_, index, { length }) =>
    index === 0 || index === length - 1 ? 'left' : 'right',
  );
  return { kind: 'equations', align, lines };
}

/** "x₁ = 1/3, x₂ = 0" */
export function assignments(
  { numerals }: Scene,
  unknowns: readonly Inline[],
  values: readonly Inline[],
): Inline {
  return numerals.series(unknowns.map((unknown, index) => formula(unknown, ' = ', values[index]!)));
}

export function relationOf(left: Rational, right: Rational): string {
  return ['<', '=', '>'][left.compare(right) + 1]!;
}

export function displayed(...lines: Inline[]): Block {
  return { kind: 'equations', align: ['left'], lines: lines.map((line) => [line]) };
}

/** In a constant-sum game a reader sees the row player's numbers, so the steps use those. */
export function inRowTerms({ analysis }: Scene, player: number, payoff: Rational): Rational {
  const total = analysis.constantSum();
  return total && player === 1 ? total.minus(payoff) : payoff;
}
