import { Rational, Surd } from '@payoffwiki/solver';
import { CannotJudge } from './cannot-judge.ts';

/** A fraction, or a fraction plus a multiple of one square root. */
export type Exact = Rational | Surd;

export function isRational(number: unknown): number is Rational {
  return number instanceof Rational;
}

export function plus(x: Exact, y: Exact): Exact {
  if (isRational(x) && isRational(y)) return x.plus(y);
  const [[a, b], [c, d], radicand] = overOneRoot(x, y);
  return Surd.of(a.plus(c), b.plus(d), radicand);
}

export function times(x: Exact, y: Exact): Exact {
  if (isRational(x) && isRational(y)) return x.times(y);
  const [[a, b], [c, d], radicand] = overOneRoot(x, y);
  const whole = a.times(c).plus(b.times(d).times(Rational.of(radicand)));
  return Surd.of(whole, a.times(d).plus(b.times(c)), radicand);
}

export function reciprocal(x: Exact): Exact {
  if (isRational(x)) return Rational.ONE.dividedBy(x);
  const norm = x.whole ** 2n - x.factor ** 2n * x.radicand;
  const whole = Rational.of(x.whole * x.denominator, norm);
  return Surd.of(whole, Rational.of(-x.factor * x.denominator, norm), x.radicand);
}

export function sum(terms: readonly Exact[]): Exact {
  return terms.reduce(plus, Rational.ZERO);
}

export function compare(x: Exact, y: Exact): number {
  if (isRational(y)) return x.compare(y);
  if (isRational(x) || isRational(rootOf(x.radicand * y.radicand)))
    return plus(x, y.negated()).compare(Rational.ZERO);
  // Numbers with unrelated roots are never equal, so enough digits tell them apart.
  for (let digits = 20; ; digits *= 2) {
    const order = Rational.parse(x.toFixed(digits)).compare(Rational.parse(y.toFixed(digits)));
    if (order !== 0) return order;
  }
}

export function equal(x: Exact, y: Exact): boolean {
  if (isRational(x) || isRational(y)) return isRational(x) && isRational(y) && x.equals(y);
  return isRational(rootOf(x.radicand * y.radicand)) && compare(x, y) === 0;
}

export function rootOf(radicand: bigint): Exact {
  return radicand === 0n ? Rational.ZERO : Surd.of(Rational.ZERO, Rational.ONE, radicand);
}

type Parts = readonly [whole: Rational, factor: Rational];

function overOneRoot(x: Exact, y: Exact): [Parts, Parts, bigint] {
  const radicand = [x, y].find((number) => number instanceof Surd)!.radicand;
  return [partsOf(x, radicand), partsOf(y, radicand), radicand];
}

function partsOf(x: Exact, radicand: bigint): Parts {
  if (isRational(x)) return [x, Rational.ZERO];
  // √r = (√(r·d) / d) √d
  const root = x.radicand === radicand ? Rational.of(radicand) : rootOf(x.radicand * radicand);
  if (!isRational(root)) {
    const values = { first: String(radicand), second: String(x.radicand) };
    throw new CannotJudge({ key: 'claim.mixedRoots', values });
  }
  const factor = Rational.of(x.factor, x.denominator * radicand).times(root);
  return [Rational.of(x.whole, x.denominator), factor];
}
