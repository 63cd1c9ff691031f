import type { TrackedPair } from '@payoffwiki/translation/internal';
import type { Properties } from 'hast';
import type { RootContent } from 'mdast';
import type { Language } from '../reading/site.ts';
import { markOf, type SiteKey } from '../reading/strings.ts';
import { element, text } from './nodes.ts';

type EditorAt = (line: number) => string;

/** What a translation tells its reader. Each `line` is in the source, for a link to the editor. */
export class Notices {
  readonly #language: Language;
  readonly #editorAt: EditorAt | undefined;

  constructor(language: Language, editorAt: EditorAt | undefined) {
    this.#language = language;
    this.#editorAt = editorAt;
  }

  /** A fold that holds the source's current text. */
  stale(
    key: 'notice.stale' | 'notice.staleTitle',
    current: RootContent,
    line: number,
  ): RootContent {
    return element('details', named('stale'), [
      this.#say('summary', {}, key),
      current,
      ...this.#editLink('edit.stale', line),
    ]);
  }

  removed(): RootContent {
    return this.#say('p', named('removed'), 'notice.removed');
  }

  untranslated(line: number): RootContent {
    const link = this.#editLink('edit.missing', line);
    return this.#say('small', named('untranslated-notice'), 'notice.untranslated', link);
  }

  untranslatedPage(line: number): RootContent {
    const link = this.#editLink('edit.article', line);
    return this.#say('p', named('page-notice'), 'notice.untranslatedPage', link);
  }

  #editLink(key: SiteKey, line: number): RootContent[] {
    if (!this.#editorAt) return [];
    const properties = { className: ['payoff-edit'], href: this.#editorAt(line) };
    return [text(' '), this.#say('a', properties, key)];
  }

  /** A notice may stand inside the source's text, so it always states its own language. */
  #say(tag: string, properties: Properties, key: SiteKey, after: RootContent[] = []): RootContent {
    const { tag: lang, dir, strings } = this.#language;
    const marked = { ...properties, lang, dir, ...markOf(this.#language, key) };
    return element(tag, marked, [text(strings[key]), ...after]);
  }
}

function named(name: string): Properties {
  return { className: [`payoff-${name}`], dataPagefindIgnore: '' };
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
    (state !== 'extra' && wordsOf(source) === wordsOf(translation));
  const isLeft = ({ state }: TrackedPair) => state === 'untranslated' || state === 'missing';
  return pairs.some(isLeft) && pairs.every(isCopy);
}
