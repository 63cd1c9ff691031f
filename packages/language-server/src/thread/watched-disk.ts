import { statSync } from 'node:fs';
import { diskFiles } from '@payoffwiki/check/internal/node';
import type { Files } from '@payoffwiki/workspace';

/**
 * The disk, with a note of how each path stood when it was first used. Not every editor reports
 * changes, and none does outside its own folders. A watcher would have to open the whole wiki, while
 * the open articles depend on a few dozen paths.
 */
export class WatchedDisk implements Files {
  readonly #files = new Map<string, string>();
  readonly #folders = new Map<string, string>();

  stat(path: string): ReturnType<Files['stat']> {
    if (!this.#files.has(path)) this.#files.set(path, fileState(path));
    return diskFiles.stat(path);
  }

  read(path: string): Uint8Array {
    if (!this.#files.has(path)) this.#files.set(path, fileState(path));
    return diskFiles.read(path);
  }

  list(folder: string): ReturnType<Files['list']> {
    if (!this.#folders.has(folder)) this.#folders.set(folder, folderState(folder));
    return diskFiles.list(folder);
  }

  realPath(path: string): string {
    return diskFiles.realPath(path);
  }

  /** The paths that have changed since they were used, or since the last call. */
  takeChanges(): string[] {
    return [...changesIn(this.#files, fileState), ...changesIn(this.#folders, folderState)];
  }
}

function changesIn(known: Map<string, string>, stateOf: (path: string) => string): string[] {
  return [...known].flatMap(([path, before]) => {
    const now = stateOf(path);
    known.set(path, now);
    return now === before ? [] : path;
  });
}

/** What a folder holds matters only if it was listed. */
function fileState(path: string): string {
  return state(path, false);
}

function folderState(path: string): string {
  return state(path, true);
}

function state(path: string, isListed: boolean): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return 'absent';
    if (stats.isDirectory() && !isListed) return 'folder';
    return [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}
