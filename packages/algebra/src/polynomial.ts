import { Rational } from '@payoffwiki/solver';
import { limited, limitProduct, raise } from './limits.ts';
import { combine, compareMonomials, powerOf, totalDegree, type Monomial } from './monomial.ts';

export interface Term {
  readonly coefficient: Rational;
  readonly powers: Monomial;
}

/** A polynomial in any number of letters. Work that is too large throws `OutOfBudget`. */
export class Polynomial {
  static readonly ZERO: Polynomial = new Polynomial([]);
  static readonly ONE: Polynomial = Polynomial.constant(Rational.ONE);

  /** Highest degree first. No coefficient is zero, and no two terms have the same powers. */
  readonly terms: readonly Term[];

  private constructor(terms: readonly Term[]) {
    this.terms = terms;
  }

  static constant(coefficient: Rational): Polynomial {
    return new Polynomial(coefficient.sign === 0 ? [] : [{ coefficient, powers: [] }]);
  }

  static letter(name: string): Polynomial {
    return new Polynomial([{ coefficient: Rational.ONE, powers: [[name, 1]] }]);
  }

  /** The sum of the terms. */
  static of(terms: readonly Term[]): Polynomial {
    const merged: Term[] = [];
    for (const term of terms.toSorted((a, b) => compareMonomials(a.powers, b.powers))) {
      const last = merged.at(-1);
      const isLike = last && compareMonomials(last.powers, term.powers) === 0;
      const sum = isLike ? merged.pop()!.coefficient.plus(term.coefficient) : term.coefficient;
      if (sum.sign !== 0) merged.push({ coefficient: limited(sum), powers: term.powers });
    }
    return new Polynomial(merged);
  }

  get isZero(): boolean {
    return this.terms.length === 0;
  }

  /** Its value, if it has no letters. */
  get constant(): Rational | undefined {
    const [first] = this.terms;
    if (!first) return Rational.ZERO;
    return first.powers.length === 0 ? first.coefficient : undefined;
  }

  get letters(): string[] {
    return [...new Set(this.terms.flatMap(({ powers }) => powers.map(([name]) => name)))].sort();
  }

  /** In one letter, or in all together. A constant, zero too, has degree 0. */
  degree(letter?: string): number {
    if (letter === undefined) return totalDegree(this.terms[0]?.powers ?? []);
    return this.terms.reduce((most, { powers }) => Math.max(most, powerOf(powers, letter)), 0);
  }

  /** What multiplies each power of the letter, lowest power first. */
  coefficients(letter: string): Polynomial[] {
    const groups = Array.from({ length: this.degree(letter) + 1 }, (): Term[] => []);
    for (const { coefficient, powers } of this.terms) {
      const others = powers.filter(([name]) => name !== letter);
      groups[powerOf(powers, letter)]!.push({ coefficient, powers: others });
    }
    return groups.map((terms) => Polynomial.of(terms));
  }

  plus(other: Polynomial): Polynomial {
    return Polynomial.of([...this.terms, ...other.terms]);
  }

  minus(other: Polynomial): Polynomial {
    return this.plus(other.negated());
  }

  negated(): Polynomial {
    return this.scaled(Rational.ONE.negated());
  }

  scaled(factor: Rational): Polynomial {
    if (factor.sign === 0) return Polynomial.ZERO;
    return new Polynomial(
      this.terms.map((term) => ({ ...term, coefficient: term.coefficient.times(factor) })),
    );
  }

  times(other: Polynomial): Polynomial {
    limitProduct(this.terms.length * other.terms.length, this.degree() + other.degree());
    return Polynomial.of(
      this.terms.flatMap((left) =>
        other.terms.map((right) => ({
          coefficient: left.coefficient.times(right.coefficient),
          powers: combine(left.powers, right.powers),
        })),
      ),
    );
  }

  /** The exponent is a whole number, and not negative. */
  power(exponent: number): Polynomial {
    if (this.constant) return Polynomial.constant(raise(this.constant, exponent));
    limitProduct(0, this.degree() * exponent);
    let product = Polynomial.ONE;
    for (let done = 0; done < exponent; done++) product = product.times(this);
    return product;
  }

  derivative(letter: string): Polynomial {
    const varying = this.terms.filter(({ powers }) => powerOf(powers, letter) > 0);
    return Polynomial.of(
      varying.map(({ coefficient, powers }) => ({
        coefficient: coefficient.times(Rational.of(powerOf(powers, letter))),
        powers: combine(powers, [[letter, 1]], -1),
      })),
    );
  }

  /** Undefined if the division leaves a remainder. */
  dividedExactly(divisor: Polynomial): Polynomial | undefined {
    if (divisor.constant) return this.scaled(Rational.ONE.dividedBy(divisor.constant));
    const lead = divisor.terms[0]!;
    const quotient: Term[] = [];
    for (let rest = new Polynomial(this.terms); !rest.isZero;) {
      const top = rest.terms[0]!;
      const powers = combine(top.powers, lead.powers, -1);
      if (powers.some(([, power]) => power < 0)) return undefined;
      const term = { coefficient: top.coefficient.dividedBy(lead.coefficient), powers };
      quotient.push(term);
      limitProduct(quotient.length * divisor.terms.length, 0);
      rest = rest.minus(divisor.times(new Polynomial([term])));
    }
    return new Polynomial(quotient);
  }

  /** The greatest common divisor, with 1 as its first coefficient. */
  gcd(other: Polynomial): Polynomial {
    if (this.isZero || other.isZero) return monic(this.plus(other));
    if (this.constant || other.constant) return Polynomial.ONE;
    // Euclid's algorithm in one letter, with the factors that lack that letter taken out first.
    const letter = this.letters[0]!;
    const common = content(this, letter).gcd(content(other, letter));
    let [a, b] = [primitive(this, letter), primitive(other, letter)];
    while (b.degree(letter) > 0) [a, b] = [b, primitive(pseudoRemainder(a, b, letter), letter)];
    return b.isZero ? common.times(a) : common;
  }

  equals(other: Polynomial): boolean {
    return this.minus(other).isZero;
  }

  /** Every letter needs a value. */
  evaluate(values: ReadonlyMap<string, Rational>): Rational {
    const valueOf = (letter: string) => {
      const value = values.get(letter);
      if (!value) throw new RangeError(`No value for ${letter}`);
      return value;
    };
    return Rational.sum(
      this.terms.map(({ coefficient, powers }) =>
        powers.reduce((all, [name, power]) => all.times(raise(valueOf(name), power)), coefficient),
      ),
    );
  }
}

const monic = (polynomial: Polynomial) =>
  polynomial.scaled(Rational.ONE.dividedBy(polynomial.terms[0]?.coefficient ?? Rational.ONE));

const content = (polynomial: Polynomial, letter: string) =>
  polynomial.coefficients(letter).reduce((all, next) => all.gcd(next), Polynomial.ZERO);

const primitive = (polynomial: Polynomial, letter: string) =>
  polynomial.isZero ? polynomial : monic(polynomial.dividedExactly(content(polynomial, letter))!);

/** The remainder in one letter, times whatever keeps the other letters out of denominators. */
function pseudoRemainder(dividend: Polynomial, divisor: Polynomial, letter: string): Polynomial {
  const lead = (polynomial: Polynomial) => polynomial.coefficients(letter).at(-1)!;
  let rest = dividend;
  while (!rest.isZero && rest.degree(letter) >= divisor.degree(letter)) {
    const shift = Polynomial.letter(letter).power(rest.degree(letter) - divisor.degree(letter));
    rest = rest.times(lead(divisor)).minus(divisor.times(lead(rest).times(shift)));
  }
  return rest;
}
