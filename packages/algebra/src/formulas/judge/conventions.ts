import { Rational } from '@payoffwiki/solver';
import { evaluate } from '../calculate/evaluate.ts';
import { exactly, exactValue, type Interval } from '../calculate/interval.ts';
import { scalar } from '../calculate/matrix.ts';
import { attempt, giveUp, partsOf, type Expression } from '../read/expression.ts';
import type { Link, Side, Statement } from '../read/statements.ts';
import { allTokens, shapeOf, spell, type Decimal } from '../read/token.ts';

/** Pairs of sides that look like arithmetic and are not. `shapeOf` explains the patterns. */
const NOT_ARITHMETIC: readonly (readonly [RegExp, RegExp])[] = [
  // Numbered equations, or permutations: (1) + (2) = (3).
  [/^(?:[-+n]*\(n\))+$/, /^(?:\(n\))+$/],
  // The Legendre symbol.
  [/^(?:\(f\))+$/, /^(?:-?n|-?(?:\(f\))+)$/],
  // The shapes of matrices: (2 × 3)(3 × 4) = 2 × 4.
  [/^(?:\(n×n\)[×·]?){2,}$/, /^\(?n×n\)?$/],
  // Greatest common divisors, or points of a projective space: (12, 18) = (6, 12).
  [/^\((?:-?n,)+-?n\)$/, /^\((?:-?n,)+-?n\)$/],
  // A percentage that is added to a price.
  [/^[nd][-+][nd]%$/, /^[nd]$/],
];

export function isOtherNotation({ left, right }: Link): boolean {
  const [a, b] = [shapeOf(left), shapeOf(right)];
  const isLegendre = !a.startsWith('(f)') || b !== 'n' || /^[01]$/.test(spell(right));
  const isRowOperation = a === 'm' && b === 'm' && [...left, ...right].every(hasOnlyNumbers);
  // A constant of integration takes in other constants.
  const hasConstant = spell(right).endsWith('+C');
  // A price index names its base year: 2015 = 100.
  const isBaseYear = /^(?:19|20)\d\d(?:-\d+)?=100$/.test(`${spell(left)}=${spell(right)}`);
  return (
    isBaseYear ||
    isRowOperation ||
    hasConstant ||
    (isLegendre && NOT_ARITHMETIC.some(([x, y]) => x.test(a) && y.test(b)))
  );
}

const hasOnlyNumbers = ({ parts = [], text }: Link['left'][number]) =>
  text !== '|' && parts.every((part) => /^-?n$/.test(shapeOf(part)));

/** A proof by contradiction ends with `0 = 1` or `2 < 2`, or with any two numbers after an arrow. */
export function isContradiction({ links, after }: Statement): boolean {
  const sides = links.length === 1 ? [links[0]!.left, links[0]!.right] : [];
  if (sides.length === 0 || !sides.every((side) => /^-?n$/.test(shapeOf(side)))) return false;
  const [a, b] = sides.map((side) => Math.abs(Number(spell(side)))) as [number, number];
  return after !== 'line' && after !== 'comma' ? true : a * b <= 2 || a === b;
}

/** `2 > 3 > 1` ranks three things that are numbered from 1. */
export function isRanking({ links }: Statement): boolean {
  if (links.length < 2 || links.some(({ relation }) => relation !== '>')) return false;
  const sides = [links[0]!.left, ...links.map(({ right }) => right)];
  // The voter's name may come first, with a colon.
  const items = sides.map((side) => spell(side).split(':').at(-1));
  return items.every((_, at) => items.includes(String(at + 1)));
}

/** `1 + 1` is 10 in binary, 0 modulo 2, and 1 in logic. */
export function holdsForBits(link: Link, left: Expression, right: Expression): boolean {
  const numbers = allTokens([...link.left, ...link.right]).filter(({ decimal }) => decimal);
  if (link.relation !== '=') return false;
  const valueOf = (side: Expression, meaning?: typeof inBinary) =>
    attempt(() => exactValue(scalar(evaluate(side, { meaning }))));
  const [a, b] = [valueOf(left, inBinary), valueOf(right, inBinary)];
  const isConversion = (bits: Rational | undefined, side: Side, other: Expression) =>
    bits && shapeOf(side) === 'n' && spell(side).length > 2 && valueOf(other)?.equals(bits);
  if (isConversion(a, link.left, right) || isConversion(b, link.right, left)) return true;
  if (!a || !b) return false;
  if (a.equals(b)) return true;
  const isLogic = [left, right]
    .flatMap(partsOf)
    .every(({ kind }) => /number|plus|times|cross/.test(kind));
  if (!isLogic || left.kind === 'number' || numbers.some(({ text }) => text.length > 1))
    return false;
  return a.sign === b.sign || (a.numerator - b.numerator) % 2n === 0n;
}

function inBinary({ value, places }: Decimal): Interval {
  const digits = value.toFixed(places).replace('.', '');
  return /[2-9]/.test(digits)
    ? giveUp()
    : exactly(Rational.of(BigInt(`0b${digits}`), 2n ** BigInt(places)));
}
