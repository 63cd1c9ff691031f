import type { LanguagePack } from '../pack.ts';
import { readChineseNumbers } from '../zh/number-words.ts';

export const ja: LanguagePack = {
  // Kana count for more than the Chinese characters among which they stand.
  script: { characters: /[\u3041-\u30fa]/g, worth: 8 },
  isUnspaced: true,
  // Japanese shares the Chinese numerals, but also spells numbers in kana.
  numbers: { readWords: readChineseNumbers, missesWords: true },
};
