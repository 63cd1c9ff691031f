import type { Workspace } from '@payoffwiki/workspace';

/** The wikis on the disk, for a command that only reads them. */
export async function diskWorkspace(): Promise<Workspace> {
  const { diskFiles } = await import('@payoffwiki/check/internal/node');
  const { Workspace } = await import('@payoffwiki/workspace');
  return new Workspace(diskFiles);
}
