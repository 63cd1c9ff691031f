import { CallError, type FileIssue } from '@payoffwiki/messages';
import { basename, dirname, join, resolve } from 'pathe';
import { listFolder } from './files/list-folder.ts';
import { BIBTEX, GAME_FILE, GLOSSARY, MARKDOWN, SETTINGS, STRINGS } from './files/names.ts';
import type { Located, Workspace } from './workspace.ts';

export interface Selection {
  readonly pages: readonly Located[];
  readonly gameFiles: readonly string[];
  /** The symbolic links to content that were not followed. */
  readonly issues: readonly FileIssue[];
}

interface Found {
  readonly paths: readonly string[];
  readonly issues: readonly FileIssue[];
}

/** The files that some paths name, each once. A path that names none is a `CallError`. */
export function select(workspace: Workspace, paths: readonly string[]): Selection {
  if (paths.length === 0) throw new CallError({ key: 'path.none' });
  const found = paths.map((path) => filesAt(workspace, path));
  const all = found.flatMap((each) => each.paths);
  const unique =
    paths.length === 1 ? all : [...new Map(all.map((path) => [resolve(path), path])).values()];
  return {
    pages: unique.filter((path) => MARKDOWN.test(path)).map((path) => workspace.locate(path)),
    gameFiles: unique.filter((path) => GAME_FILE.test(path)),
    issues: found.flatMap(({ issues }) => issues),
  };
}

function filesAt(workspace: Workspace, path: string): Found {
  const kind = workspace.files.stat(path)?.kind ?? 'dead-link';
  if (kind === 'dead-link') throw new CallError({ key: 'path.nothing', values: { path } });
  if (kind !== 'folder') {
    return isChecked(path)
      ? { paths: [path], issues: [] }
      : filesAt(workspace, whatItAffects(workspace, path));
  }
  const home = workspace.wikiAround(join(path, 'index.md'))?.folder;
  const { names, issues } = listFolder(workspace.files, path, home);
  const paths = names.filter(isChecked).map((name) => join(path, name));
  if (paths.length + issues.length > 0) return { paths, issues };
  throw new CallError({ key: 'path.noArticles', values: { path } });
}

/** A hook that passes every changed file passes these too. */
function whatItAffects(workspace: Workspace, path: string): string {
  const wiki = workspace.wikiAround(path);
  // A language may have its strings before its first article.
  if (wiki && basename(path) === STRINGS) return wiki.folder;
  if ([GLOSSARY, SETTINGS, STRINGS].includes(basename(path))) return dirname(path);
  if (BIBTEX.test(path)) return wiki?.folder ?? dirname(path);
  if (path.endsWith('.sync.json')) {
    const names = ['.md', '.mdx', '.markdown'].map((end) => path.replace(/\.sync\.json$/, end));
    return names.find((name) => workspace.files.stat(name)) ?? names[0]!;
  }
  throw new CallError({ key: 'path.wrongKind', values: { path } });
}

function isChecked(name: string): boolean {
  return MARKDOWN.test(name) || GAME_FILE.test(name);
}
