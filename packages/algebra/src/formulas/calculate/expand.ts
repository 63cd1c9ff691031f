import { Rational } from '@payoffwiki/solver';
import { Polynomial } from '../../polynomial.ts';
import { giveUp, lettersOf, type Expression } from '../read/expression.ts';
import { evaluate } from './evaluate.ts';
import { exactValue } from './interval.ts';
import { scalar } from './matrix.ts';

/** Not cancelled, which is quick, and keeps every value at which the expression divides by zero. */
export interface Fraction {
  readonly top: Polynomial;
  readonly bottom: Polynomial;
}

const MOST_TERMS = 140;
const HIGHEST_POWER = 40n;

const closed = (expression: Expression) => exactValue(scalar(evaluate(expression))) ?? giveUp();

function fraction(top: Polynomial, bottom: Polynomial = Polynomial.ONE): Fraction {
  const isLarge = top.terms.length > MOST_TERMS || bottom.terms.length > MOST_TERMS;
  return isLarge || bottom.isZero ? giveUp() : { top, bottom };
}

/** Multiplies out. Gives up on roots of letters, matrices and the like. */
export function expand(expression: Expression): Fraction {
  if (expression.kind === 'letter') return fraction(Polynomial.letter(expression.name));
  if (expression.kind === 'number' || lettersOf(expression).length === 0)
    return fraction(Polynomial.constant(closed(expression)));
  const { kind, of } = expression;
  const a = expand(of[0]!);
  if (kind === 'negative') return fraction(a.top.negated(), a.bottom);
  if (kind === 'percent') return fraction(a.top.scaled(Rational.of(1, 100)), a.bottom);
  if (kind === 'power') {
    const exponent = closed(of[1]!);
    const { numerator, denominator } = exponent.abs();
    if (denominator !== 1n || numerator > HIGHEST_POWER) giveUp();
    const [top, bottom] = exponent.sign < 0 ? [a.bottom, a.top] : [a.top, a.bottom];
    return fraction(top.power(Number(numerator)), bottom.power(Number(numerator)));
  }
  const b = expand(of[1] ?? giveUp());
  if (kind === 'times' || kind === 'cross')
    return fraction(a.top.times(b.top), a.bottom.times(b.bottom));
  if (kind === 'over') return fraction(a.top.times(b.bottom), a.bottom.times(b.top));
  if (kind !== 'plus' && kind !== 'minus') giveUp();
  if (a.bottom.equals(b.bottom)) return fraction(a.top[kind](b.top), a.bottom);
  return fraction(a.top.times(b.bottom)[kind](b.top.times(a.bottom)), a.bottom.times(b.bottom));
}

export const difference = (left: Expression, right: Expression): Fraction =>
  expand({ kind: 'minus', of: [left, right] });
