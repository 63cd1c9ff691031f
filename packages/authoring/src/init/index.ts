import { CallError } from '@payoffwiki/messages';
import { recordPathOf, type Workspace } from '@payoffwiki/workspace';
import { basename, join, resolve } from 'pathe';
import type { Change } from '../change.ts';
import { preview } from '../preview.ts';
import { accept } from '../translate/accept.ts';
import { CONTENT, TRANSLATIONS } from './lesson.ts';
import { PACKAGES_FOLDER, projectFiles } from './project.ts';
import { WORKFLOW } from './workflow.ts';

interface Options {
  readonly title?: string | undefined;
  /** The file name of each of our packages' tarballs, by the package's name. */
  readonly packages: Readonly<Record<string, string>>;
}

/** Starts a wiki in a folder. It overwrites nothing. */
export function init(
  workspace: Workspace,
  folder: string,
  { title = basename(resolve(folder)), packages }: Options,
): Change {
  const { files } = workspace;
  if ((files.stat(folder)?.kind ?? 'folder') !== 'folder') {
    throw new CallError({ key: 'init.isFile', values: { folder } });
  }
  if (title.trim() === '') throw new CallError({ key: 'init.noTitle' });
  const texts = {
    ...projectFiles(title, packages),
    '.github/workflows/wiki.yml': WORKFLOW,
    ...CONTENT,
  };
  const needed = [...Object.keys(texts), ...TRANSLATIONS.map(recordPathOf), PACKAGES_FOLDER];
  const taken = needed.filter((name) => files.stat(join(folder, name)));
  if (taken.length > 0) {
    const names = { join: 'commas', items: taken } as const;
    throw new CallError({ key: 'init.taken', values: { folder, names } });
  }
  const created = Object.entries(texts).map(([name, after]) => {
    return { path: join(folder, name), before: undefined, after };
  });
  const translations = TRANSLATIONS.map((name) => join(folder, name));
  return { edits: [...created, ...accept(preview(workspace, created), translations).edits] };
}
