// Where a decimal comma is usual, `1.125` and `3,2` have two readings. A link must have one everywhere.

import { readGame, writeBlock, type AnyExample, type GameOptions } from '@payoffwiki/notation';
import { withSetting, type Source } from './draft.ts';

/** One language of each kind: those that write a decimal point, and those that write a comma. */
const [POINT, COMMA] = ['en', 'es'];

/** All that a link holds. It names a language only if the text cannot be read there. */
export type Shared = Pick<Source, 'text' | 'language'>;

export function toShared({ text, format, language: own }: Source, pageLanguage: string): Shared {
  const language = own ?? pageLanguage;
  const game = gameOf(text, { format, language });
  if (game) return { text: textFor(game, text, [POINT, COMMA]) };
  // The sender was asked what a number means. Nobody who follows the link should get a guess.
  return gameOf(text, { language: POINT }) ? { text, language } : { text };
}

/** Links that were made before `toShared` may leave it open, and only pages with a point could read those. */
export function fromShared({ text, language }: Shared, pageLanguage: string): Source {
  const game = language === undefined && gameOf(text, { language: POINT });
  return { text: game ? textFor(game, text, [pageLanguage]) : text, language, isBorrowed: true };
}

/** The least change to the text with which it means this game in each of the languages. */
function textFor(game: AnyExample, text: string, languages: readonly string[]): string {
  const meaningOf = (read?: AnyExample) => read && writeBlock({ ...read, decimal: 'point' });
  const meant = meaningOf(game);
  const isClear = (candidate: string) =>
    languages.every((language) => meaningOf(gameOf(candidate, { language })) === meant);
  return [text, withSetting(text, 'decimal', 'point')].find(isClear) ?? writeBlock(game);
}

function gameOf(text: string, options: GameOptions): AnyExample | undefined {
  const { example, tree } = readGame(text, options);
  return example ?? tree;
}
