// Chooses the paragraphs that an engine is asked about.
import type { Segment } from '@payoffwiki/translation';
import { countWords, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Files } from '@payoffwiki/workspace';
import { targetOf } from '../catalog/units.ts';
import { Copier } from '../edit/copy.ts';
import { hasDraft } from '../edit/draft-comments.ts';
import { revise } from '../edit/revise.ts';
import { rewriting } from '../edit/rewrite.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { jobOf, type Job } from './jobs.ts';
import { questionOf, type Question } from './question.ts';

/**
 * What becomes of a stale paragraph. With `draft`, a person's words stay, and the engine's go into
 * a comment above them. With `replace`, the engine's take their place.
 */
export type StaleChoice = 'leave' | 'draft' | 'replace';

export interface MachineOptions {
  readonly files: Files;
  readonly stale: StaleChoice;
}

const LONGEST_NEIGHBOUR = 400;

/** What an engine must translate: the text that is still in the source's words, and what is stale. */
export function questionsOf(translation: Translation, options: MachineOptions): Question[] {
  const { source, document } = translation;
  const languages = { source: source.language, target: document.language };
  const neighbour = (index: number): string | undefined =>
    source.segments[index]?.text.slice(0, LONGEST_NEIGHBOUR);
  return [...jobsOf(translation, options)].flatMap(([pair, jobs]) => {
    const isStale = pair.state === 'stale' && pair.previous !== undefined;
    const setting = {
      before: neighbour(pair.source[0]!.index - 1),
      after: neighbour(pair.source.at(-1)!.index + 1),
      previous: isStale
        ? { source: pair.previous, translation: targetOf(pair, translation) }
        : undefined,
    };
    return jobs.flatMap(({ kind, passages }) =>
      passages.map((passage) =>
        questionOf(passage, { ...setting, kind }, languages, source.context.glossary),
      ),
    );
  });
}

/** A person's words are replaced only on request. */
export function mayReplace({ state, entry, edited }: TrackedPair, stale: StaleChoice): boolean {
  return state === 'untranslated' || stale === 'replace' || (entry?.mark === 'machine' && !edited);
}

export function jobsOf(
  translation: Translation,
  { files, stale }: MachineOptions,
): Map<TrackedPair, Job[]> {
  const isDue = (pair: TrackedPair): boolean => {
    if (pair.state !== 'stale' || stale === 'leave' || pair.previous === undefined) return false;
    // A translator who has edited it since is already bringing it up to date.
    return mayReplace(pair, stale) || (!pair.edited && !hasDraft(pair, translation));
  };
  const pairs = pairsOf(translation).filter((pair) => pair.state === 'untranslated' || isDue(pair));
  const copies = freshCopies(translation, pairs, files);
  const jobs = pairs.map((pair): [TrackedPair, Job[]] => {
    const segments = copies.segments.get(pair) ?? [];
    return [pair, segments.map((segment) => jobOf(segment, copies.document))];
  });
  const hasWords = ({ passages }: Job): boolean =>
    passages.some((passage) => countWords(passage) > 0);
  return new Map(jobs.filter(([, own]) => own.some(hasWords)));
}

/** The pairs in the source's words, in a scratch version of the translation. */
function freshCopies(
  translation: Translation,
  pairs: readonly TrackedPair[],
  files: Files,
): { document: Translation['document']; segments: Map<TrackedPair, readonly Segment[]> } {
  const { source, document } = translation;
  const copier = new Copier(source, document, { files, path: document.path });
  const copyOf = (pair: TrackedPair): string =>
    pair.source.map((segment) => copier.text(segment)).join('\n\n');
  const edits = new Map(
    pairs.map((pair) => [
      pair,
      pair.state === 'stale' ? rewriting(pair, document, copyOf(pair)) : [],
    ]),
  );
  const segments = new Map<TrackedPair, readonly Segment[]>();
  const scratch = revise(
    translation,
    [...edits.values()].flatMap((each) => each ?? []),
    (pair, copy) => {
      if (edits.get(pair)) segments.set(pair, copy);
      return pair.entry;
    },
  );
  return { document: scratch.document, segments };
}
