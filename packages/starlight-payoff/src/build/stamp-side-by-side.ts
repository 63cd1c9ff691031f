import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePath, SIDE_BY_SIDE } from '../reading/addresses.ts';
import { escapeHtml } from '../reading/html.ts';
import { hasPage, languagePairs, swapped, type Pair } from '../reading/pairs.ts';
import { forwardingPage, sideBySideHtml, TEMPLATE } from '../reading/side-by-side.ts';
import { versionFor, type Block } from '../reading/site.ts';
import type { Store } from '../reading/store.ts';
import type { IconFile } from './icon-file.ts';

const MARKERS = new RegExp(`${TEMPLATE.slug}/?|${TEMPLATE.title}|${TEMPLATE.body}`, 'g');

/** Makes every side-by-side page from the one that Astro rendered for its pair of languages. */
export function stampSideBySide(store: Store, icons: IconFile, out: string): void {
  const site = store.site();
  const folderOf = ([left, right]: Pair, slug: string) =>
    join(out, left, SIDE_BY_SIDE, right, slug);
  const write = (pair: Pair, slug: string, html: string): void => {
    mkdirSync(folderOf(pair, slug), { recursive: true });
    writeFileSync(join(folderOf(pair, slug), 'index.html'), html);
  };
  const templates = languagePairs(site).map((pair) => {
    const html = readFileSync(join(folderOf(pair, TEMPLATE.slug), 'index.html'), 'utf8');
    rmSync(folderOf(pair, TEMPLATE.slug), { recursive: true });
    return { pair, html };
  });
  for (const article of site.articles) {
    const { slug } = article;
    const blocks = new Map<string, readonly Block[]>(
      Object.keys(article.versions).map((folder) => [folder, store.body(folder, slug).blocks]),
    );
    for (const { pair, html } of templates.filter((each) => hasPage(site, article, each.pair))) {
      const page = html.replace(MARKERS, (marker) => {
        if (marker === TEMPLATE.title) return escapeHtml(versionFor(article, pair[0]).title);
        if (marker !== TEMPLATE.body) return slug && `${encodePath(slug)}/`;
        return icons.takeFrom(sideBySideHtml(site, article, pair, (each) => blocks.get(each)!));
      });
      write(pair, slug, page);
      if (hasPage(site, article, swapped(pair))) continue;
      write(swapped(pair), slug, forwardingPage(site, article, pair));
    }
  }
}
