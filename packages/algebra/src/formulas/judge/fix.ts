import { Rational } from '@payoffwiki/solver';
import { exactValue, type Interval } from '../calculate/interval.ts';
import { placesOf } from './verdict.ts';

const DECIMAL = /^-?\s*\d+(?:(\.|,|\{,\})(\d+))?(\s*\\%)?$/;
const FRACTION = /^-?\s*(?:\d+\s*\/\s*\d+|(\\[dt]?frac)\s*(?:\d|\{-?\d+\})\s*(?:\d|\{\d+\}))$/;
const LONGEST = 30;

/** The right number in the style of the one that was typed. Undefined if more than a number was typed. */
export function correction(
  typed: string,
  correct: Interval,
  inDecimals: boolean,
): string | undefined {
  const [isDecimal, mark = '.', digits = '', percent = ''] = DECIMAL.exec(typed) ?? [];
  const [isFraction, command] = FRACTION.exec(typed) ?? [];
  const exact = exactValue(correct);
  // A mark before three digits may group thousands.
  if ((!isDecimal && !isFraction) || /^-?[1-9]\d{0,2}(?:,|\{,\})\d{3}$/.test(typed))
    return undefined;
  if (isDecimal && (digits || percent || (inDecimals && exact))) {
    const shown = percent ? correct.low.times(Rational.of(100)) : correct.low;
    const needed = exact && placesOf(shown);
    const places =
      needed !== undefined && needed <= digits.length + 2 ? needed : digits.length || 2;
    return shown.toFixed(Math.max(places, digits.length)).replace('.', mark) + percent;
  }
  if (!exact || exact.toString().length > LONGEST) return undefined;
  if (!command || exact.denominator === 1n) return exact.toString();
  return `${exact.sign < 0 ? '-' : ''}${command}{${exact.abs().numerator}}{${exact.denominator}}`;
}
