import { Rational } from '@payoffwiki/solver';
import { Polynomial } from '../polynomial.ts';
import { Quotient } from '../quotient.ts';

/** Common divisors of longer polynomials are slow to find, and are seldom there. */
const MOST_TERMS_TO_SEARCH = 12;

/**
 * The factors that are easy to find, each with 1 as its first coefficient: those among `likely`,
 * those that lack a letter, and those that repeat. Their product is the polynomial up to a constant.
 */
export function factorsOf(polynomial: Polynomial, likely: readonly Polynomial[]): Polynomial[] {
  if (polynomial.constant) return [];
  for (const factor of polynomial.degree() > 1 ? candidates(polynomial, likely) : []) {
    const isProper = !factor.constant && factor.degree() < polynomial.degree();
    const rest = isProper && polynomial.dividedExactly(factor);
    if (rest) return [...factorsOf(factor, likely), ...factorsOf(rest, likely)];
  }
  return [polynomial.scaled(Rational.ONE.dividedBy(polynomial.terms[0]!.coefficient))];
}

function* candidates(polynomial: Polynomial, likely: readonly Polynomial[]): Generator<Polynomial> {
  yield* likely;
  if (polynomial.terms.length > MOST_TERMS_TO_SEARCH) return;
  for (const letter of polynomial.letters) {
    const coefficients = polynomial.coefficients(letter);
    yield coefficients.reduce((shared, next) => shared.gcd(next), Polynomial.ZERO);
    if (coefficients.length > 2) yield polynomial.gcd(polynomial.derivative(letter));
  }
}

export function replaced(polynomial: Polynomial, letter: string, by: Polynomial): Polynomial {
  if (polynomial.degree(letter) === 0) return polynomial;
  return Quotient.of(polynomial).substitute(new Map([[letter, Quotient.of(by)]]))!.numerator;
}

/** A letter that `polynomial = 0` gives as a polynomial in the others. */
export function solved(polynomial: Polynomial): [string, Polynomial] | undefined {
  for (const letter of polynomial.letters) {
    const [rest, slope, higher] = polynomial.coefficients(letter);
    if (!higher && slope!.constant) return [letter, rest!.dividedExactly(slope!.negated())!];
  }
  return undefined;
}
