import { inFile, type Edit, type FileIssue, type Issue, type Message } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import { countWords, type TrackedPair } from '@payoffwiki/translation/internal';
import { spanOf } from '../edit/edits.ts';
import { revise } from '../edit/revise.ts';
import { replacement } from '../edit/segment-text.ts';
import { entryOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { jobOf, type Job } from './jobs.ts';
import type { Reply } from './reply.ts';

export interface MachineResult {
  readonly translation: Translation;
  /** The failures, at their places in a later version of the translation. */
  readonly report: (final: Translation) => FileIssue[];
}

/** The text that is still in the source's words, as an engine is to get it. */
export function textsToTranslate(translation: Translation): string[] {
  const jobs = [...jobsOf(translation).values()];
  return jobs.flatMap(({ passages }) => passages.map(({ text }) => text));
}

/** Puts an engine's replies in the place of the text that is still in the source's words. */
export function machineTranslate(
  before: Translation,
  replies: ReadonlyMap<string, Reply>,
): MachineResult {
  const { source, document } = before;
  const jobs = jobsOf(before);
  const done = new Map<TrackedPair, Edit[]>();
  const failures = new Map<Segment | undefined, Message>();
  for (const pair of pairsOf(before)) {
    const results = pair.translation.flatMap((segment): (Edit | Message)[] => {
      const reply = jobs.has(segment) && finish(jobs.get(segment)!, replies);
      if (!reply) return [];
      if ('failure' in reply) return [reply.failure];
      return [replacement(segment, document, reply.text) ?? { key: 'engine.doesNotFit' }];
    });
    const failure = results.find((result) => 'key' in result);
    if (failure) failures.set(pair.source[0], failure);
    else if (results.length > 0) done.set(pair, results as Edit[]);
  }
  const translation = revise(before, [...done.values()].flat(), (pair, translation, document) =>
    done.has(pair)
      ? entryOf({ ...pair, translation }, { source, document }, 'machine')
      : pair.entry,
  );
  return { translation, report: (final) => reportOf(final, failures) };
}

function jobsOf(translation: Translation): Map<Segment, Job> {
  const pairs = pairsOf(translation).filter(({ state }) => state === 'untranslated');
  const jobs = new Map<Segment, Job>();
  for (const segment of pairs.flatMap((pair) => pair.translation)) {
    const job = jobOf(segment, translation.document);
    if (job?.passages.some((passage) => countWords(passage) > 0)) jobs.set(segment, job);
  }
  return jobs;
}

function finish({ passages, assemble }: Job, replies: ReadonlyMap<string, Reply>): Reply {
  const answers: string[] = [];
  for (const { text, restore } of passages) {
    const reply: Reply = replies.get(text) ?? { failure: { key: 'engine.notAsked' } };
    const restored = 'failure' in reply ? reply : restore(reply.text);
    if ('failure' in restored) return restored;
    answers.push(restored.text);
  }
  return assemble(answers);
}

function reportOf(
  final: Translation,
  failures: ReadonlyMap<Segment | undefined, Message>,
): FileIssue[] {
  const issues = pairsOf(final).flatMap((pair): Issue[] => {
    const message = failures.get(pair.source[0]);
    return message && pair.translation.length > 0
      ? [{ rule: 'engine', message, ...spanOf(pair) }]
      : [];
  });
  return inFile(issues, final.document.path, final.document.text);
}
