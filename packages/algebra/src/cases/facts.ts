import { Rational } from '@payoffwiki/solver';
import { maximise, type Budget } from '@payoffwiki/solver/internal';
import { Polynomial } from '../polynomial.ts';

/** A polynomial that is known to be positive, or else known to be zero. */
export interface Fact {
  readonly polynomial: Polynomial;
  readonly isZero: boolean;
}

const MOST_PRODUCTS = 200;
/** A linear program counts its own steps, and these are for setting one up. */
const STEPS_PER_ENTRY = 1000;

/**
 * True only if no values fit all the facts: a sum of products of them, which must be positive, is
 * zero. For linear facts there is always such a sum (Farkas's lemma). For others there may be none.
 */
export function contradict(facts: readonly Fact[], budget: Budget): boolean {
  const degree = Math.max(0, ...facts.map(({ polynomial }) => polynomial.degree()));
  const positive = facts.flatMap(({ polynomial, isZero }) => (isZero ? [] : [polynomial]));
  const letters = [...new Set(facts.flatMap(({ polynomial }) => polynomial.letters))];
  const squares = degree > 1 ? letters.map((name) => Polynomial.letter(name).power(2)) : [];
  const zeros = facts.flatMap(({ polynomial, isZero }) =>
    isZero ? [polynomial, polynomial.negated()] : [],
  );
  const products = productsOf(positive, degree);
  const terms = [...products, ...squares, ...zeros];
  const weights = terms.map((_, at) => (at < products.length ? Rational.ONE : Rational.ZERO));
  const constraints = [
    ...matching(terms, Polynomial.ZERO).values(),
    { coefficients: weights, relation: '=', bound: Rational.ONE } as const,
  ];
  budget.spend(STEPS_PER_ENTRY * terms.length * constraints.length);
  const objective = terms.map(() => Rational.ZERO);
  return maximise({ objective, constraints }, budget).status === 'optimal';
}

/** The greatest number that `target` must exceed where these linear polynomials are positive. */
export function lowerBound(
  target: Polynomial,
  positive: readonly Polynomial[],
  budget: Budget,
): Rational | undefined {
  const terms = [Polynomial.ONE, ...positive];
  const equations = matching(terms, target);
  const objective = equations.get('')!.coefficients.map((constant) => constant.negated());
  equations.delete('');
  const best = maximise({ objective, constraints: [...equations.values()] }, budget);
  return best.status === 'optimal' ? best.value : undefined;
}

/** 1, each factor, and their products up to a degree, fewest factors first. */
function productsOf(factors: readonly Polynomial[], degree: number): Polynomial[] {
  const products = [{ product: Polynomial.ONE, first: 0 }];
  for (const { product, first } of products) {
    if (products.length > MOST_PRODUCTS) break;
    for (let next = first; next < factors.length; next++) {
      if (product.degree() + factors[next]!.degree() > degree) continue;
      products.push({ product: product.times(factors[next]!), first: next });
    }
  }
  return products.map(({ product }) => product);
}

/** For each monomial, the equation which says that a weighted sum of the terms is the target. */
function matching(terms: readonly Polynomial[], target: Polynomial) {
  const equations = new Map<string, { coefficients: Rational[]; relation: '='; bound: Rational }>();
  for (const [at, polynomial] of [...terms, target].entries()) {
    for (const { coefficient, powers } of polynomial.terms) {
      const equation = equations.get(powers.join()) ?? {
        coefficients: terms.map(() => Rational.ZERO),
        relation: '=',
        bound: Rational.ZERO,
      };
      if (at < terms.length) equation.coefficients[at] = coefficient;
      else equation.bound = coefficient;
      equations.set(powers.join(), equation);
    }
  }
  return equations;
}
