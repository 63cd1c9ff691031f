import { Approximate, Rational, Surd, type Interval, type Real } from '@payoffwiki/solver';
import type { Numeral, Play, Relation, Statement } from './answer.ts';
import { equal, isRational, type Exact } from './exact.ts';
import { canonicalExpression } from './expressions.ts';

const APPROXIMATE_DECIMALS = 4;
const HALF = Rational.of(1, 2);

export function numeralOf(number: Real): Numeral {
  if (isRational(number)) return { value: number };
  if (number instanceof Approximate) {
    const spelling = { form: 'decimal', decimals: APPROXIMATE_DECIMALS } as const;
    return { value: number.toRational(), spelling, unit: tenth(APPROXIMATE_DECIMALS) };
  }
  const { whole, factor, radicand, denominator } = number;
  return { value: number.toRational(), root: { whole, factor, radicand, denominator } };
}

export function exactOf({ value, root }: Numeral): Exact {
  if (!root) return value;
  const { whole, factor, radicand, denominator } = root;
  return Surd.of(Rational.of(whole, denominator), Rational.of(factor, denominator), radicand);
}

export function negate(numeral: Numeral): Numeral {
  if (numeral.expression !== undefined)
    return { ...numeral, expression: canonicalExpression(`-(${numeral.expression})`) };
  return { ...numeral, ...numeralOf(exactOf(numeral).negated()) };
}

export function negated(statement: Statement): Statement {
  return mapNumerals(statement, negate);
}

/** It has a `unit` only if rounding changed it. */
export function round(numeral: Numeral, form: 'decimal' | 'percent', decimals: number): Numeral {
  const places = form === 'percent' ? decimals + 2 : decimals;
  const exact = exactOf(numeral);
  const value = Rational.parse(exact.toFixed(places));
  const changed = numeral.unit !== undefined || !equal(exact, value);
  return { value, spelling: { form, decimals }, unit: changed ? tenth(places) : undefined };
}

function tenth(power: number): Rational {
  return Rational.of(1n, 10n ** BigInt(power));
}

/** Takes the slack from every number that the relation wants exact, so that judges need not know it. */
export function withSlack(
  written: Statement,
  relation: Relation,
  probabilities: boolean,
): Statement {
  return mapNumerals(written, (numeral) => {
    const certain = numeral.value.sign === 0 || numeral.value.equals(Rational.ONE);
    const exact = (relation !== '≈' && !continues(numeral)) || (probabilities && certain);
    return exact ? { ...numeral, unit: undefined } : numeral;
  });
}

/** Dots follow its digits, as in `2.857…`, so they may have been cut off instead of rounded. */
export function continues({ spelling }: Numeral): boolean {
  return spelling?.form !== 'fraction' && spelling?.continues === true;
}

export function hasDots(statement: Statement): boolean {
  return numeralsIn(statement).some(continues);
}

/** `0.4…` must not stand for 0.5, but the solver's intervals include their ends. */
const ALMOST_ONE = Rational.ONE.minus(tenth(30));

/** The numbers that a rational numeral may stand for. */
export function intervalOf(numeral: Numeral): Interval {
  const { value, unit = Rational.ZERO } = numeral;
  // Cutting digits off brings a number nearer to zero, so it may have been further from it.
  const reach = (side: number) =>
    unit.times(continues(numeral) && value.sign === side ? ALMOST_ONE : HALF);
  return { low: value.minus(reach(-1)), high: value.plus(reach(1)) };
}

/** Whether some number is one that both stand for. */
export function mayBeEqual(a: Numeral, b: Numeral): boolean {
  if (!a.unit) return standsFor(b, exactOf(a));
  if (!b.unit) return standsFor(a, exactOf(b));
  const [first, second] = [intervalOf(a), intervalOf(b)];
  return first.low.compare(second.high) <= 0 && second.low.compare(first.high) <= 0;
}

export function standsFor(numeral: Numeral, number: Exact): boolean {
  if (!numeral.unit) return equal(exactOf(numeral), number);
  const { low, high } = intervalOf(numeral);
  return number.compare(low) >= 0 && number.compare(high) <= 0;
}

export function isRounded(numerals: readonly Numeral[]): boolean {
  return numerals.some(({ unit }) => unit !== undefined);
}

export function mixOf(play: Play, moveCount: number): readonly Numeral[] {
  if ('mix' in play) return play.mix;
  return Array.from({ length: moveCount }, (_, move) => ({
    value: move === play.move ? Rational.ONE : Rational.ZERO,
  }));
}

export function numeralsIn(statement: Statement): readonly Numeral[] {
  if (statement.kind === 'number') return [statement.number];
  if (statement.kind === 'numbers') return statement.numbers;
  if (statement.kind !== 'profile') return [];
  const parts = [...statement.plays, ...(statement.beliefs ?? [])];
  return parts.flatMap((part) => ('mix' in part ? part.mix : []));
}

export function mapNumerals(
  statement: Statement,
  change: (numeral: Numeral) => Numeral,
): Statement {
  if (statement.kind === 'number') return { ...statement, number: change(statement.number) };
  if (statement.kind === 'numbers') return { ...statement, numbers: statement.numbers.map(change) };
  if (statement.kind !== 'profile') return statement;
  const plays = statement.plays.map((play) =>
    'mix' in play ? { mix: play.mix.map(change) } : play,
  );
  const beliefs = statement.beliefs?.map(({ set, mix }) => ({ set, mix: mix.map(change) }));
  return { ...statement, plays, ...(beliefs && { beliefs }) };
}
