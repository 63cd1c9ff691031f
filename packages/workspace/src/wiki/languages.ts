import { join } from 'pathe';
import type { Files } from '../files/files.ts';
import { listFolder } from '../files/list-folder.ts';
import { GLOSSARY, MARKDOWN } from '../files/names.ts';
import { staysInProject } from '../files/project.ts';
import { translatedFromOf } from '../pages/read-document.ts';
import { isCommonTag, isLanguageTag } from './language-tag.ts';

/** The language folders of a content folder, or none if it is some other folder. */
export function languagesIn(files: Files, folder: string): string[] {
  const isFollowed = (path: string): boolean =>
    files.stat(path)?.kind === 'folder' && staysInProject(files, folder, path);
  const tags = files
    .list(folder)
    .filter(({ name }) => isLanguageTag(name))
    .filter(
      ({ name, kind }) => kind === 'folder' || (kind === 'link' && isFollowed(join(folder, name))),
    )
    .map(({ name }) => name)
    .sort();
  const hasGlossary = files.stat(join(folder, GLOSSARY)) !== undefined;
  if (!hasGlossary && !tags.some((tag) => /^..(?:-|$)/.test(tag))) return [];
  if (!tags.some(isCommonTag)) return tags;
  return tags.filter((tag) => isCommonTag(tag) || takesPartInTranslation(files, folder, tag, tags));
}

/** Whether the folder holds a translation, or the source of one. */
function takesPartInTranslation(
  files: Files,
  folder: string,
  tag: string,
  tags: readonly string[],
): boolean {
  const originOf = (language: string, name: string): string | undefined =>
    translatedFromOf(files, join(folder, language, name));
  const { names } = listFolder(files, join(folder, tag), folder);
  return names
    .filter((name) => MARKDOWN.test(name))
    .some((name) => originOf(tag, name) || tags.some((other) => originOf(other, name) === tag));
}
