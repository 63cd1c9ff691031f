import type { FileIssue } from '@payoffwiki/messages';
import type { Wiki } from '@payoffwiki/workspace';
import { siteTerms } from '../glossary/terms.ts';
import type { Article, Site } from '../reading/site.ts';
import type { Built } from './article-builder.ts';
import { pageErrors } from './page-errors.ts';
import type { Settings } from './settings.ts';

/** What the pages need to know of the wiki as a whole. */
export function siteOf(
  wiki: Wiki,
  built: readonly Built[],
  errors: readonly FileIssue[],
  { base, hasEditor, languages, sidebarGroups, sideBySide }: Settings,
): Site {
  const articles = built.flatMap(({ listing }) => listing ?? []).sort(inReadingOrder);
  const uses = new Map(built.map((each) => [each.listing, each.uses]));
  const lessons = articles.map((article) => ({ slug: article.slug, uses: uses.get(article)! }));
  return {
    base,
    hasEditor,
    languages,
    sidebarGroups,
    sideBySide,
    articles,
    glossary: siteTerms(wiki, lessons, languages),
    files: Object.fromEntries(built.flatMap(({ files }) => [...files])),
    errors: pageErrors(errors, wiki, languages),
  };
}

function inReadingOrder(a: Article, b: Article): number {
  if (a.slug === '' || b.slug === '') return a.slug === '' ? -1 : 1;
  return (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE);
}
