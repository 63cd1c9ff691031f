import { CallError } from '@payoffwiki/messages';
import type { Located, Page, Wiki } from '@payoffwiki/workspace';
import { dirname, extname, join } from 'pathe';
import { requireLanguage } from '../language.ts';

/** Where the article's translation is, or may be written. */
export function targetOf({ wiki, article, file }: Located, source: Page, language: string): string {
  requireLanguage(language);
  if (file.language === '') {
    throw new CallError({ key: 'translate.noLanguageFolder', values: { path: file.path } });
  }
  if (language === source.language) {
    throw new CallError({ key: 'translate.isSource', values: { path: source.path } });
  }
  const known = article.files.find((each) => each.language === language);
  if (known) return known.path;
  const path = join(wiki.folder, language, article.slug + extname(file.path));
  requireWritable(wiki, path);
  return path;
}

/** A new file must have a free place inside the wiki. */
export function requireWritable(wiki: Wiki, path: string): void {
  let folder = dirname(path);
  while (!wiki.files.stat(folder)) folder = dirname(folder);
  // `find` refuses a folder that a symbolic link puts outside the project.
  const isInWiki = wiki.files.stat(folder)!.kind === 'folder' && wiki.find(folder) !== undefined;
  if (isInWiki && !wiki.files.stat(path)) return;
  throw new CallError({ key: 'translate.placeTaken', values: { path, folder: wiki.folder } });
}
