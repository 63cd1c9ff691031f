import type { Rational } from '@payoffwiki/solver';
import { Polynomial } from './polynomial.ts';

/** One polynomial over another, always cancelled, so that equal functions have equal parts. */
export class Quotient {
  static readonly ZERO: Quotient = new Quotient(Polynomial.ZERO, Polynomial.ONE);
  static readonly ONE: Quotient = new Quotient(Polynomial.ONE, Polynomial.ONE);

  readonly numerator: Polynomial;
  /** Its first coefficient is 1. */
  readonly denominator: Polynomial;

  private constructor(numerator: Polynomial, denominator: Polynomial) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  static of(top: Rational | Polynomial, bottom: Polynomial = Polynomial.ONE): Quotient {
    const numerator = top instanceof Polynomial ? top : Polynomial.constant(top);
    if (bottom === Polynomial.ONE) return new Quotient(numerator, bottom);
    if (bottom.isZero) throw new RangeError('Division by zero');
    const common = numerator.gcd(bottom).scaled(bottom.terms[0]!.coefficient);
    const denominator = bottom.dividedExactly(common)!;
    return new Quotient(numerator.dividedExactly(common)!, denominator);
  }

  static letter(name: string): Quotient {
    return Quotient.of(Polynomial.letter(name));
  }

  get isZero(): boolean {
    return this.numerator.isZero;
  }

  /** Its value, if it has no letters. */
  get constant(): Rational | undefined {
    return this.denominator.constant && this.numerator.constant;
  }

  get letters(): string[] {
    return [...new Set([...this.numerator.letters, ...this.denominator.letters])].sort();
  }

  plus({ numerator, denominator }: Quotient): Quotient {
    if (this.denominator === denominator || this.denominator.equals(denominator))
      return Quotient.of(this.numerator.plus(numerator), denominator);
    const top = this.numerator.times(denominator).plus(numerator.times(this.denominator));
    return Quotient.of(top, this.denominator.times(denominator));
  }

  minus(other: Quotient): Quotient {
    return this.plus(other.negated());
  }

  negated(): Quotient {
    return new Quotient(this.numerator.negated(), this.denominator);
  }

  times({ numerator, denominator }: Quotient): Quotient {
    const top = this.numerator.times(numerator);
    if (this.denominator.constant && denominator.constant) return Quotient.of(top);
    return Quotient.of(top, this.denominator.times(denominator));
  }

  dividedBy({ numerator, denominator }: Quotient): Quotient {
    return Quotient.of(this.numerator.times(denominator), this.denominator.times(numerator));
  }

  /** The exponent is a whole number, and may be negative. */
  power(exponent: number): Quotient {
    if (exponent < 0) return Quotient.ONE.dividedBy(this).power(-exponent);
    return new Quotient(this.numerator.power(exponent), this.denominator.power(exponent));
  }

  equals(other: Quotient): boolean {
    return this.numerator.equals(other.numerator) && this.denominator.equals(other.denominator);
  }

  /** Every letter needs a value. Undefined where the denominator is zero. */
  evaluate(values: ReadonlyMap<string, Rational>): Rational | undefined {
    const bottom = this.denominator.evaluate(values);
    return bottom.sign === 0 ? undefined : this.numerator.evaluate(values).dividedBy(bottom);
  }

  /** Replaces some letters, all at once. Undefined if the denominator becomes zero. */
  substitute(values: ReadonlyMap<string, Quotient>): Quotient | undefined {
    const bottom = substituteIn(this.denominator, values);
    return bottom.isZero ? undefined : substituteIn(this.numerator, values).dividedBy(bottom);
  }
}

function substituteIn({ terms }: Polynomial, values: ReadonlyMap<string, Quotient>): Quotient {
  let sum = Quotient.ZERO;
  for (const { coefficient, powers } of terms) {
    const factors = powers.map(([name, n]) => (values.get(name) ?? Quotient.letter(name)).power(n));
    sum = sum.plus(factors.reduce((all, next) => all.times(next), Quotient.of(coefficient)));
  }
  return sum;
}
