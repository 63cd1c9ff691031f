import { wordSet, type LanguagePack } from '../pack.ts';
import { COMMON_WORDS } from './common-words.ts';
import { gameWords } from './game-words.ts';
import { inflect } from './inflect.ts';
import { numbers } from './numbers.ts';

export const en: LanguagePack = {
  functionWords:
    wordSet(`the of and to in is that for it with as was on are be by this an or from at which but not we
    you they he she its his her their our can will would should must may has have had does do than
    then if when where what why how who each every any all no so there these those into between
    both either only also more less most because while after before against about were been a`),
  commonWords: COMMON_WORDS,
  letterWords: 'aAI',
  inflect,
  numbers,
  gameWords,
};
