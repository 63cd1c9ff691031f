import { basename, dirname, join } from 'pathe';
import type { Files } from '../files/files.ts';
import { GLOSSARY } from '../files/names.ts';
import { translatedFromOf } from '../pages/read-document.ts';
import { isLanguageTag } from './language-tag.ts';
import { languagesIn } from './languages.ts';

/**
 * The content folder that holds a file, given by its absolute path. A folder such as `it` or `de`
 * may be something else, so the signs of a wiki count for more than nearness.
 */
export function wikiFolderOf(files: Files, path: string): string | undefined {
  const isPlainlyWiki = (folder: string): boolean =>
    basename(folder) === 'content' ||
    [GLOSSARY, 'en'].some((name) => files.stat(join(folder, name))) ||
    languagesIn(files, folder).length > 1;
  const isNear = (folder: string): boolean =>
    folder === dirname(dirname(path)) || translatedFromOf(files, path) !== undefined;
  const candidates: string[] = [];
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    const [name, parent] = [basename(folder), dirname(folder)];
    if (!isLanguageTag(name) || !languagesIn(files, parent).includes(name)) continue;
    if (isPlainlyWiki(parent)) return parent;
    candidates.push(parent);
  }
  return candidates.find(isNear);
}
