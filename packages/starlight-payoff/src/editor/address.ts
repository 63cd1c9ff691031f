import { encodePath, pageAddress } from '../reading/addresses.ts';
import type { Article } from '../reading/site.ts';
import type { SiteKey } from '../reading/strings.ts';

export const EDITOR = 'edit';
/** The home page's slug is empty, and an empty fragment is the list of articles. */
const HOME = 'index';

/** A paragraph, by a line of the file that is edited or of its source. */
export interface Spot {
  readonly line: number;
  readonly isInSource: boolean;
}

/** Such as `/es/edit/#dominance?source-line=12`. A slug holds no `?`. */
export function editorAddress(base: string, folder: string, slug: string, spot?: Spot): string {
  const query = spot ? `?${spot.isInSource ? 'source-line' : 'line'}=${spot.line}` : '';
  return `${pageAddress(base, folder, EDITOR)}#${encodePath(slug || HOME)}${query}`;
}

/** The words of a footer's link to the editor. */
export function editorLinkKey(article: Article | undefined, folder: string): SiteKey {
  return folder === article?.source ? 'edit.source' : 'edit.translation';
}

/** With no `slug`, the address names no article. */
export function readAddress(hash: string): { slug?: string; spot?: Spot } {
  const [path = '', query] = hash.slice(1).split('?');
  if (path === '') return {};
  const slug = decoded(path).normalize().replace(/\/$/, '');
  const parameters = new URLSearchParams(query);
  const isInSource = parameters.has('source-line');
  const line = Number(parameters.get(isInSource ? 'source-line' : 'line'));
  return line > 0 ? { slug, spot: { line, isInSource } } : { slug };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
