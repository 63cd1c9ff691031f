import { inFile, type Edit, type FileIssue, type Issue, type Message } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import type { TrackedPair } from '@payoffwiki/translation/internal';
import { addDraftComments } from '../edit/draft-comments.ts';
import { spanOf } from '../edit/edits.ts';
import { revise } from '../edit/revise.ts';
import { rewriting } from '../edit/rewrite.ts';
import { entryOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { jobsOf, mayReplace, type MachineOptions } from './due.ts';
import type { Job } from './jobs.ts';
import type { Reply } from './reply.ts';

export interface MachineResult {
  readonly translation: Translation;
  /** The failures, at their places in a later version of the translation. */
  readonly report: (final: Translation) => FileIssue[];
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

/** A paragraph's text, put together from its replies. Nothing while one is still to come. */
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
