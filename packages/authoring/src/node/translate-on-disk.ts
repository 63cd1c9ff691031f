import { diskFiles } from '@payoffwiki/check/internal/node';
import { ContentError, type Message } from '@payoffwiki/messages';
import { Workspace } from '@payoffwiki/workspace';
import type { Reply } from '../translate/engine/reply.ts';
import type { Task, TaskResult } from '../translate/task.ts';
import { tasksFor } from '../translate/tasks.ts';
import { Asker } from './ask-engine.ts';
import type { Engine } from './run-engine.ts';
import { writeChange } from './write-change.ts';

export interface DiskOptions {
  readonly language: string;
  readonly word: (message: Message) => string;
  readonly engine?: Engine | undefined;
  /** Lets a model's draft replace a person's stale words. */
  readonly force?: boolean;
  /** With this, an article that has an error stops no other. */
  readonly onRefused?: ((error: ContentError) => void) | undefined;
  readonly onProgress?: ((path: string, done: number, total: number) => void) | undefined;
}

/** A save that takes longer than this is followed by a pause, or a huge article would crawl. */
const SLOW_SAVE_MS = 1000;

/** Translates a file or a folder, and yields each file when it is done. */
export async function* translateOnDisk(
  path: string,
  options: DiskOptions,
): AsyncGenerator<TaskResult & { readonly isLast?: true }> {
  const { language, word, engine, force, onRefused } = options;
  const stale = !engine?.isModel ? 'leave' : force ? 'replace' : 'draft';
  const asker = engine && new Asker(engine);
  for (const task of tasksFor(new Workspace(diskFiles), path, { language, word, stale })) {
    const working = asker
      ? withEngine(task, asker, options)
      : writeChange((workspace) => task.change(workspace));
    const result = await working.catch((error: unknown) => {
      if (onRefused && error instanceof ContentError) return onRefused(error);
      throw error;
    });
    if (!result) continue;
    if (asker?.hasGivenUp) return yield { ...result, isLast: true };
    yield result;
  }
}

/** Saves the answers as they arrive, so that Ctrl-C loses none. No lock is held in between. */
async function withEngine(
  task: Task,
  asker: Asker,
  { onProgress }: DiskOptions,
): Promise<TaskResult> {
  const request = task.request(new Workspace(diskFiles));
  const questions = [
    ...new Map(request.questions.map((question) => [question.text, question])).values(),
  ];
  const replies = new Map<string, Reply>();
  let { basis } = request;
  let outcome: TaskResult['outcome'] = 'unchanged';
  let [saving, nextSave]: [Promise<unknown>, number] = [Promise.resolve(), 0];

  async function save(): Promise<TaskResult> {
    const start = Date.now();
    const result = await writeChange((workspace) => task.change(workspace, { basis, replies }));
    const took = Date.now() - start;
    nextSave = took > SLOW_SAVE_MS ? Date.now() + 4 * took : 0;
    basis = result.text;
    if (outcome === 'unchanged') outcome = result.outcome;
    return { ...result, outcome };
  }

  await asker.ask(questions, async (arrived) => {
    for (const [text, reply] of arrived) replies.set(text, reply);
    const hasAnswers = [...arrived.values()].some((reply) => 'text' in reply);
    if (hasAnswers && Date.now() >= nextSave) await (saving = saving.then(save));
    onProgress?.(request.path, replies.size, questions.length);
  });
  return save();
}
