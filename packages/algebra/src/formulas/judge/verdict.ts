import type { Rational } from '@payoffwiki/solver';
import { exactValue, type Interval } from '../calculate/interval.ts';
import { isMatrix, type Value } from '../calculate/matrix.ts';
import { attempt } from '../read/expression.ts';
import { underEveryReading, type Reading } from '../read/readings.ts';

/** Why a link or a step is wrong. Values are in plain text, and `at` is like `p = 1/3`. */
export type Mistake =
  /** `correct` is what the right side should be, where that is one number. */
  | {
      readonly kind: 'arithmetic';
      readonly left: string;
      readonly right: string;
      readonly correct?: Interval | undefined;
    }
  | {
      readonly kind: 'remainder';
      readonly left: string;
      readonly right: string;
      readonly modulus: string;
    }
  | { readonly kind: 'never'; readonly left: string; readonly right: string }
  | {
      readonly kind: 'rewriting';
      readonly left: string;
      readonly right: string;
      readonly at: string;
    }
  /** The sides are those of the equation. `correct` is its only solution. */
  | {
      readonly kind: 'solution';
      readonly left: string;
      readonly right: string;
      readonly at: string;
      readonly isValueFirst?: boolean;
      readonly correct?: Interval | undefined;
    }
  | { readonly kind: 'unrelated' }
  | { readonly kind: 'step'; readonly at: string; readonly holds: 'first' | 'second' };

/** Undefined for what is left alone. */
export type Verdict = Mistake | 'right' | undefined;

/** Wrong only if wrong under every reading. A reading that divides by zero is not what was meant. */
export function underAllReadings(
  variables: ReadonlySet<string>,
  judge: (reading: Reading) => Verdict,
): Verdict {
  const verdicts = underEveryReading(
    variables,
    (reading) => attempt((): Verdict[] => [judge(reading)], []) ?? [undefined],
  ).flat();
  if (verdicts.includes('right')) return 'right';
  return verdicts.includes(undefined) ? undefined : verdicts[0];
}

const LONGEST_SHOWN = 24;
const SHOWN_PLACES = 6;

/** The fewest decimal places that write the number exactly, if a few do. */
export function placesOf({ denominator }: Rational): number | undefined {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].find((places) => 10n ** BigInt(places) % denominator === 0n);
}

export function show(value: Value, inDecimals = false): string {
  if (isMatrix(value)) {
    const rows = value.rows.map((row) => row.map((entry) => show(entry, inDecimals)).join(', '));
    return `(${rows.join('; ')})`;
  }
  const exact = exactValue(value);
  const places = exact && inDecimals ? placesOf(exact) : undefined;
  if (exact && places !== undefined) return exact.toFixed(places);
  const text = exact?.toString();
  if (text && !inDecimals && (text.length <= LONGEST_SHOWN || !text.includes('/'))) return text;
  const size = value.low.abs();
  const zeros = size.sign === 0 ? 0 : String(size.denominator / size.numerator).length - 1;
  return `${value.low.toFixed(SHOWN_PLACES + zeros + 2).slice(0, -2)}…`;
}

export const showPoint = (point: ReadonlyMap<string, Interval>): string =>
  [...point].map(([letter, value]) => `${letter} = ${show(value)}`).join(', ');
