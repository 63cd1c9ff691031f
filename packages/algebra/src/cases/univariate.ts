import { Rational } from '@payoffwiki/solver';

/** A polynomial in one letter, constant first. The last coefficient is not zero. */
export type Coefficients = readonly bigint[];

export type Sign = -1 | 0 | 1;

export function signAt(coefficients: Coefficients, { numerator, denominator }: Rational): Sign {
  let [total, power] = [0n, 1n];
  for (let degree = coefficients.length - 1; degree >= 0; degree--) {
    total = total * numerator + coefficients[degree]! * power;
    power *= denominator;
  }
  return total < 0n ? -1 : total > 0n ? 1 : 0;
}

export function magnitude(whole: bigint): bigint {
  return whole < 0n ? -whole : whole;
}

/** Divided by the positive factor that all its coefficients share. */
function primitive(coefficients: Coefficients): Coefficients {
  let shared = 0n;
  for (const coefficient of coefficients) {
    for (let rest = magnitude(coefficient); rest !== 0n;) [shared, rest] = [rest, shared % rest];
  }
  const length = coefficients.findLastIndex((coefficient) => coefficient !== 0n) + 1;
  return coefficients.slice(0, length).map((coefficient) => coefficient / shared);
}

/** The quotient and the remainder, each up to a positive factor. */
export function divide(top: Coefficients, bottom: Coefficients): [Coefficients, Coefficients] {
  const lead = bottom.at(-1)!;
  const scale = magnitude(lead) ** BigInt(Math.max(0, top.length - bottom.length + 1));
  const rest = top.map((coefficient) => coefficient * scale);
  const quotient: bigint[] = [];
  for (let shift = top.length - bottom.length; shift >= 0; shift--) {
    const factor = rest[shift + bottom.length - 1]! / lead;
    for (const [degree, coefficient] of bottom.entries())
      rest[shift + degree]! -= factor * coefficient;
    quotient.unshift(factor);
  }
  return [primitive(quotient), primitive(rest)];
}

/** Euclid's algorithm, with the signs of Sturm's sequence. The last one is the common factor. */
export function remainders(first: Coefficients, second: Coefficients): Coefficients[] {
  const sequence = [first];
  for (let next = second; next.length > 0;) {
    sequence.push(next);
    next = divide(sequence.at(-2)!, next)[1].map((coefficient) => -coefficient);
  }
  return sequence;
}

export function derivative(coefficients: Coefficients): Coefficients {
  return coefficients.slice(1).map((coefficient, degree) => coefficient * BigInt(degree + 1));
}

export function floor({ numerator, denominator }: Rational): bigint {
  return numerator / denominator - (numerator % denominator < 0n ? 1n : 0n);
}

/** The simplest fraction strictly between two. A missing end is infinitely far. */
export function simplestBetween(low: Rational | undefined, high: Rational | undefined): Rational {
  if (!low || low.sign < 0) {
    if (!high || high.sign > 0) return Rational.ZERO;
    return simplestBetween(high.negated(), low?.negated()).negated();
  }
  const whole = Rational.of(floor(low));
  const next = whole.plus(Rational.ONE);
  if (!high || next.compare(high) < 0) return next;
  const inverse = (end: Rational) =>
    end.equals(whole) ? undefined : Rational.ONE.dividedBy(end.minus(whole));
  return whole.plus(Rational.ONE.dividedBy(simplestBetween(inverse(high), inverse(low))));
}
