import { diagnosticOf, type Diagnostic } from '@payoffwiki/messages';
import { select, Workspace } from '@payoffwiki/workspace';
import { Checker, type Verdict } from '../checker.ts';
import { MemoryStore } from '../memory-store.ts';
import { DiskCache } from './cache.ts';
import { diskFiles } from './disk.ts';
import { checkArticles } from './pool.ts';

export interface CheckOptions {
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
  /** Whether to reuse and store verdicts, in the user's cache folder. The default is true. */
  readonly cache?: boolean | undefined;
  /** The language of the messages: `en`, `es` or `zh`. The default is English. */
  readonly language?: string | undefined;
  /** The encoding of `.payoff` files. The default is Unicode, or else a guess with a warning. */
  readonly encoding?: string | undefined;
  /** Adds `coverage` to the result. */
  readonly coverage?: boolean | undefined;
  /** Called after each article that had to be checked afresh. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface CheckResult {
  readonly checked: Verdict['checked'];
  /** Sorted by file, line and column. */
  readonly diagnostics: readonly Diagnostic[];
  /** On request: for each article's file, how many of its numbers are checked, and the others. */
  readonly coverage?: Verdict['coverage'];
}

/**
 * Checks articles, `.payoff` files and the folders that hold them.
 * Rejects if a path is missing or holds nothing to check.
 */
export async function check(
  paths: readonly string[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const workspace = new Workspace(diskFiles, options);
  const selection = select(workspace, paths);
  const memory = new MemoryStore(workspace);
  const cache = options.cache === false ? undefined : new DiskCache(memory);
  const store = cache ?? memory;

  const articles = new Map(selection.pages.map((page) => [page.article, page])).values();
  const misses = [...articles].filter((article) => !store.get(article));
  let done = 0;
  const reports = await checkArticles(misses, () => options.onProgress?.(++done, misses.length));
  for (const [index, article] of misses.entries()) store.set(article, reports[index]!);

  const { checked, issues, coverage } = await new Checker(workspace, store).verdict(
    selection,
    options.encoding,
  );
  cache?.save();
  const diagnostics = issues.map((issue) => diagnosticOf(issue, options.language));
  return { checked, diagnostics, ...(options.coverage && { coverage }) };
}
