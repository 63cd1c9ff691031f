import { loadRecord, progressOf, syncIssues, type Workspace } from '@payoffwiki/workspace';
import { markAsMachine } from './edit/machine-mark.ts';
import { addStaleComments } from './edit/stale-comments.ts';
import { removeOldDrafts } from './edit/draft-comments.ts';
import { questionsOf } from './engine/due.ts';
import { machineTranslate } from './engine/machine-translate.ts';
import { startTranslation } from './start.ts';
import { targetOf } from './target.ts';
import { requireUnchanged, type Task, type TaskOptions } from './task.ts';
import { editsFor, requireFit, translationOf, type Translation } from './translation.ts';
import { update } from './update.ts';

/** Starts the translation of an article, or brings it up to date without touching a person's words. */
export function articleTask(path: string, { language, stale, word }: TaskOptions): Task {
  return {
    request(workspace) {
      const { before, copied } = copyIn(workspace, path, language);
      const questions = questionsOf(copied, { files: workspace.files, stale });
      return { path: copied.document.path, questions, basis: before?.document.text };
    },
    change(workspace, machine) {
      const { files } = workspace;
      const { before, copied } = copyIn(workspace, path, language);
      requireUnchanged(copied.document.path, before?.document.text, machine);
      const drafted = machine && machineTranslate(copied, machine.replies, { files, stale });
      const after = addStaleComments(
        drafted ? removeOldDrafts(markAsMachine(drafted.translation)) : copied,
        word,
      );
      const edits = editsFor(files, after, before);
      const { document, source, record } = after;
      return {
        edits,
        path: document.path,
        text: document.text,
        outcome: !before ? 'started' : edits.length > 0 ? 'updated' : 'unchanged',
        counts: progressOf(document, source, record).counts,
        issues: [...syncIssues(document, source, record), ...(drafted?.report(after) ?? [])],
      };
    },
  };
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
