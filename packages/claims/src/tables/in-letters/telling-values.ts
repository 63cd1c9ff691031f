import { Quotient } from '@payoffwiki/algebra';
import { Rational } from '@payoffwiki/solver';

/** After this many, a value need no longer give probabilities, as none does in `-1 - p², 2 + p²`. */
const MOST_TRIES = 50;

/**
 * Simple values of the letters at which two different functions differ. A polynomial has few
 * roots, so one letter at a time can be given a value that keeps the functions apart.
 */
export function tellingValues(
  sides: readonly [Quotient, Quotient],
  probabilities: readonly Quotient[],
): Map<string, Rational> {
  const letters = [...new Set(sides.concat(probabilities).flatMap((each) => each.letters))].sort();
  const chosen = new Map<string, Quotient>();
  const at = (quotient: Quotient) => quotient.substitute(chosen);
  const keepsApart = (): boolean => {
    const [left, right] = sides.map(at);
    return left !== undefined && right !== undefined && !left.equals(right);
  };
  const mayBeProbability = (quotient: Quotient | undefined): boolean =>
    quotient !== undefined && (quotient.constant?.sign ?? 0) >= 0;
  for (const letter of letters) {
    // 0, 1/2, 1/3… leave room in the mix for the letters that follow, which 1 does not.
    for (let tries = 0; ; tries++) {
      chosen.set(letter, Quotient.of(tries === 0 ? Rational.ZERO : Rational.of(1, tries + 1)));
      if (keepsApart() && (tries > MOST_TRIES || probabilities.map(at).every(mayBeProbability)))
        break;
    }
  }
  return new Map([...chosen].map(([letter, value]) => [letter, value.constant!]));
}
