import { basename, dirname, isAbsolute, join, relative } from 'pathe';
import type { Files } from './files.ts';

const SIGNS_OF_A_PROJECT = ['package.json', '.git'];

/**
 * Whether a path, with its symbolic links followed, is in the project that holds `folder`.
 * A hidden file such as `.env` never is, or a symbolic link could publish it.
 */
export function staysInProject(files: Files, folder: string, path: string): boolean {
  const [from, to] = [files.realPath(folder), files.realPath(path)];
  const isHidden = /(?:^|\/)\.(?!\.(?:\/|$))/.test(relative(from, to));
  return !isHidden && isInside(projectOf(files, from), to);
}

/** Whether a path is under a folder, and no symbolic link lies between them. */
export function liesDirectlyIn(files: Files, folder: string, path: string): boolean {
  const way = relative(files.realPath(folder), files.realPath(path));
  return isInside(folder, path) && way === relative(folder, path);
}

function projectOf(files: Files, start: string): string {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (SIGNS_OF_A_PROJECT.some((name) => files.stat(join(folder, name)))) return folder;
  }
  return basename(start) === 'content' ? dirname(start) : start;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}
