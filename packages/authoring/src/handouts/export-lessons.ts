import { CallError } from '@payoffwiki/messages';
import { select, type Workspace } from '@payoffwiki/workspace';
import { dirname, relative, resolve } from 'pathe';
import type { Handouts } from './handout.ts';
import { htmlFiles, type StyleSheet } from './html.ts';
import { inputsOf, notesOf, readLessons, type Lesson } from './lessons.ts';
import { markdownFiles } from './markdown/files.ts';
import { isExport } from './markdown/write.ts';

export interface LessonsRequest {
  readonly format: 'markdown' | 'html';
  /** An article or a folder. */
  readonly subject: string;
  /** The output folder, if there is one. */
  readonly out: string | undefined;
  readonly language: string | undefined;
}

/** Each page keeps the path that it has under the subject, so that the links between them hold. */
export async function exportLessons(
  workspace: Workspace,
  { format, subject, out, language }: LessonsRequest,
  styles: StyleSheet,
): Promise<Handouts> {
  const isFolder = workspace.files.stat(subject)?.kind === 'folder';
  const root = isFolder ? subject : dirname(subject);
  const selection = select(workspace, [subject]);
  // An earlier export into a folder under the subject is not content.
  const isEarlier = (path: string) =>
    out !== undefined &&
    isUnder(out, root) &&
    isUnder(path, out) &&
    isExport(workspace.files.read(path));
  const pages = selection.pages.filter(({ file }) => !isFolder || !isEarlier(file.path));
  const all = await readLessons(workspace, { ...selection, pages }, language);
  const named = new Map<string, Lesson>();
  for (const lesson of all) {
    const { path, frontMatter } = lesson.page;
    const name = relative(root, path).replace(/\.\w+$/, format === 'html' ? '.html' : '.md');
    if (named.has(name)) throw new CallError({ key: 'handout.sameName', values: { path, name } });
    if (isFolder && frontMatter['draft'] === true) lesson.report({ key: 'handout.draft' }, 1);
    else named.set(name, lesson);
  }
  if (named.size === 0) throw new CallError({ key: 'handout.nothing', values: { path: subject } });
  const files = format === 'html' ? htmlFiles(named, styles) : markdownFiles(named, root);
  return { files, notes: notesOf(all), inputs: inputsOf(all) };
}

function isUnder(path: string, folder: string): boolean {
  return resolve(path).startsWith(`${resolve(folder)}/`);
}
