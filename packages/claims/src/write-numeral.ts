import { writeNumber } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import type { Numeral } from './answer.ts';
import type { Notation } from './context.ts';
import { continues, exactOf } from './numerals.ts';

export function writeNumeral(numeral: Numeral, { decimal }: Notation): string {
  const { value, spelling, root } = numeral;
  if (numeral.expression !== undefined)
    return decimal === 'comma' ? numeral.expression.replaceAll('.', ',') : numeral.expression;
  if (root) return exactOf(numeral).toString();
  if (spelling?.form === 'fraction' && spelling.mixed) {
    const whole = value.numerator / value.denominator;
    return `${whole} ${writeNumber(value.minus(Rational.of(whole)).abs(), spelling)}`;
  }
  const text = writeNumber(value, spelling, decimal);
  return continues(numeral) ? text.replace(/%?$/, '…$&') : text;
}

export function writeMix(mix: readonly Numeral[], notation: Notation): string {
  const separator = notation.decimal === 'comma' ? '; ' : ', ';
  return mix.map((numeral) => writeNumeral(numeral, notation)).join(separator);
}
