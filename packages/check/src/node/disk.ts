import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import type { Dirent, Stats } from 'node:fs';
import type { Files } from '@payoffwiki/workspace';

export const diskFiles: Files = {
  stat(path) {
    const own = ifThere(() => lstatSync(path, { throwIfNoEntry: false }));
    if (!own) return undefined;
    const isLink = own.isSymbolicLink();
    const stats = isLink ? ifThere(() => statSync(path)) : own;
    return stats
      ? { kind: kindOf(stats), size: stats.size, isLink }
      : { kind: 'dead-link', size: 0, isLink };
  },
  read: (path) => readFileSync(path),
  list: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      return { name: entry.name, kind: entry.isSymbolicLink() ? 'link' : kindOf(entry) };
    }),
  realPath: (path) => realpathSync(path),
};

function kindOf(entry: Dirent | Stats): 'file' | 'folder' | 'other' {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';
}

const NOTHING_THERE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

function ifThere(stat: () => Stats | undefined): Stats | undefined {
  try {
    return stat();
  } catch (error) {
    if (NOTHING_THERE.includes((error as NodeJS.ErrnoException).code!)) return undefined;
    throw error;
  }
}
