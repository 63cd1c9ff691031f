import { pointAtTerms } from '../glossary/point-at-terms.ts';
import { extendSearch, type Searchable } from '../search/extend-search.ts';
import { closeTooltips } from './tooltips.ts';

/** Runs in the browser, as a part of the one script that Astro gives every page. */
export function start(site: Searchable): void {
  pointAtTerms();
  closeTooltips();
  extendSearch(site);
}
