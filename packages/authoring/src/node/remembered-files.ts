import type { Files } from '@payoffwiki/workspace';

/** Files that remember what was read from them, and can tell later whether it is still so. */
export class RememberedFiles implements Files {
  readonly #files: Files;
  readonly #contents = new Map<string, Uint8Array>();
  readonly #absent = new Set<string>();

  constructor(files: Files) {
    this.#files = files;
  }

  stat(path: string): ReturnType<Files['stat']> {
    const stat = this.#files.stat(path);
    if (!stat) this.#absent.add(path);
    return stat;
  }

  /** A file that is read twice gives the same bytes. */
  read(path: string): Uint8Array {
    if (!this.#contents.has(path)) this.#contents.set(path, this.#files.read(path));
    return this.#contents.get(path)!;
  }

  list(folder: string): ReturnType<Files['list']> {
    return this.#files.list(folder);
  }

  realPath(path: string): string {
    return this.#files.realPath(path);
  }

  /** A file that has changed, gone or appeared since it was looked at. */
  findChanged(): string | undefined {
    const isFile = (path: string): boolean => this.#files.stat(path)?.kind === 'file';
    for (const [path, bytes] of this.#contents) {
      if (!isFile(path) || Buffer.compare(bytes, this.#files.read(path)) !== 0) return path;
    }
    return [...this.#absent].find(isFile);
  }
}
