import type { Budget } from '@payoffwiki/solver/internal';
import type { Polynomial } from '../polynomial.ts';
import { Quotient } from '../quotient.ts';
import { writeText } from '../write.ts';
import { contradict, type Fact } from './facts.ts';
import { factorsOf, replaced, solved } from './factors.ts';
import { sampleOf } from './sample.ts';
import { signsFrom, type Case, type Signs } from './signs.ts';
import type { Sign } from './univariate.ts';

const STEPS_PER_TERM = 5000;

class EmptyRegion extends Error {}

/** The values of several letters that fit some facts. */
export interface Region {
  readonly facts: readonly Fact[];
  /** The letters that equations have removed from the facts, in the order of their removal. */
  readonly removed: readonly (readonly [letter: string, by: Polynomial])[];
  /** The signs that are settled, by the text of a factor. */
  readonly known: Map<string, Sign>;
  readonly splits: readonly Polynomial[];
}

/**
 * Covers all the values of several letters. Where `run` asks for a sign that the facts so far leave
 * open, it gets one answer now, and is run again for each of the others. A sign is ruled out only by
 * a proof, so no values are missed. Beyond linear facts, though, a case may hold no values at all.
 */
export function* splitSpace<Result>(
  letters: readonly string[],
  run: (signs: Signs) => Result,
  budget: Budget,
): Generator<Case<Result>> {
  const pending: Region[] = [{ facts: [], removed: [], splits: [], known: new Map() }];
  while (pending.length > 0) {
    let region = pending.pop()!;
    const signOfFactor = (factor: Polynomial): Sign => {
      const key = writeText(Quotient.of(factor));
      const known = region.known.get(key);
      if (known !== undefined) return known;
      const branches = ([1, -1, 0] as const)
        .map((sign) => ({ sign, narrowed: narrow(region, factor, sign) }))
        .filter(({ narrowed }) => !contradict(narrowed.facts, budget));
      const [first, ...others] = branches;
      if (!first) throw new EmptyRegion();
      for (const { sign, narrowed } of others.reverse()) {
        narrowed.known.set(key, sign);
        pending.push(narrowed);
      }
      // An inequality that follows from the facts would only make later proofs slower.
      if (others.length > 0 || first.sign === 0) region = first.narrowed;
      region.known.set(key, first.sign);
      return first.sign;
    };
    const signOf = (polynomial: Polynomial): Sign => {
      const reduced = region.removed.reduce((rest, step) => replaced(rest, ...step), polynomial);
      budget.spend(STEPS_PER_TERM * reduced.terms.length * (1 + region.facts.length));
      const likely = region.facts.map((fact) => fact.polynomial);
      const factors = factorsOf(reduced, likely);
      let sign = reduced.terms[0]?.coefficient.sign ?? 0;
      for (const factor of factors) sign &&= (sign * signOfFactor(factor)) as Sign;
      return sign || 0;
    };
    try {
      const result = run(signsFrom(signOf));
      yield { result, splits: region.splits, sample: () => sampleOf(letters, region) };
    } catch (error) {
      if (!(error instanceof EmptyRegion)) throw error;
    }
  }
}

function narrow({ facts, removed, known, splits }: Region, factor: Polynomial, sign: Sign): Region {
  const step = sign === 0 ? solved(factor) : undefined;
  const polynomial = sign < 0 ? factor.negated() : factor;
  return {
    facts: step
      ? facts.map((fact) => ({ ...fact, polynomial: replaced(fact.polynomial, ...step) }))
      : [...facts, { polynomial, isZero: sign === 0 }],
    removed: step ? [...removed, step] : removed,
    known: new Map(known),
    splits: [...splits, factor],
  };
}
