import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CallError } from '@payoffwiki/messages';

/** It is an empty folder, so git never shows it. */
const LOCK_NAME = '.payoff-lock';
/** The holder renews its lock. One that was not renewed for this long is a killed run's. */
const STALE_MS = 5000;
/** Waits for about half a minute. */
const RETRIES = { retries: 150, factor: 1.5, minTimeout: 10, maxTimeout: 200, randomize: true };

/** Runs `work` while no other command can write in the folders of these files. */
export async function withLocks<Result>(
  paths: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const releases: (() => Promise<void>)[] = [];
  try {
    for (const folder of foldersOf(paths)) releases.push(await lockFolder(folder));
    return await work();
  } finally {
    await Promise.allSettled(releases.map((release) => release()));
  }
}

/** Every command locks in the same order, so that no two wait for each other. */
function foldersOf(paths: readonly string[]): string[] {
  const folders = paths.flatMap((path) => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, needs no lock.
    if (existing) return existing.isFile() ? dirname(realpathSync(path)) : [];
    mkdirSync(dirname(path), { recursive: true });
    return realpathSync(dirname(path));
  });
  return [...new Set(folders)].sort();
}

async function lockFolder(folder: string): Promise<() => Promise<void>> {
  // Loading it installs signal handlers, which a command that writes nothing can do without.
  const { lock } = await import('proper-lockfile');
  // One of those would end the process at a limit on file size, before the failed write is reported.
  if (!process.listeners('SIGXFSZ').includes(ignore)) process.on('SIGXFSZ', ignore);
  const options = {
    lockfilePath: join(folder, LOCK_NAME),
    stale: STALE_MS,
    // A run that slept for so long that it lost its lock still writes each file whole.
    onCompromised: ignore,
  };
  const take = (retries: typeof RETRIES | 0): Promise<() => Promise<void>> =>
    lock(folder, { ...options, retries });
  const isBusy = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ELOCKED';
  try {
    // The library would retry after any error, even in a folder that is read-only.
    return await take(0).catch((error: Error) =>
      isBusy(error) ? take(RETRIES) : Promise.reject(error),
    );
  } catch (error) {
    if (isBusy(error)) throw new CallError({ key: 'authoring.locked', values: { folder } });
    throw Object.assign(error as Error, { path: folder });
  }
}

function ignore(): void {}
