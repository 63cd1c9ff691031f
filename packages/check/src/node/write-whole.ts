import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Writes beside the file and renames, so that a kill or a full disk leaves it old or new. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a device or a pipe, such as /dev/stdout.
  if (existing && !existing.isFile()) return fs.writeFileSync(path, content);
  const target = existing ? fs.realpathSync(path) : path;
  fs.mkdirSync(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString('hex')}.tmp`);
  try {
    const descriptor = fs.openSync(draft, 'wx');
    try {
      if (existing) fs.fchmodSync(descriptor, existing.mode);
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path });
  }
}
