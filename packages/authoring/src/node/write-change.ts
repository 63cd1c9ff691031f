import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { diskFiles, writeWhole } from '@payoffwiki/check/internal/node';
import { CallError } from '@payoffwiki/messages';
import { Workspace } from '@payoffwiki/workspace';
import type { Change } from '../change.ts';
import { withLocks } from './lock.ts';
import { RememberedFiles } from './remembered-files.ts';

/** An attempt fails only when someone else has written, so this many commands can run at once. */
const MOST_ATTEMPTS = 100;

/**
 * The one writer. It computes a change from the disk, and writes it under a lock if no file that
 * was read has changed meanwhile. Otherwise it computes the change again, so no update is lost.
 *
 * The lock is not held while computing: a timer renews it, and a slow solver would block the timer.
 */
export async function writeChange<Result extends Change>(
  compute: (workspace: Workspace) => Result | Promise<Result>,
  { budget }: { readonly budget?: number | undefined } = {},
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    const files = new RememberedFiles(diskFiles);
    const result = await compute(new Workspace(files, { budget }));
    if (result.edits.length === 0) return result;
    const paths = result.edits.map(({ path }) => path);
    const changed = await withLocks(paths, async () => files.findChanged() ?? write(result));
    if (changed === undefined) return result;
    if (attempt === MOST_ATTEMPTS)
      throw new CallError({ key: 'authoring.keepsChanging', values: { path: changed } });
  }
}

async function write({ edits }: Change): Promise<undefined> {
  for (const { path, after } of edits) {
    if (after === undefined) rmSync(path);
    else writeWhole(path, after);
    // Lets the lock be renewed while many files are written.
    await setImmediate();
  }
}
