import { Rational } from '@payoffwiki/solver';
import type { Example, Spelling } from '../example.ts';
import { LIMITS } from '../limits.ts';
import { excerpt, type Message } from '@payoffwiki/messages';
import { INNER_COMMA, withoutMarks } from './plain.ts';

export interface TypedNumber {
  readonly value: Rational;
  readonly spelling?: Spelling | undefined;
  /** What the last digit typed is worth: 1/100 for `2.86` and for `57%`. Absent for a fraction. */
  readonly unit?: Rational | undefined;
  readonly fault?: undefined;
}

export interface NumberFault {
  readonly value?: undefined;
  readonly fault: 'not-a-number' | 'ambiguous-number' | 'too-large';
  readonly reason: Message;
}

export type NumberReading = TypedNumber | NumberFault;

const GROUPED = {
  point: /^[1-9]\d{0,2}(?:[,' ]\d{3})+(?:\.\d*)?$/,
  comma: /^[1-9]\d{0,2}(?:[.' ]\d{3})+(?:,\d*)?$/,
};

/**
 * Reads text in which only one number can stand. With no `decimal`, `2,86` is read as meant, and
 * `1,200` is ambiguous.
 */
export function readNumber(text: string, decimal?: Example['decimal']): NumberReading {
  if (text.length > 4 * LIMITS.digits)
    return /^[^a-z]{20}/i.test(text) ? tooLong() : notNumber(text);
  return readPlainNumber(withoutMarks(text), decimal);
}

/** As `readNumber`, for text that has been through `withoutMarks`. */
export function readPlainNumber(text: string, decimal?: Example['decimal']): NumberReading {
  if (/^-?\d{1,15}$/.test(text)) return { value: Rational.of(BigInt(text)), unit: Rational.ONE };
  const unsigned = text.replace(/^[-+] */, '').replaceAll(INNER_COMMA, ',');
  const reading = unsigned.includes('/')
    ? readFraction(unsigned, decimal)
    : readDecimal(unsigned, decimal);
  if (!reading) return notNumber(text);
  return !reading.fault && text[0] === '-'
    ? { ...reading, value: reading.value.negated() }
    : reading;
}

function readFraction(text: string, decimal: Example['decimal']): NumberReading | undefined {
  const match = /^(?:(\d+) ?\u2064)?(-?[\d.,]+) ?\/ ?(-?[\d.,]+)$/.exec(text);
  if (!match) return undefined;
  const whole = readPlainNumber(match[1] ?? '0');
  const top = readPlainNumber(match[2]!, decimal);
  const bottom = readPlainNumber(match[3]!, decimal);
  if (whole.fault) return whole;
  if (top.fault) return top;
  if (bottom.fault) return bottom;
  if (bottom.value.sign === 0) {
    return refusal('not-a-number', {
      key: 'number.dividesByZero',
      values: { text: excerpt(text) },
    });
  }
  const value = whole.value.plus(top.value.dividedBy(bottom.value));
  const denominator = bottom.value.abs().numerator;
  const unreduced = !top.spelling && !bottom.spelling && denominator !== value.denominator;
  return { value, spelling: unreduced ? { form: 'fraction', denominator } : undefined };
}

function readDecimal(text: string, decimal: Example['decimal']): NumberReading | undefined {
  const match = /^([\d.,](?:[\d.,' ]*[\d.,])?)(?:e([-+]?\d+))?( ?%)?$/i.exec(text);
  if (!match) return undefined;
  const [, digits = '', exponent = '0', percent] = match;
  if (!decimal && /^[1-9]\d{0,2},\d{3}$/.test(digits)) return thousandsOrDecimal(digits);
  const [whole, fraction = ''] = splitAtMark(digits, decimal) ?? [];
  if (whole === undefined || whole + fraction === '') return undefined;
  const decimals = fraction.length - Number(exponent);
  const length = whole.length + fraction.length;
  if (Math.max(length, decimals, length - decimals) > LIMITS.digits) return tooLong();
  const scale = decimals + (percent ? 2 : 0);
  const power = 10n ** BigInt(Math.abs(scale));
  const unit = scale > 0 ? Rational.of(1n, power) : Rational.of(power);
  const value = unit.times(Rational.of(BigInt(whole + fraction)));
  if (percent)
    return { value, unit, spelling: { form: 'percent', decimals: Math.max(0, decimals) } };
  return { value, unit, spelling: decimals > 0 ? { form: 'decimal', decimals } : undefined };
}

/** The digits before and after the decimal mark. */
function splitAtMark(digits: string, decimal: Example['decimal']): string[] | undefined {
  if (decimal !== 'comma' && /^\d*\.?\d*$/.test(digits)) return digits.split('.');
  if (decimal !== 'comma' && GROUPED.point.test(digits)) {
    return digits.replace(/[,' ]/g, '').split('.');
  }
  if (decimal === 'point') return /^\d+,\d+$/.test(digits) ? digits.split(',') : undefined;
  if (/^\d*,\d+$|^\d+$/.test(digits)) return digits.split(',');
  return GROUPED.comma.test(digits) ? digits.replace(/[.' ]/g, '').split(',') : undefined;
}

function thousandsOrDecimal(digits: string): NumberFault {
  const [whole, decimal] = [digits.replace(',', ''), digits.replace(',', '.')];
  return refusal('ambiguous-number', {
    key: 'number.ambiguous',
    values: { text: digits, whole, decimal },
  });
}

function notNumber(text: string): NumberFault {
  return refusal('not-a-number', { key: 'number.notNumber', values: { text: excerpt(text) } });
}

function tooLong(): NumberFault {
  return refusal('too-large', {
    key: 'number.tooLong',
    values: { limit: { amount: LIMITS.digits } },
  });
}

function refusal(fault: NumberFault['fault'], reason: Message): NumberFault {
  return { fault, reason };
}
