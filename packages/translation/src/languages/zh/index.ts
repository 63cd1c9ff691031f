import type { LanguagePack } from '../pack.ts';
import { COMMON_WORDS } from './common-words.ts';
import { gameWords } from './game-words.ts';
import { numbers } from './numbers.ts';

export const zh: LanguagePack = {
  script: { characters: /[\u3400-\u9fff]/g, worth: 3 },
  isUnspaced: true,
  commonWords: COMMON_WORDS,
  imprints: /出版社|学报/,
  numbers,
  gameWords,
};
