import { createHash } from 'node:crypto';
import { diskFiles } from './disk.ts';

/** A larger file is refused for its size, whatever it holds. */
const MOST_HASHED_BYTES = 50_000_000;

export function hashFiles(seed: string, paths: readonly string[]): string {
  const hash = createHash('sha256').update(seed);
  for (const path of paths) {
    const stat = diskFiles.stat(path);
    hash.update(`\0${path}\0${stat?.kind} ${stat?.size} ${stat?.isLink}\0`);
    if (stat?.kind === 'file' && stat.size <= MOST_HASHED_BYTES) hash.update(diskFiles.read(path));
  }
  return hash.digest('base64url');
}

export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}
