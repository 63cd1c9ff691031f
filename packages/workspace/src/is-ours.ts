import type { Files } from './files/files.ts';
import { GAME_FILE, MARKDOWN, SETTINGS } from './files/names.ts';
import type { Wiki } from './wiki/wiki.ts';
import type { Workspace } from './workspace.ts';

const BLOCK_OR_CLAIM = /(?:```|~~~)[ \t]*payoff(?![\w-])|\\payoff\s*\{/i;
const TRANSLATION = /^translatedFrom:/m;
/** Some other site's pages are read at each keystroke, so the search must be short. */
const MOST_FILES_READ = 200;

/**
 * Whether an editor should check a file that nobody named to it. A README is not ours, and neither
 * is the `content/en/` of some other site.
 */
export function isOurs(workspace: Workspace, path: string): boolean {
  const { files } = workspace;
  if (GAME_FILE.test(path)) return true;
  if (MARKDOWN.test(path) && BLOCK_OR_CLAIM.test(textOf(files, path))) return true;
  const wiki = workspace.wikiOf(path);
  return wiki !== undefined && (showsSigns(wiki) || TRANSLATION.test(textOf(files, path)));
}

function showsSigns({ listing, articles, files }: Wiki): boolean {
  if (listing.names.some((name) => name === SETTINGS || name.endsWith('.sync.json'))) return true;
  return articles
    .flatMap((article) => article.files)
    .slice(0, MOST_FILES_READ)
    .some(({ path }) => {
      const text = textOf(files, path);
      return BLOCK_OR_CLAIM.test(text) || TRANSLATION.test(text);
    });
}

function textOf(files: Files, path: string): string {
  return files.stat(path)?.kind === 'file' ? new TextDecoder().decode(files.read(path)) : '';
}
