import { Workspace, type Article } from '@payoffwiki/workspace';
import { checkArticle } from '../check-article.ts';
import type { ArticleReport } from '../report.ts';
import { diskFiles } from './disk.ts';

export interface Job {
  readonly article: Article;
  readonly budget: number | undefined;
}

/** A thread lasts for one check, so it reads each wiki's glossary and settings once. */
let workspace: Workspace | undefined;

export default function work({ article, budget }: Job): ArticleReport {
  workspace ??= new Workspace(diskFiles, { budget });
  try {
    return checkArticle(workspace.locate(article.files[0]!.path).wiki.read(article));
  } catch (error) {
    // An error leaves a thread with its `cause`, but without fields such as `code` and `path`.
    const { code, syscall, path } = error as NodeJS.ErrnoException;
    throw syscall ? Object.assign(error as Error, { cause: { code, syscall, path } }) : error;
  }
}
