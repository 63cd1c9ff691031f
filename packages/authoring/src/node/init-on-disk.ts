import { writeWhole } from '@payoffwiki/check/internal/node';
import { join } from 'pathe';
import { init } from '../init/index.ts';
import { PACKAGES_FOLDER } from '../init/project.ts';
import { packInstalled, type Installation } from './pack-installed.ts';
import { writeChange } from './write-change.ts';

/** Starts a wiki that carries the packages it needs, so that any clone of it can be installed. */
export async function initOnDisk(
  folder: string,
  title: string | undefined,
  installation: Installation,
): Promise<void> {
  const tarballs = await packInstalled(installation);
  const packages = Object.fromEntries(tarballs.map((each) => [each.packageName, each.fileName]));
  await writeChange((workspace) => init(workspace, folder, { title, packages }));
  for (const { fileName, bytes } of tarballs) {
    writeWhole(join(folder, PACKAGES_FOLDER, fileName), bytes);
  }
}
