import { diffArrays, formatPatch, structuredPatch } from 'diff';
import { encodePath } from '../reading/addresses.ts';
import type { ChangedFile } from './jobs.ts';
import type { PublishedWiki } from './published.ts';

const MARK = '\ufeff';
const LINE_END = /\r\n?/g;

/** What `git apply` takes at the root of the repository. */
export function patchOf(files: readonly ChangedFile[], root: string): string {
  const patches = files.map(({ name, before, after }) => {
    const isCreate = before === undefined;
    const [from, to] = [isCreate ? '/dev/null' : `a/${root}${name}`, `b/${root}${name}`];
    const patch = structuredPatch(from, to, before ?? '', after);
    return formatPatch({ ...patch, isGit: true, isCreate });
  });
  return patches.join('');
}

/** A file's text as a field holds it: with `\n` for line ends, and no byte-order mark. */
export function asTyped(stored: string): string {
  return stored.slice(stored.startsWith(MARK) ? 1 : 0).replace(LINE_END, '\n');
}

/** The file for a field's text. Each line that was not changed keeps its bytes. */
export function asStored(typed: string, stored: string): string {
  const mark = stored.startsWith(MARK) ? MARK : '';
  const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const old = linesOf(stored.slice(mark.length));
  const usualEnd = /\r\n?|\n/.exec(stored)?.[0] ?? '\n';
  const lines = diffArrays(linesOf(asTyped(stored)), linesOf(typed)).flatMap((change) => {
    if (change.added) return change.value.map((line) => line.replace('\n', usualEnd));
    const own = old.splice(0, change.value.length);
    return change.removed ? [] : own;
  });
  return mark + lines.join('');
}

/** The word for editing in the addresses of GitHub, GitLab, and Gitea or Forgejo. */
const EDIT = /^(\w+:\/\/[^/]+\/[^/]+\/.+?\/(?:-\/|_)?)edit\//;

/** Where a file is edited in the repository, or created there. */
export function repositoryAddress(
  { name, before }: ChangedFile,
  { editUrl, root }: Pick<PublishedWiki, 'root'> & { editUrl: string },
): string {
  const forge = EDIT.exec(editUrl)?.[1];
  if (before !== undefined || !forge) return editUrl + encodePath(name);
  // A new file's folder may be new too, so its whole path goes into its name.
  const folder = editUrl.endsWith(`/${encodePath(root)}`) ? root : '';
  const branch = editUrl
    .slice(0, editUrl.length - encodePath(folder).length)
    .replace(EDIT, '$1new/');
  const parameter = forge.endsWith('/-/') ? 'file_name' : 'filename';
  return `${branch.replace(/\/$/, '')}?${parameter}=${encodePath(folder + name)}`;
}
