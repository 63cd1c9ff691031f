import { Rational } from '@payoffwiki/solver';
import { letterTex } from './letters.ts';
import type { Polynomial, Term } from './polynomial.ts';
import type { Quotient } from './quotient.ts';

type WritePower = (letter: string, power: number) => string;

/** Such as `(a - 1)/(a + 3)`. `readExpression` reads it back. */
export function writeText(quotient: Quotient): string {
  const [top, bottom] = wholeParts(quotient);
  const write = (terms: readonly Term[]) => {
    // Without a sign between them, `e`, `t` and `a` would spell a Greek letter.
    const isRun = ({ powers }: Term) => powers.length < 2 || /^.{2}$/u.test(names(powers));
    return writeSum(terms, textPower, (term) => (isRun(term) ? '' : '*'));
  };
  if (!bottom) return write(top);
  const [{ coefficient, powers }] = bottom as [Term];
  const factors = powers.length + (coefficient.equals(Rational.ONE) ? 0 : 1);
  const over = bottom.length === 1 && factors === 1 ? write(bottom) : `(${write(bottom)})`;
  return `${top.length > 1 ? `(${write(top)})` : write(top)}/${over}`;
}

/** Such as `\frac{a - 1}{a + 3}`. */
export function writeTex(quotient: Quotient): string {
  const [top, bottom] = wholeParts(quotient);
  const write = (terms: readonly Term[]) => writeSum(terms, texPower, () => ' ');
  if (!bottom) return write(top);
  const [, sign, rest] = (top.length === 1 ? /^(-?)(.*)$/ : /^()(.*)$/).exec(write(top))!;
  return `${sign}\\frac{${rest}}{${write(bottom)}}`;
}

const names = (powers: Term['powers']) => powers.map(([name]) => name).join('');
const textPower: WritePower = (letter, power) => {
  const name = letter.replace(/_(?!\d+$)(.{2,})/, '_{$1}');
  return power === 1 ? name : `${name}^${power}`;
};
const texPower: WritePower = (letter, power) =>
  letterTex(letter) + (power === 1 ? '' : `^{${power}}`);

/** The numerator and the denominator with whole coefficients. A denominator of 1 is left out. */
function wholeParts({ numerator, denominator }: Quotient): [Term[], Term[]?] {
  let scale = Rational.ONE;
  for (const { coefficient } of [...numerator.terms, ...denominator.terms])
    scale = scale.times(Rational.of(coefficient.times(scale).denominator));
  // People write δ/(1 - δ), and not -δ/(δ - 1).
  const isMixed = denominator.terms.some(isNegative);
  const last = numerator.terms.at(-1);
  if (isMixed && last && isNegative(last)) scale = scale.negated();
  const bottom = denominator.scaled(scale);
  const top = positiveFirst(numerator.scaled(scale));
  return bottom.constant?.equals(Rational.ONE) ? [top] : [top, positiveFirst(bottom)];
}

const isNegative = ({ coefficient }: Term) => coefficient.sign < 0;

/** `1 - p` reads better than `-p + 1`. */
function positiveFirst({ terms }: Polynomial): Term[] {
  const [first, last] = [terms[0], terms.at(-1)];
  return first && last && isNegative(first) && !isNegative(last) ? terms.toReversed() : [...terms];
}

function writeSum(terms: readonly Term[], power: WritePower, glue: (term: Term) => string): string {
  const written = terms.map((term, index) => {
    const size = term.coefficient.abs();
    const letters = term.powers.map(([name, n]) => power(name, n)).join(glue(term));
    const [plus, minus] = index === 0 ? ['', '-'] : [' + ', ' - '];
    const number = letters && size.equals(Rational.ONE) ? '' : size.toString();
    return (isNegative(term) ? minus : plus) + number + letters;
  });
  return written.join('') || '0';
}
