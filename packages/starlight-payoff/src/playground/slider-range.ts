import { exampleAt, type Example } from '@payoffwiki/notation';
import { Rational } from '@payoffwiki/solver';

export interface SliderRange {
  readonly low: Rational;
  readonly step: Rational;
  readonly steps: number;
}

const LEAST_REACH = Rational.of(5);
const FEWEST_STEPS = 20;

/** From bound to bound where `let` gives the letter bounds, and otherwise some way past its first value. */
export function sliderRange(example: Example, name: string): SliderRange {
  const letters = example.letters!;
  const bounds = letters.range.flatMap(({ comparisons }) =>
    comparisons.flatMap(({ difference: { numerator } }) => {
      const [letter, other] = numerator.letters;
      const [constant, slope, higher] = letter && !other ? numerator.coefficients(letter) : [];
      return slope && !higher ? [constant!.constant!.dividedBy(slope.constant!).negated()] : [];
    }),
  );
  const own = letters.sample.get(name)!;
  const unfixed = { ...example, letters: { ...letters, values: new Map() } };
  const isAllowed = (value: Rational) => exampleAt(unfixed, new Map([[name, value]])) !== undefined;
  const reach = own.abs().compare(LEAST_REACH) > 0 ? own.abs() : LEAST_REACH;
  const endOn = (side: 1 | -1) => {
    const marks = [own, ...bounds].filter((mark) => mark.compare(own) !== -side);
    marks.sort((a, b) => side * a.compare(b));
    const beyond = (mark: Rational, by: Rational) => mark.plus(by.times(Rational.of(side)));
    const far = beyond(marks.at(-1)!, reach);
    if (isAllowed(far)) return far;
    const isLast = (mark: Rational) => !isAllowed(beyond(mark, Rational.of(1, 1_000_000)));
    return marks.find(isLast) ?? far;
  };
  const [low, high] = [endOn(-1), endOn(1)];
  const width = high.minus(low);
  if (width.sign === 0) return { low, step: Rational.ONE, steps: 0 };
  // A power of ten, so that the values read as short decimals.
  const power = Math.floor(Math.log10(Math.min(width.toNumber(), 1e300) / FEWEST_STEPS));
  const size = 10n ** BigInt(Math.min(Math.abs(power), 300));
  const step = power < 0 ? Rational.of(1n, size) : Rational.of(size);
  return { low, step, steps: Math.round(width.dividedBy(step).toNumber()) };
}
