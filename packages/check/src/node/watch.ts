import { basename, dirname, relative, resolve, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { diskFiles } from './disk.ts';

/** An editor saves in several steps, and a checkout touches many files. */
const SETTLE_MS = 60;
const NO_CONTENT = /(?:^|[\\/])(?:\.|node_modules(?:[\\/]|$))|~$|\.log$/;

/** What chokidar gives, which is also what the development server has. */
interface Watcher {
  on(event: 'all', listener: (event: string, path: string) => void): unknown;
}

/**
 * Yields at once, and then each time that files under `roots` have changed, with their absolute
 * paths. It starts a watcher of its own unless it is given one.
 */
export async function* edits(
  roots: readonly string[],
  watcher?: Watcher,
): AsyncGenerator<string[]> {
  const absolute = roots.map((root) => resolve(root));
  // A file that is named alone may link to the files beside it.
  const besideFiles = absolute.filter((root) => diskFiles.stat(root)?.kind === 'file').map(dirname);
  const isContent = (path: string): boolean =>
    absolute.some(
      (root) => `${path}${sep}`.startsWith(root + sep) && !NO_CONTENT.test(relative(root, path)),
    ) ||
    (besideFiles.includes(dirname(path)) && !NO_CONTENT.test(basename(path)));
  const own = watcher ? undefined : await startWatcher(absolute, isContent);
  const changed = new Set<string>();
  let wake = (): void => {};
  (watcher ?? own!).on('all', (_event, path) => {
    if (!isContent(path)) return;
    changed.add(path);
    wake();
  });
  try {
    for (;;) {
      const paths = [...changed];
      changed.clear();
      yield paths;
      if (changed.size === 0) await new Promise<void>((resolve) => (wake = resolve));
      await setTimeout(SETTLE_MS);
    }
  } finally {
    await own?.close();
  }
}

/** It watches the parents, since a checkout may take a whole root away for a moment. */
async function startWatcher(
  roots: readonly string[],
  isContent: (path: string) => boolean,
): Promise<Watcher & { close(): Promise<void> }> {
  const { watch } = await import('chokidar');
  const parents = roots.map((root) => dirname(root));
  const ignored = (path: string): boolean =>
    !parents.includes(resolve(path)) && !isContent(resolve(path));
  const watcher = watch(parents, { ignored, ignoreInitial: true, ignorePermissionErrors: true });
  await new Promise<void>((ready, fail) => {
    watcher.on('ready', ready).on('error', (error) => {
      // The check itself reports a symbolic link that leads in a circle.
      if ((error as NodeJS.ErrnoException).code !== 'ELOOP') fail(error);
    });
  }).catch(async (error: unknown) => {
    await watcher.close();
    throw error;
  });
  return watcher;
}
