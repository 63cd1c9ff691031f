import { pageAddress, SIDE_BY_SIDE } from './addresses.ts';
import type { Article, Site } from './site.ts';

/** The folders of the languages in the first and the second column. */
export type Pair = readonly [string, string];

/** Every pair that some article has a side-by-side page for. */
export function languagePairs(site: Site): Pair[] {
  const folders = site.languages.map(({ folder }) => folder);
  return folders
    .flatMap((left) => folders.map((right): Pair => [left, right]))
    .filter((pair) => site.articles.some((article) => hasPage(site, article, pair)));
}

export function hasPage(
  { sideBySide }: Pick<Site, 'sideBySide'>,
  { versions }: Article,
  [left, right]: Pair,
): boolean {
  if (left === right) return false;
  return sideBySide === 'all' || (sideBySide === 'source' && versions[left]?.origin === right);
}

export function swapped([left, right]: Pair): Pair {
  return [right, left];
}

/** The page that shows these two languages, in this order if the site has that page. */
export function besideAddress(
  site: Pick<Site, 'base' | 'sideBySide'>,
  article: Article,
  pair: Pair,
): string | undefined {
  const built = [pair, swapped(pair)].find((each) => hasPage(site, article, each));
  return built && pageAddress(site.base, `${built[0]}/${SIDE_BY_SIDE}/${built[1]}`, article.slug);
}
