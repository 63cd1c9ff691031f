import type { Example } from '@payoffwiki/notation';
import { Rational } from '@payoffwiki/solver';

type Spelling = NonNullable<Example['spellings'][number][number]>;

/** One player's payoffs, as the author typed them. */
export interface Typed {
  readonly payoffs: readonly Rational[];
  readonly spellings: readonly (Spelling | undefined)[];
}

const HUNDRED = Rational.of(100);
const ROUND_STEPS = [5n, 4n, 3n, 2n, 1n];

/**
 * `count` evenly spaced payoffs that look like the author's: of about the same range, with the same
 * signs, and spelt alike. For ten in the style of 40, 70, 80 and 90 they are 40, 45, … 85.
 */
export class Scale {
  readonly #form: 'decimal' | 'percent' | undefined;
  /** Every payoff is a whole number of parts, and this many parts make 1. */
  readonly #parts: bigint;
  readonly #lowest: bigint;
  readonly #step: bigint;

  /** `total` is what the players' payoffs add up to, if that is constant. */
  constructor({ payoffs, spellings }: Typed, count: number, total: Rational | undefined) {
    const sorted = payoffs.toSorted((a, b) => a.compare(b));
    const [least, most] = [sorted[0]!, sorted.at(-1)!];
    const gaps = BigInt(count - 1);
    const forms = spellings.map((spelling) => spelling?.form);
    this.#form = (['percent', 'decimal'] as const).find((form) => forms.includes(form));
    let parts = this.#form ? 10n ** mostPlaces(spellings) : commonDenominator(payoffs);
    // Whole numbers stay whole, even where too few of them lie within the total.
    const hasRoom = parts > 1n || (total !== undefined && total.compare(Rational.of(gaps)) >= 0);
    const ceiling = ceilingOf(least, most, parts > 1n, hasRoom ? total : undefined);
    const inParts = ({ numerator, denominator }: Rational) => (numerator * parts) / denominator;
    // 0, 1/2 and 1 leave no room for other numbers of their kind, so the parts get smaller.
    while (ceiling?.sign && inParts(ceiling) < gaps) parts *= 10n;

    const [low, high] = [inParts(least), inParts(most)];
    const step = roundStep((high - low) / gaps);
    const isSmall = parts === 1n && -low <= gaps && high <= gaps;
    // Small whole numbers are drawn around zero, and others around the author's.
    let lowest = isSmall ? 1n - BigInt(count) / 2n : ((low + high) / step - gaps) / 2n;
    if (ceiling && lowest + gaps > inParts(ceiling) / step) lowest = inParts(ceiling) / step - gaps;
    if (least.sign >= 0 && lowest < 0n) lowest = 0n;
    [this.#parts, this.#lowest, this.#step] = [parts, lowest, step];
  }

  /** From 0, the lowest, up to `count - 1`. */
  at(rank: number): Rational {
    return Rational.of((this.#lowest + BigInt(rank)) * this.#step, this.#parts);
  }

  /** Undefined for a whole number or a fraction, and where digits would not be exact. */
  spellingOf({ denominator }: Rational): Spelling | undefined {
    const form = this.#form;
    if (!form || this.#parts % denominator !== 0n) return undefined;
    const places = String(this.#parts).length - 1;
    return { form, decimals: form === 'percent' ? places - 2 : places };
  }
}

/** Losses stay losses, a share stays within its total, a probability within 1 and a percentage within 100. */
function ceilingOf(
  least: Rational,
  most: Rational,
  hasParts: boolean,
  total: Rational | undefined,
): Rational | undefined {
  if (least.sign < 0) return most.sign <= 0 ? Rational.ZERO : undefined;
  const ceilings = [total, hasParts ? Rational.ONE : undefined, HUNDRED];
  return ceilings.find((ceiling) => ceiling?.sign === 1 && most.compare(ceiling) <= 0);
}

/** The largest round number that is at most `widest`, and at least 1. */
function roundStep(widest: bigint): bigint {
  const power = 10n ** BigInt(String(widest).length - 1);
  return power * (ROUND_STEPS.find((digit) => digit * power <= widest) ?? 1n);
}

function mostPlaces(spellings: Typed['spellings']): bigint {
  const placesOf = (spelling: Spelling | undefined) =>
    !spelling || spelling.form === 'fraction'
      ? 0
      : spelling.decimals + (spelling.form === 'percent' ? 2 : 0);
  return BigInt(spellings.reduce((most, spelling) => Math.max(most, placesOf(spelling)), 0));
}

function commonDenominator(payoffs: readonly Rational[]): bigint {
  return payoffs.reduce((common, each) => common * each.times(Rational.of(common)).denominator, 1n);
}
