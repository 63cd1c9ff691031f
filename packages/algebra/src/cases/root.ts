import { Rational, Surd } from '@payoffwiki/solver';
import {
  derivative,
  divide,
  floor,
  magnitude,
  remainders,
  signAt,
  simplestBetween,
  type Coefficients,
  type Sign,
} from './univariate.ts';

const HALF = Rational.of(1, 2);

/** A real number, exactly: the only root of a polynomial between two fractions. */
export class Root {
  /** It has no repeated root. */
  readonly polynomial: Coefficients;
  /** They are equal if the number is rational. They close in as comparisons need. */
  low: Rational;
  high: Rational;

  constructor(polynomial: Coefficients, low: Rational, high: Rational) {
    this.polynomial = polynomial;
    this.low = low;
    this.high = high;
  }

  static of(value: Rational): Root {
    return new Root([-value.numerator, value.denominator], value, value);
  }

  get rational(): Rational | undefined {
    return this.low === this.high ? this.low : undefined;
  }

  /** Unless the two are equal, their intervals do not meet afterwards. */
  compare(other: Root): Sign {
    if (this === other) return 0;
    for (let round = 0; ; round++) {
      if (this.high.compare(other.low) < 0) return -1;
      if (this.low.compare(other.high) > 0) return 1;
      if (round === 0 && this.#equals(other)) return 0;
      this.#halve();
      other.#halve();
    }
  }

  /** A fraction that is less than `1 / scale` away. */
  closeTo(scale: bigint): Rational {
    const width = Rational.of(1n, scale);
    while (this.high.minus(this.low).compare(width) >= 0) this.#halve();
    return this.low;
  }

  /** As a fraction or with one square root, if it can be written so. */
  closedForm(): Rational | Surd | undefined {
    if (this.rational) return this.rational;
    const lead = magnitude(this.polynomial.at(-1)!);
    const scale = 16n * lead * boundOf(this.polynomial);
    const nearestWhole = (value: Rational) => floor(value.times(Rational.of(lead)).plus(HALF));
    for (const other of rootsOf(this.polynomial)) {
      if (other.rational || this.compare(other) === 0) continue;
      // If the two are the roots of one quadratic, these are its coefficients.
      const [x, y] = [this.closeTo(scale), other.closeTo(scale)];
      const [sum, product] = [nearestWhole(x.plus(y)), nearestWhole(x.times(y))];
      const quadratic = [product, -sum, lead];
      if (divide(this.polynomial, quadratic)[1].length > 0 || !this.#isRootOf(quadratic)) continue;
      const middle = Rational.of(sum, 2n * lead);
      const reach = Rational.of(this.compare(Root.of(middle)), 2n * lead);
      return Surd.of(middle, reach, sum * sum - 4n * lead * product);
    }
    return undefined;
  }

  /** For a factor of its polynomial. */
  #isRootOf(factor: Coefficients): boolean {
    return signAt(factor, this.low) * signAt(factor, this.high) <= 0;
  }

  /** For a number whose interval meets this one's. */
  #equals(other: Root): boolean {
    if (this.rational || other.rational) return Boolean(this.rational && other.rational);
    const shared = remainders(this.polynomial, other.polynomial).at(-1)!;
    const low = this.low.compare(other.low) > 0 ? this.low : other.low;
    const high = this.high.compare(other.high) < 0 ? this.high : other.high;
    return signAt(shared, low) * signAt(shared, high) < 0;
  }

  #halve(): void {
    if (this.rational) return;
    const middle = this.low.plus(this.high).times(HALF);
    const sign = signAt(this.polynomial, middle);
    if (sign === 0) this.low = this.high = middle;
    else if (sign === signAt(this.polynomial, this.high)) this.high = middle;
    else this.low = middle;
  }
}

/** Cauchy's bound: every root is nearer to zero. */
function boundOf(polynomial: Coefficients): bigint {
  const largest = polynomial.map(magnitude).reduce((a, b) => (a > b ? a : b));
  return largest / magnitude(polynomial.at(-1)!) + 2n;
}

/** The real roots in rising order, isolated by Sturm's theorem. */
export function rootsOf(polynomial: Coefficients): Root[] {
  if (polynomial.length < 2) return [];
  if (polynomial.length === 2) return [Root.of(Rational.of(-polynomial[0]!, polynomial[1]))];
  const sturm = remainders(polynomial, derivative(polynomial));
  if (sturm.at(-1)!.length > 1) return rootsOf(divide(polynomial, sturm.at(-1)!)[0]);
  const changes = (at: Rational) =>
    sturm
      .map((each) => signAt(each, at))
      .filter((sign) => sign !== 0)
      .filter((sign, index, signs) => index > 0 && sign !== signs[index - 1]).length;
  const roots: Root[] = [];
  const bound = Rational.of(boundOf(polynomial));
  const pending = [[bound.negated(), bound] as const];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [low, high] = next;
    const count = changes(low) - changes(high);
    if (count === 1) roots.push(settled(new Root(polynomial, low, high)));
    if (count < 2) continue;
    let middle = low.plus(high).times(HALF);
    while (signAt(polynomial, middle) === 0) middle = middle.plus(high).times(HALF);
    pending.push([middle, high], [low, middle]);
  }
  return roots;
}

/** A rational root is a multiple of one over the leading coefficient, so one test finds it. */
function settled(root: Root): Root {
  const lead = magnitude(root.polynomial.at(-1)!);
  root.closeTo(lead);
  const candidate = Rational.of(floor(root.high.times(Rational.of(lead))), lead);
  const isRoot = candidate.compare(root.low) >= 0 && signAt(root.polynomial, candidate) === 0;
  return isRoot ? Root.of(candidate) : root;
}

/** A simple fraction strictly between two different numbers. */
export function between(low: Root | undefined, high: Root | undefined): Rational {
  for (;;) {
    const value = simplestBetween(low?.low, high?.high);
    const root = Root.of(value);
    if ((!low || low.compare(root) < 0) && (!high || high.compare(root) > 0)) return value;
  }
}
