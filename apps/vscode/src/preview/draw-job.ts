import { resolve } from 'node:path';
import { diskFiles } from '@payoffwiki/check/internal/node';
import { isOurs, MemoryFiles, Workspace, type Files } from '@payoffwiki/workspace';
import type { Drawing, Job } from './job.ts';
import { pageToHtml } from './page-to-html.ts';

/** Reads the wiki afresh for each job, so that the thread holds nothing that could be out of date. */
export async function drawJob({ path, text, unsaved }: Job): Promise<Drawing> {
  const started = performance.now();
  const inputs = new Set<string>();
  const name = path ?? resolve('/untitled.md');
  const files = path
    ? new MemoryFiles({ ...unsaved, [name]: text }, diskFiles)
    : new MemoryFiles({ [name]: text });
  const workspace = new Workspace(recording(files, inputs));
  const isDrawn = isOurs(workspace, name);
  // That search may read many articles, on which the page does not depend.
  inputs.clear();
  const html = isDrawn ? await drawFile(workspace, name) : undefined;
  return { html, inputs: [...inputs], milliseconds: performance.now() - started };
}

async function drawFile(workspace: Workspace, path: string): Promise<string | undefined> {
  const { wiki, article, file } = workspace.locate(path);
  const pages = wiki.read(article);
  const page = pages.find((each) => each.file === file)!;
  return page.readable ? pageToHtml(page, pages, wiki) : undefined;
}

function recording(files: Files, inputs: Set<string>): Files {
  return {
    stat(path) {
      inputs.add(resolve(path));
      return files.stat(path);
    },
    read(path) {
      inputs.add(resolve(path));
      return files.read(path);
    },
    list: (folder) => files.list(folder),
    realPath: (path) => files.realPath(path),
  };
}
