import { quickFixes } from '@payoffwiki/authoring/internal';
import type { FileIssue } from '@payoffwiki/messages';
import type * as lsp from 'vscode-languageserver';
import type { Fix } from '../jobs.ts';
import { diagnosticOf, verdictOn } from './check.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

/** The quick fixes for the issues that a range touches, and for the paragraph at its start. */
export async function fixes(file: OpenFile, within: lsp.Range, session: Session): Promise<Fix[]> {
  const range = { start: file.offsetAt(within.start), end: file.offsetAt(within.end) };
  const { issues } = await verdictOn(file, session);
  const touched = issues.filter(
    ({ file: path, start, end }) =>
      start <= range.end && range.start <= end && session.uriOf(path) === file.uri,
  );
  const subject = file.kind === 'article' ? session.pageOf(file) : file;
  const fixesFor = (issue?: FileIssue): Fix[] =>
    quickFixes(issue ?? range, subject).map(({ kind, title, edits, record }) => ({
      kind,
      title: session.word(title),
      edits: edits.map((edit) => file.editOf(edit)),
      diagnostic: issue && diagnosticOf(issue, session),
      isCertain: kind === 'correct' && issue?.fix !== undefined,
      record,
    }));
  const all = [...touched.flatMap(fixesFor), ...fixesFor()];
  // Two warnings in one paragraph are silenced by the same comment.
  const keys = all.map(({ edits, record }) => JSON.stringify([edits, record]));
  const order = ['correct', 'accept', 'silence'];
  return all
    .filter((_, index) => keys.indexOf(keys[index]!) === index)
    .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
