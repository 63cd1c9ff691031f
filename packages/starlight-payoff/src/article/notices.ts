import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Properties } from 'hast';
import type { RootContent } from 'mdast';
import type { Language } from '../reading/site.ts';
import { markOf, type SiteKey } from '../reading/strings.ts';
import { element, text } from './nodes.ts';

/** A notice may stand inside the source's text, so it always states its own language. */
export function languageOfNotice(language: Language, key: SiteKey): Properties {
  return { lang: language.tag, dir: language.dir, ...markOf(language, key) };
}

export function notice(
  selector: `${string}.${string}`,
  language: Language,
  key: SiteKey,
  after: RootContent[] = [],
): RootContent {
  const [tag, name] = selector.split('.') as [string, string];
  const properties = { className: [`payoff-${name}`], dataPagefindIgnore: '' };
  return element(tag, { ...properties, ...languageOfNotice(language, key) }, [
    text(language.strings[key]),
    ...after,
  ]);
}

/** The record knows that it had a source. A translator's own note never had one. */
export function hasLostSource({ state, entry }: TrackedPair): boolean {
  return state === 'extra' && entry !== undefined && entry.source.length > 0;
}

/** Whether a file holds only its source's words, as one that was just started does. */
export function isAllUntranslated(pairs: readonly TrackedPair[]): boolean {
  const wordsOf = (segments: TrackedPair['source']) => segments.map(({ prose }) => prose).join();
  // A short heading that is the same as its source does not have the state `untranslated`.
  const isCopy = ({ state, source, translation }: TrackedPair): boolean =>
    state === 'untranslated' ||
    translation.every(({ kind }) => kind === 'code') ||
    wordsOf(source) === wordsOf(translation);
  const isLeft = ({ state }: TrackedPair) => state === 'untranslated' || state === 'missing';
  return pairs.some(isLeft) && pairs.every(isCopy);
}
