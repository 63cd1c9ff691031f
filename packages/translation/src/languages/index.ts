import { de } from './de/index.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';
import { fr } from './fr/index.ts';
import { it } from './it/index.ts';
import { ja } from './ja/index.ts';
import { ko } from './ko/index.ts';
import { pt } from './pt/index.ts';
import { ru } from './ru/index.ts';
import { zh } from './zh/index.ts';
import type { GameWords, LanguagePack, NumberCustoms, PatternRole } from './pack.ts';

/** Every language that the rules know something of. English is first, as it names the meanings of common words. */
export const PACKS: ReadonlyMap<string, LanguagePack> = new Map(
  Object.entries({ en, es, zh, fr, pt, it, de, ja, ko, ru }),
);

/** `zh` for `zh-CN`. */
export function baseLanguage(tag: string): string {
  return tag.split(/[-_]/, 1)[0]!.toLowerCase();
}

/** A language that is not in the table has an empty pack. */
export function packOf(tag: string): LanguagePack {
  return PACKS.get(tag) ?? PACKS.get(baseLanguage(tag)) ?? {};
}

/**
 * The words around digits are read in every language at once, since a translation may keep some of
 * its source's words, and the language of a text may be unknown.
 */
export const NUMBER_CUSTOMS: readonly NumberCustoms[] = [...PACKS.values()].flatMap(
  ({ numbers }) => numbers ?? [],
);

/** The source of a regular expression that matches the words of this role in any language. */
export function anyWordFor(role: PatternRole): string {
  return `(?:${NUMBER_CUSTOMS.flatMap(({ patterns }) => patterns?.[role]?.source ?? []).join('|')})`;
}

/** The same for the words about games. The expression needs the flags `i` and `u`. */
export function anyGameWord(role: keyof GameWords): string {
  const sources = [...PACKS.values()].flatMap(({ gameWords }) => gameWords?.[role]?.source ?? []);
  return `(?:${sources.join('|')})`;
}
