import { wordSet, type LanguagePack } from '../pack.ts';
import { COMMON_WORDS } from './common-words.ts';
import { gameWords } from './game-words.ts';
import { inflect } from './inflect.ts';
import { numbers } from './numbers.ts';

export const es: LanguagePack = {
  functionWords:
    wordSet(`el la los las de del que y en un una es son se por con para no al lo su sus como más pero o
    si este esta estos estas ese esa cada cuando donde qué cómo porque entre sin sobre también hay
    puede tiene ser está están le les ya muy todo todos todas otro otra menos ambos así sino a`),
  commonWords: COMMON_WORDS,
  sharedEndings: /(?:al|ar|or|ble|ea|se)s?$/,
  letterWords: 'aeoyuAY',
  inflect,
  numbers,
  gameWords,
};
