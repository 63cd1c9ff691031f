import { commonWordsOf } from '../languages/common-words.ts';
import { packOf, PACKS } from '../languages/index.ts';
import type { Segment } from '../segment/types.ts';
import type { Languages } from './types.ts';

export const WORD: RegExp = /[^\P{L}\u3041-\u9fff]+(?:['’-][a-z]+)?/gu;

/** What a translator quotes or glosses is meant to stay, and so is a path. */
const QUOTED =
  /[(（][^()（）]{0,300}[)）]|["“][^"“”]{0,300}["”]|«[^«»]{0,300}»|(?<![A-Za-zÀ-ÿ\d])['‘](?=[A-Za-z])[^'‘’]{1,300}['’](?![A-Za-z])|[《「][^《》「」]{0,300}[》」]|(?<![!-~])[!-~]{0,40}\w[/_@.=]\w[!-~]*/g;
const SET_APART = /(?<![*\w])([*_])(?![*_\s])([^*_]{1,300})\1|\[([^[\]]{1,300})\][([]/g;

/** The prose at the same length, with quotations, glosses, paths, italics and link texts blanked. */
export function runningText({ prose, raw }: Segment): string {
  const blank = (text: string): string => '\ufffc'.repeat(text.length);
  const apart = [...raw.matchAll(SET_APART)].slice(0, 50).map((match) => match[2] ?? match[3]!);
  const bare = apart
    .reduce((text, words) => text.replace(words, blank), prose)
    .replace(QUOTED, blank);
  // A long paragraph that is wholly in italics or quotes is running text all the same.
  const isWhollyApart = !/\p{L}/u.test(bare) && prose.split(/[ \u3041-\u9fff]/).length > 20;
  return isWhollyApart ? prose : bare;
}

const YEAR = /(?<!\d)(?:1[5-9]|20)\d\d(?!\d)/;
const IMPRINT = /\b(?:doi|DOI|ISBN|arXiv)\b|\b(?:pp?|[Vv]ol)\. ?\d|\d\(\d+\)|\[[JMCD]\]/;
const IMPRINTS = [IMPRINT, ...[...PACKS.values()].flatMap(({ imprints }) => imprints ?? [])];
const AUTHOR =
  /^(?:\[\d+\] ?)?(?:(?:v[oa]n |de )?\p{Lu}[\p{L}'’ -]{1,30}, \p{Lu}\.|\p{Lu}\. ?\p{Lu}|\p{Lu}[^.]{0,60}\(\d{4}\)[.,:] ?["“]?\p{Lu})/u;

/** An entry of a bibliography, which stays in its own language. */
export function isCitation({ prose }: Segment): boolean {
  if (prose.length > 400 || !YEAR.test(prose)) return false;
  const words = prose.match(WORD) ?? [];
  const isMostlyNames = words.length >= 4 && 2 * words.filter(isLowerCase).length < words.length;
  return (
    IMPRINTS.some((imprint) => imprint.test(prose)) ||
    AUTHOR.test(prose) ||
    (isMostlyNames && !/[\u3041-\u9fff]/.test(prose))
  );
}

export function isLowerCase(word: string): boolean {
  return word === word.toLowerCase();
}

/** As in von Neumann. */
const PARTICLE = /^(?:v[oa]n|de[lnr]?|d[aiu]|l[ae]|et|al)$/;

/** As in "Theory of Games and Economic Behavior": only the small words are in lower case. */
export function isTitleCase(words: readonly string[], language: string): boolean {
  const lower = words.filter(isLowerCase);
  const small = packOf(language).functionWords;
  return (
    words.length - lower.length >= 2 &&
    lower.every((word) => small?.has(word) || PARTICLE.test(word))
  );
}

/** A small word of the source's language that the translation's does not have. */
export function isTelling(word: string, { source, translation }: Languages): boolean {
  if (!packOf(source).functionWords?.has(word)) return false;
  return source === translation || !packOf(translation).functionWords?.has(word);
}

/** Most languages in Latin letters have words with these endings in common. */
const SHARED_ENDINGS = /(?:al|or|e|ion|nt)s?$/;

/** A common word of the source's language that the translation's would not spell alike. */
export function isEveryday(word: string, { source, translation }: Languages): boolean {
  const lower = word.toLowerCase();
  const isIn = (language: string): boolean =>
    [lower, lower.replace(/s$/, '')].some((form) => commonWordsOf(language).has(form));
  const { isUnspaced, sharedEndings = SHARED_ENDINGS } = packOf(translation);
  const isShared =
    !isUnspaced && source !== translation && (isIn(translation) || sharedEndings.test(lower));
  return word.length > 2 && isIn(source) && !isShared;
}
