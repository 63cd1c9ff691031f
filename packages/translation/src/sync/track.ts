import type { Pair } from '../align/pair.ts';
import { withAsidesSplit } from './older-entries.ts';
import type { Entry, Mark, SyncRecord } from './record.ts';
import { regroup, type Group, type Sides } from './regroup.ts';
import { essenceOf, fingerprintOf, wordingOf } from './wording.ts';
import { countWords, hasWords } from './words.ts';

/**
 * - `current`: accepted, and its source has not changed since.
 * - `stale`: its source has changed, or a merge or a translation tool left it in doubt.
 * - `unaccepted`: translated, by a person or an engine, and not yet accepted.
 * - `untranslated`: present, but still in the source's words.
 * - `missing`, `extra`: with no translation; with no source.
 */
export type State = 'current' | 'stale' | 'unaccepted' | 'untranslated' | 'missing' | 'extra';

export interface TrackedPair extends Pair {
  readonly state: State;
  /** The source's wording when this was translated, if it has changed since. */
  readonly previous: string | undefined;
  /** What the record holds for this pair. */
  readonly entry: Entry | undefined;
  /** The translation differs from the recorded one. */
  readonly edited: boolean;
}

/** A shorter text, such as a name or a heading, may rightly be the same in two languages. */
const WORDS_IN_A_SENTENCE = 4;

/** Every segment is in exactly one pair. Pairs come in the translation's order. */
export function track(sides: Sides, record: SyncRecord | undefined): TrackedPair[] {
  return regroup(sides, withAsidesSplit(record?.entries ?? [], sides)).map((group) => {
    const { source, translation } = group;
    const entry = joinEntries(group.entries);
    const edited = !!entry && entry.translation.join() !== translation.map(fingerprintOf).join();
    const changed =
      entry && isWhole(group) && !sameWords(entry.source, source.map(sides.wordingOf));
    // A formula or a row of numbers that equals its source needs nobody's word for it.
    if (isWhole(group) && source.every(isWordless) && isCopy(group)) {
      return { source, translation, state: 'current', previous: undefined, entry, edited };
    }
    const previous = changed ? entry.source.join('\n\n') : undefined;
    const state = stateOf(group, entry, edited, previous !== undefined);
    return { source, translation, state, previous, entry, edited };
  });
}

function stateOf(group: Group, entry: Entry | undefined, edited: boolean, changed: boolean): State {
  if (group.translation.length === 0) return 'missing';
  if (group.source.length === 0) return 'extra';
  // Also where the source's words were pasted over an accepted translation.
  if ((!entry || edited) && isCopy(group) && group.source.some(isSentence)) return 'untranslated';
  if (!entry) return 'unaccepted';
  if (entry.mark === 'copied' && !edited) return 'untranslated';
  if (changed || entry.mark === 'disputed' || entry.mark === 'fuzzy') return 'stale';
  return entry.mark ? 'unaccepted' : 'current';
}

function isSentence(segment: Pair['source'][number]): boolean {
  return countWords(segment) >= WORDS_IN_A_SENTENCE;
}

function isWhole({ source, translation }: Pair): boolean {
  return source.length > 0 && translation.length > 0;
}

function isCopy({ source, translation }: Pair): boolean {
  // Spelling out both sides is costly, and nearly every translation differs in its first letters.
  if (openingOf(source) !== openingOf(translation)) return false;
  return sameWords(source.map(wordingOf), translation.map(wordingOf));
}

function openingOf([first]: Pair['source']): string {
  return /[a-z\p{sc=Han}]{1,3}/iu.exec(first!.prose.slice(0, 40).normalize())?.[0] ?? '';
}

/** Code is not, since it may hold labels or comments. */
function isWordless(segment: Pair['source'][number]): boolean {
  return segment.kind !== 'code' && !hasWords(segment);
}

/** Breaks between paragraphs do not count. */
function sameWords(a: readonly string[], b: readonly string[]): boolean {
  if (a.length === b.length && a.every((wording, at) => wording === b[at])) return true;
  return essenceOf(a.join(' ')) === essenceOf(b.join(' '));
}

const GRAVEST_FIRST: readonly Mark[] = ['disputed', 'fuzzy', 'machine', 'copied'];

function joinEntries(entries: readonly Entry[]): Entry | undefined {
  if (entries.length < 2) return entries[0];
  const mark = GRAVEST_FIRST.find((mark) => entries.some((entry) => entry.mark === mark));
  return {
    ...entries[0]!,
    source: entries.flatMap(({ source }) => source),
    translation: entries.flatMap(({ translation }) => translation),
    // Part of it may be translated, so it must not pass for a mere copy.
    mark: mark === 'copied' ? 'fuzzy' : mark,
  };
}
