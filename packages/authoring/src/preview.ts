import { MemoryFiles, Workspace } from '@payoffwiki/workspace';
import type { FileEdit } from './change.ts';

/** The workspace as it will be once these edits are written, but for removals. */
export function preview({ files, budget }: Workspace, edits: readonly FileEdit[]): Workspace {
  const contents = Object.fromEntries(
    edits.flatMap(({ path, after }) => (after === undefined ? [] : [[path, after]])),
  );
  return new Workspace(new MemoryFiles(contents, files), { budget });
}
