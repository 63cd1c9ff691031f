import { readDigits } from './digits.ts';
import type { Numeral } from './numeral.ts';
import { readWords } from './words.ts';

/** The numbers that a text writes in digits, and then those that it spells out. */
export function readNumbers(text: string, language: string): Numeral[] {
  return readDigits(text, language).concat(readWords(text, language));
}
