import { inFile, type Edit, type FileIssue, type Issue, type Message } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import { countWords, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Files } from '@payoffwiki/workspace';
import { targetOf } from '../catalog/units.ts';
import { Copier } from '../edit/copy.ts';
import { addDraftComments, hasDraft } from '../edit/draft-comments.ts';
import { spanOf } from '../edit/edits.ts';
import { revise } from '../edit/revise.ts';
import { rewriting } from '../edit/rewrite.ts';
import { entryOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { jobOf, type Job } from './jobs.ts';
import { questionOf, type Question } from './question.ts';
import type { Reply } from './reply.ts';

/**
 * What becomes of a stale paragraph. With `draft`, a person's words stay, and the engine's go into
 * a comment above them. With `replace`, the engine's take their place.
 */
export type StaleChoice = 'leave' | 'draft' | 'replace';

export interface MachineOptions {
  readonly files: Files;
  readonly stale: StaleChoice;
}

export interface MachineResult {
  readonly translation: Translation;
  /** The failures, at their places in a later version of the translation. */
  readonly report: (final: Translation) => FileIssue[];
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

/** Puts in the replies that have come so far. A paragraph that still lacks one is left as it is. */
export function machineTranslate(
  before: Translation,
  replies: ReadonlyMap<string, Reply>,
  options: MachineOptions,
): MachineResult {
  const { source, document } = before;
  const done = new Map<TrackedPair, Edit[]>();
  const drafts = new Map<Segment, string>();
  const failures = new Map<Segment | undefined, Message>();
  for (const [pair, jobs] of jobsOf(before, options)) {
    const reply = finish(jobs, replies);
    if (!reply) continue;
    const edits = 'text' in reply ? rewriting(pair, document, reply.text) : undefined;
    if ('failure' in reply) failures.set(pair.source[0], reply.failure);
    else if (!edits) failures.set(pair.source[0], { key: 'engine.doesNotFit' });
    else if (mayReplace(pair, options.stale)) done.set(pair, edits);
    else drafts.set(pair.source[0]!, reply.text);
  }
  const revised = revise(before, [...done.values()].flat(), (pair, translation, document) =>
    done.has(pair)
      ? entryOf({ ...pair, translation }, { source, document }, 'machine')
      : pair.entry,
  );
  return {
    translation: addDraftComments(revised, drafts),
    report: (final) => reportOf(final, failures),
  };
}

/** A person's words are replaced only on request. */
function mayReplace({ state, entry, edited }: TrackedPair, stale: StaleChoice): boolean {
  return state === 'untranslated' || stale === 'replace' || (entry?.mark === 'machine' && !edited);
}

function jobsOf(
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

function finish(jobs: readonly Job[], replies: ReadonlyMap<string, Reply>): Reply | undefined {
  const own = jobs.flatMap(({ passages }) => passages.map(({ text }) => replies.get(text)));
  const failure = own.find((reply) => reply && 'failure' in reply);
  if (failure || own.includes(undefined)) return failure;
  const texts: string[] = [];
  for (const { passages, assemble } of jobs) {
    const answers: string[] = [];
    for (const { text, restore } of passages) {
      const restored = restore((replies.get(text) as { text: string }).text);
      if ('failure' in restored) return restored;
      answers.push(restored.text);
    }
    const assembled = assemble(answers);
    if ('failure' in assembled) return assembled;
    texts.push(assembled.text);
  }
  return { text: texts.join('\n\n') };
}

function reportOf(
  final: Translation,
  failures: ReadonlyMap<Segment | undefined, Message>,
): FileIssue[] {
  const issues = pairsOf(final).flatMap((pair): Issue[] => {
    const cause = failures.get(pair.source[0]);
    if (!cause || pair.translation.length === 0) return [];
    return [
      { rule: 'engine', message: { key: 'engine.failed', values: { cause } }, ...spanOf(pair) },
    ];
  });
  return inFile(issues, final.document.path, final.document.text);
}
