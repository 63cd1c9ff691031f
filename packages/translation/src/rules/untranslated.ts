import type { Issue, Range } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { packOf } from '../languages/index.ts';
import {
  isCitation,
  isEveryday,
  isLowerCase,
  isTelling,
  isTitleCase,
  runningText,
  WORD,
} from './running-text.ts';
import type { Segment } from '../segment/types.ts';
import { issueAt, quote, quotedIssue, shorten, unitName } from './quotes.ts';
import type { Languages } from './types.ts';

/** A Chinese name or term is shorter than this. */
const HAN_RUN = /[\u3041-\u9fff][\u3041-\u9fff，、]{4,}/g;

export function untranslated(pair: Pair, languages: Languages): Issue[] {
  const source = pair.source.map(({ prose }) => prose).join('\n');
  const first = pair.translation[0]!;
  if (isCopy(source, pair.translation)) {
    if (!needsTranslating(first, languages)) return [];
    const { line } = pair.source[0]!;
    const values = { unit: unitName(first), line, quote: quote(pair.translation) };
    return [issueAt('untranslated', first, { key: 'untranslated.unit', values })];
  }
  return pair.translation.flatMap((segment) => {
    const run = (packOf(languages.source).isUnspaced ? hanRun : wordRun)(
      segment,
      source,
      languages,
    );
    if (!run) return [];
    const values = { words: shorten(segment.text.slice(run.start, run.end)) };
    const at = { segment, index: run.start, length: run.end - run.start };
    return quotedIssue('untranslated', { key: 'untranslated.words', values }, { pair, at });
  });
}

function isCopy(source: string, translation: readonly Segment[]): boolean {
  const squeeze = (text: string): string => text.replace(/[\s\ufffc]+/g, '');
  // Nearly every pair differs in its first letters, which spares reading the rest.
  const [here, there] = [source, translation[0]!.prose].map((text) => squeeze(text.slice(0, 16)));
  if (!here!.startsWith(there!) && !there!.startsWith(here!)) return false;
  return squeeze(source) === squeeze(translation.map(({ prose }) => prose).join(''));
}

/** A name, a citation or a path is rightly the same in both languages. */
function needsTranslating(segment: Segment, languages: Languages): boolean {
  if (!/\p{L}/u.test(segment.prose) || isCitation(segment)) return false;
  const isHeading =
    segment.kind === 'heading' || segment.kind === 'title' || segment.kind === 'label';
  const text = isHeading ? segment.prose : runningText(segment);
  if (packOf(languages.source).isUnspaced) {
    const shortest = packOf(languages.translation).isUnspaced
      ? 10
      : isHeading || /[。，：:]/.test(text)
        ? 2
        : 4;
    return (text.match(/[\u3041-\u9fff]/g)?.length ?? 0) >= shortest;
  }
  const words = (text.match(WORD) ?? []).filter((word) => word.length > 1);
  const everyday = words.filter((word) => isEveryday(word, languages)).length;
  if (!isHeading && isTitleCase(words, languages.source))
    return everyday >= 2 && segment.kind !== 'item';
  const hasSmallWord = words.some((word) => isTelling(word.toLowerCase(), languages));
  return (
    hasSmallWord ||
    words.filter(isLowerCase).length >= 4 ||
    (everyday > 0 && 3 * everyday >= words.length)
  );
}

function hanRun(segment: Segment, source: string, { translation }: Languages): Range | undefined {
  if (packOf(translation).isUnspaced || segment.prose.search(HAN_RUN) < 0 || isCitation(segment))
    return undefined;
  const runs = [...runningText(segment).matchAll(HAN_RUN)].slice(0, 50);
  const match = runs.find(([run]) => source.includes(run.slice(0, 5)));
  return match && { start: match.index, end: match.index + match[0].length };
}

const suspects = new Map<string, RegExp>();

/** A quick test that most paragraphs fail, for anything that `isPhrase` could accept. */
function suspectPattern(languages: Languages): RegExp {
  const key = `${languages.source} ${languages.translation}`;
  if (!suspects.has(key)) {
    const small = [...(packOf(languages.source).functionWords ?? [])];
    const words = small.filter((word) => isTelling(word, languages)).join('|');
    const pattern = packOf(languages.translation).isUnspaced
      ? /[a-zà-ÿа-я] [a-zà-ÿа-я]/i
      : new RegExp(words && `\\b(?:${words})(?![a-zà-ÿ])`);
    suspects.set(key, pattern);
  }
  return suspects.get(key)!;
}

/** The first run of the source's words that reads as a phrase, and not as a name or a borrowed term. */
function wordRun(segment: Segment, source: string, languages: Languages): Range | undefined {
  if (!suspectPattern(languages).test(segment.prose) || isCitation(segment)) return undefined;
  const sourceWords = source.toLowerCase().match(WORD) ?? [];
  const bigrams = new Set(sourceWords.map((word, at) => `${sourceWords[at - 1]} ${word}`));
  const text = runningText(segment);
  let run = { start: 0, end: 0, words: [] as string[] };
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const continues =
      bigrams.has(`${run.words.at(-1)} ${word}`.toLowerCase()) &&
      !/[\u3000-\uff60]/.test(text.slice(run.end, index));
    if (!continues) {
      if (isPhrase(run.words, languages)) return run;
      run = { start: index, end: index, words: [] };
    }
    run.words.push(word);
    run.end = index + word.length;
  }
  return isPhrase(run.words, languages) ? run : undefined;
}

function isPhrase(run: readonly string[], languages: Languages): boolean {
  if (run.length < 3 || isTitleCase(run, languages.source)) return false;
  const words = run.filter(isLowerCase);
  const telling = words.filter((word) => isTelling(word, languages)).length;
  return words.length >= (telling >= 2 ? 2 : telling === 1 ? 4 : 6);
}
