import { CallError } from '@payoffwiki/messages';
import { select, type Workspace } from '@payoffwiki/workspace';
import { basename, dirname } from 'pathe';
import { requireLanguage } from '../language.ts';
import { lacksStrings, stringsTask } from './strings.ts';
import type { Task, TaskOptions } from './task.ts';
import { articleTask } from './translate.ts';

/** `path` is an article, a `strings.json`, or a folder of articles. */
export function tasksFor(workspace: Workspace, path: string, options: TaskOptions): Task[] {
  requireLanguage(options.language);
  if (basename(path) === 'strings.json') {
    const wiki = workspace.wikiAround(path) ?? workspace.open(dirname(path));
    return [stringsTask(wiki.folder, options.language)];
  }
  if (workspace.files.stat(path)?.kind !== 'folder') return [articleTask(path, options)];
  const pages = select(workspace, [path]).pages.filter(({ file }) => file.language !== '');
  const articles = new Map(pages.map(({ article, wiki }) => [article, wiki]));
  const named = new Set(pages.map(({ file }) => file));
  const tasks = [...articles].flatMap(([article, wiki]) => {
    const [source, ...others] = wiki.read(article);
    const from = [source!, ...others].find(({ file }) => named.has(file))!;
    return source!.language === options.language ? [] : [articleTask(from.path, options)];
  });
  if (tasks.length === 0)
    throw new CallError({
      key: 'translate.nothingInFolder',
      values: { path, language: options.language },
    });
  const wikis = [...new Set(articles.values())];
  const isWhole = (wiki: (typeof wikis)[number]): boolean =>
    wiki.articles.every((article) => articles.has(article));
  const forStrings = lacksStrings(options.language) ? wikis.filter(isWhole) : [];
  return [...tasks, ...forStrings.map(({ folder }) => stringsTask(folder, options.language))];
}
