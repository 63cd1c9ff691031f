import { resolve } from 'pathe';
import type { Entry, Files, Stat } from './files.ts';

/** Files held in memory. They hide those of the same name in `base`, as unsaved buffers do. */
export class MemoryFiles implements Files {
  readonly #base: Files | undefined;
  readonly #contents = new Map<string, Uint8Array>();

  constructor(contents: Readonly<Record<string, string | Uint8Array>> = {}, base?: Files) {
    this.#base = base;
    for (const [path, content] of Object.entries(contents)) this.set(path, content);
  }

  /** With no content, it forgets the file. */
  set(path: string, content: string | Uint8Array | undefined): void {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    if (bytes) this.#contents.set(resolve(path), bytes);
    else this.#contents.delete(resolve(path));
  }

  stat(path: string): Stat | undefined {
    const bytes = this.#held(path);
    if (bytes) return { kind: 'file', size: bytes.length };
    const stored = this.#base?.stat(path);
    return stored ?? (this.#heldIn(path).length > 0 ? { kind: 'folder', size: 0 } : undefined);
  }

  read(path: string): Uint8Array {
    const bytes = this.#held(path) ?? this.#base?.read(path);
    if (!bytes) throw new RangeError(`Expected a file at ${path}`);
    return bytes;
  }

  list(folder: string): Entry[] {
    const stored = this.#base?.stat(folder) ? this.#base.list(folder) : [];
    const entries = [...this.#heldIn(folder), ...stored];
    return [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  }

  realPath(path: string): string {
    return this.#base?.stat(path) ? this.#base.realPath(path) : resolve(path);
  }

  #held(path: string): Uint8Array | undefined {
    return this.#contents.size > 0 ? this.#contents.get(resolve(path)) : undefined;
  }

  #heldIn(folder: string): Entry[] {
    if (this.#contents.size === 0) return [];
    const prefix = resolve(folder).replace(/\/?$/, '/');
    return [...this.#contents.keys()]
      .filter((path) => path.startsWith(prefix))
      .map((path) => path.slice(prefix.length).split('/'))
      .map((parts) => ({ name: parts[0]!, kind: parts.length > 1 ? 'folder' : 'file' }));
  }
}
