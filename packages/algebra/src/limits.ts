import { OutOfBudget, Rational } from '@payoffwiki/solver';

const MOST_TERM_PAIRS = 20_000;
const MOST_DEGREE = 200;
const MOST_BITS = 8192;
const TOO_LONG = 1n << BigInt(MOST_BITS);

/** Refuses a multiplication of polynomials that would be slow, before it starts. */
export function limitProduct(termPairs: number, degree: number): void {
  if (termPairs > MOST_TERM_PAIRS) throw new OutOfBudget(MOST_TERM_PAIRS);
  if (degree > MOST_DEGREE) throw new OutOfBudget(MOST_DEGREE);
}

/** Gives the number back, unless it has thousands of digits. */
export function limited(number: Rational): Rational {
  const { numerator, denominator } = number.abs();
  if (numerator > TOO_LONG || denominator > TOO_LONG) throw new OutOfBudget(MOST_BITS);
  return number;
}

/** A whole power of a number. The exponent may be negative. */
export function raise(base: Rational, exponent: number): Rational {
  const { numerator, denominator } = base.abs();
  const bits = (numerator > denominator ? numerator : denominator).toString(2).length - 1;
  if (bits * Math.abs(exponent) > MOST_BITS) throw new OutOfBudget(MOST_BITS);
  const times = BigInt(Math.abs(exponent));
  const [top, bottom] = [base.numerator ** times, denominator ** times];
  return exponent < 0 ? Rational.of(bottom, top) : Rational.of(top, bottom);
}
