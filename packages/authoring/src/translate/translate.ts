import { CallError, type FileIssue, type Message } from '@payoffwiki/messages';
import { loadRecord, progressOf, syncIssues, type Workspace } from '@payoffwiki/workspace';
import type { Change } from '../change.ts';
import { markAsMachine } from './edit/machine-mark.ts';
import { addStaleComments } from './edit/stale-comments.ts';
import { machineTranslate, textsToTranslate } from './engine/machine-translate.ts';
import type { Reply } from './engine/reply.ts';
import { startTranslation } from './start.ts';
import { targetOf } from './target.ts';
import { editsFor, requireFit, translationOf, type Translation } from './translation.ts';
import { update } from './update.ts';

export interface EngineRequest {
  readonly texts: readonly string[];
  /** The translation as it was when the engine was asked, if it existed. */
  readonly basis: string | undefined;
}

export interface TranslateOptions {
  readonly language: string;
  /** An engine's reply to each text of a request. */
  readonly machine?: {
    readonly request: EngineRequest;
    readonly replies: ReadonlyMap<string, Reply>;
  };
  /** Words the comments that are put above stale paragraphs. */
  readonly word: (message: Message) => string;
}

export interface TranslateResult extends Change {
  readonly path: string;
  readonly outcome: 'started' | 'updated' | 'unchanged';
  readonly counts: ReturnType<typeof progressOf>['counts'];
  /** What is stale, and what the engine left in the source's words. */
  readonly issues: readonly FileIssue[];
}

/** Starts the translation of an article, or brings it up to date without touching translated text. */
export function translate(
  workspace: Workspace,
  path: string,
  { language, machine, word }: TranslateOptions,
): TranslateResult {
  const { before, copied } = copyIn(workspace, path, language);
  const target = copied.document.path;
  // A translator who saved the file meanwhile has it open, and would overwrite our text.
  if (machine && machine.request.basis !== before?.document.text) {
    throw new CallError({ key: 'translate.changedMeanwhile', values: { path: target } });
  }
  const drafted = machine && machineTranslate(copied, machine.replies);
  const after = addStaleComments(drafted ? markAsMachine(drafted.translation) : copied, word);
  const edits = editsFor(workspace.files, after, before);
  const { document, source, record } = after;
  return {
    edits,
    path: target,
    outcome: !before ? 'started' : edits.length > 0 ? 'updated' : 'unchanged',
    counts: progressOf(document, source, record).counts,
    issues: [...syncIssues(document, source, record), ...(drafted?.report(after) ?? [])],
  };
}

/** What `translate` needs from an engine. */
export function engineRequest(workspace: Workspace, path: string, language: string): EngineRequest {
  const { before, copied } = copyIn(workspace, path, language);
  return { texts: textsToTranslate(copied), basis: before?.document.text };
}

/** The translation as it is, and with all the source's new text copied in. */
function copyIn(
  workspace: Workspace,
  path: string,
  language: string,
): { before?: Translation; copied: Translation } {
  const located = workspace.locate(path);
  const pages = located.wiki.read(located.article);
  const target = targetOf(located, pages[0]!, language);
  const existing = pages.find((page) => page.path === target);
  if (existing) {
    const before = translationOf(requireFit(existing));
    return { before, copied: update(before, workspace.files) };
  }
  // A record that has lost its article is replaced, but not one that cannot be read.
  loadRecord(workspace.files, target);
  const source = requireFit(pages.find(({ file }) => file === located.file)!);
  return { copied: startTranslation(source, language, { files: workspace.files, path: target }) };
}
