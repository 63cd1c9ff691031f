import type { Quotient, Signs } from '@payoffwiki/algebra';
import { dot, minus, ONE } from './arithmetic.ts';

/** One case of the letters, within which expressions can be compared. */
export class Order {
  readonly signs: Signs;

  constructor(signs: Signs) {
    this.signs = signs;
  }

  compare(a: Quotient, b: Quotient): number {
    return a === b ? 0 : this.signs.of(minus(a, b));
  }

  equal(a: Quotient, b: Quotient): boolean {
    return this.compare(a, b) === 0;
  }

  largest(terms: readonly Quotient[]): Quotient {
    return terms.reduce((best, term) => (this.compare(term, best) > 0 ? term : best));
  }

  smallest(terms: readonly Quotient[]): Quotient {
    return terms.reduce((best, term) => (this.compare(term, best) < 0 ? term : best));
  }

  isLargest(term: Quotient, terms: readonly Quotient[]): boolean {
    return terms.every((other) => this.compare(term, other) >= 0);
  }

  isDistribution(mix: readonly Quotient[]): boolean {
    const total = dot(
      mix.map(() => ONE),
      mix,
    );
    return this.equal(total, ONE) && mix.every((chance) => this.signs.of(chance) >= 0);
  }
}
