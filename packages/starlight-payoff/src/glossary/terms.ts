import { writingOf } from '@payoffwiki/messages';
import type { Term } from '@payoffwiki/translation';
import type { Wiki } from '@payoffwiki/workspace';
import type { Prepared } from '../article/prepare.ts';
import type { GlossaryTerm, Language } from '../reading/site.ts';
import { findUses, lessonsOf, pooled, type Uses } from './lessons.ts';
import { linkTerms } from './link-terms.ts';

/** Links the terms in an article's versions, and tells how the article treats each of them. */
export function markTerms(versions: readonly Prepared[], wiki: Wiki, base: string): Uses {
  const glossary = wiki.glossary.value;
  // An article at that address replaces the glossary page, and has no entries to link to.
  if (!glossary || wiki.article('glossary') || wiki.article('glossary/index')) return new Map();
  return pooled(
    versions.map(({ page: { tree, language }, version: { title } }) => {
      const uses = findUses({ tree, language, title }, glossary);
      linkTerms(tree, glossary, language, base);
      return uses;
    }),
  );
}

/** The glossary as the pages know it. The articles come in reading order. */
export function siteTerms(
  wiki: Wiki,
  articles: readonly { slug: string; uses: Uses }[],
  languages: readonly Language[],
): GlossaryTerm[] {
  const lessons = lessonsOf(articles);
  return (wiki.glossary.value?.terms ?? []).map((term) => ({
    id: term.id,
    wordings: Object.fromEntries(languages.flatMap(({ folder }) => wordingFor(term, folder))),
    lesson: lessons.get(term.id),
  }));
}

function wordingFor(
  { wordings }: Term,
  folder: string,
): [string, GlossaryTerm['wordings'][string]][] {
  const wording =
    wordings.get(folder) ??
    [...wordings].find(([tag]) => writingOf(tag) === writingOf(folder))?.[1];
  return wording
    ? [[folder, { preferred: wording.preferred, definition: wording.definition }]]
    : [];
}
