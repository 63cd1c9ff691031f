// Other values that a number may stand for, from which the languages build their idioms.
import { decimalValue, plus, times, type Numeral } from './numeral.ts';

export function by(factor: string | number): (value: string) => string {
  return (value) => times(value, factor);
}

export function afternoon(hour: string): string {
  return plus(hour, '12');
}

export function andAHalf(value: string): string {
  return plus(value, '1/2');
}

export function halfHour(): string {
  return '30';
}

/** "The 1980s" may be written as 80. */
export function fullDecade(numeral: Numeral): Numeral | undefined {
  const { text } = numeral;
  return /^\d{3}0$/.test(text)
    ? { ...numeral, values: [text, decimalValue(text.slice(2))] }
    : undefined;
}

/** "Los años 80" may be written as 1980 or 2080. */
export function shortDecade(numeral: Numeral): Numeral | undefined {
  const { text } = numeral;
  return /^\d0$/.test(text) ? { ...numeral, values: [text, `19${text}`, `20${text}`] } : undefined;
}
