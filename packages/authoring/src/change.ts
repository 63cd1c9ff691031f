import type { Files } from '@payoffwiki/workspace';

/** A file's whole new text. With `before`, an editor can show it as a patch. */
export interface FileEdit {
  readonly path: string;
  /** Absent for a new file. Like `after`, it includes any byte-order mark. */
  readonly before: string | undefined;
  /** Absent for a file that is to be removed. */
  readonly after: string | undefined;
}

/** What a command would write, in the order in which it must be written. */
export interface Change {
  readonly edits: readonly FileEdit[];
}

export function editOf(files: Files, path: string, after: string | undefined): FileEdit {
  const bytes = files.stat(path)?.kind === 'file' ? files.read(path) : undefined;
  const before = bytes && new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return { path, before, after };
}
