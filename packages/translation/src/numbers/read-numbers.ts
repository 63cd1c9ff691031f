import { packOf } from '../languages/index.ts';
import { readDigits } from './digits.ts';
import type { Numeral } from './numeral.ts';
import { romanNumerals } from './words.ts';

/** The numbers that a text writes in digits, and then those that it spells out. */
export function readNumbers(text: string, language: string): Numeral[] {
  return readDigits(text, language).concat(readWords(text, language));
}

/** The numbers that a text spells out. */
export function readWords(text: string, language: string): Numeral[] {
  return (packOf(language).numbers?.readWords ?? romanNumerals)(text);
}

/** Whether we can tell that a text in this language does not spell a number out. */
export function readsNumberWords(language: string): boolean {
  const { readWords: read, missesWords } = packOf(language).numbers ?? {};
  return read !== undefined && !missesWords;
}
