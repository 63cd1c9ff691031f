import { CallError, type FileIssue, type Message } from '@payoffwiki/messages';
import type { progressOf, Workspace } from '@payoffwiki/workspace';
import type { Change } from '../change.ts';
import type { StaleChoice } from './engine/due.ts';
import type { Question } from './engine/question.ts';
import type { Reply } from './engine/reply.ts';

export interface TaskOptions {
  readonly language: string;
  readonly stale: StaleChoice;
  /** Words the comments that are put above stale paragraphs. */
  readonly word: (message: Message) => string;
}

/** An engine's replies so far, by the text of each question. */
export interface Machine {
  readonly replies: ReadonlyMap<string, Reply>;
  /** The file as we last saw it, if it existed. */
  readonly basis: string | undefined;
}

export interface TaskResult extends Change {
  readonly path: string;
  /** The file's new text. */
  readonly text: string;
  readonly outcome: 'started' | 'updated' | 'unchanged';
  readonly counts: ReturnType<typeof progressOf>['counts'];
  /** What is stale, and where the engine failed. */
  readonly issues: readonly FileIssue[];
}

/** One file to start or bring up to date: an article's translation, or a language's strings. */
export interface Task {
  /** What it needs from an engine. */
  request(workspace: Workspace): { path: string; questions: Question[]; basis: string | undefined };
  change(workspace: Workspace, machine?: Machine): TaskResult;
}

/** A translator who saved the file meanwhile has it open, and would overwrite our text. */
export function requireUnchanged(
  path: string,
  text: string | undefined,
  machine: Machine | undefined,
): void {
  if (machine && machine.basis !== text) {
    throw new CallError({ key: 'translate.changedMeanwhile', values: { path } });
  }
}
