import type { Rational } from '@payoffwiki/solver';
import type { Polynomial } from '../polynomial.ts';
import type { Quotient } from '../quotient.ts';
import type { Root } from './root.ts';
import type { Sign } from './univariate.ts';

export type Values = ReadonlyMap<string, Rational>;

/** Gives the sign that an expression has throughout one case. A denominator must not be zero there. */
export interface Signs {
  of(expression: Quotient): Sign;
}

/** Some values of the letters, at all of which a function gives the same result. */
export interface Case<Result> {
  readonly result: Result;
  /** Simple values in the case. Undefined if none is found: they may be irrational, or not exist. */
  readonly sample: () => Values | undefined;
  /** With one letter, its value, if the case is one irrational number. */
  readonly irrational?: Root | undefined;
  /** With several letters, the polynomials whose signs set this case apart from the others. */
  readonly splits?: readonly Polynomial[];
}

export function signsFrom(signOf: (polynomial: Polynomial) => Sign): Signs {
  const sign = (polynomial: Polynomial) => polynomial.constant?.sign ?? signOf(polynomial);
  return {
    of({ numerator, denominator }) {
      const top = sign(numerator);
      return top && ((top * sign(denominator)) as Sign);
    },
  };
}

export function signsAt(values: Values): Signs {
  return signsFrom((polynomial) => polynomial.evaluate(values).sign);
}
