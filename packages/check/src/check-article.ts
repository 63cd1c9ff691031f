import { Lines } from '@payoffwiki/messages';
import { anchoredHeadings, linksOf, otherAnchors, type Page } from '@payoffwiki/workspace';
import { coverageOf } from './coverage.ts';
import type { ArticleReport, FileReport } from './report.ts';
import { issuesOf } from './rules/index.ts';

/** `pages` are those of one article, as `Wiki.read` gives them. */
export function checkArticle(pages: readonly Page[]): ArticleReport {
  const headings = anchoredHeadings(pages);
  // A heading that is not translated yet is shown in the source's words, under the source's id.
  const sourceIds = headings[0]!.map(({ id }) => id);
  return pages.map((page, index): FileReport => {
    const { path, source, examination } = page;
    const lenders = source ? [] : [...(page.context.library?.consulted ?? [])];
    const empty = {
      path,
      origin: source?.path,
      games: 0,
      claims: 0,
      links: [],
      ...(lenders.length > 0 && { lenders }),
    };
    if (!page.readable) return { ...empty, issues: page.issues };
    // The source's own error says why nothing can be compared with it.
    if (source?.readable === false) return { ...empty, issues: [] };
    const lines = new Lines(page.text);
    const ownIds = headings[index]!.flatMap(({ id, aliases }) => [id, ...aliases]);
    return {
      ...empty,
      games: examination.blocks.length,
      claims: countClaims(page),
      issues: issuesOf(page),
      links: linksOf(page).map((link) => ({ ...link, ...lines.placeOf(link) })),
      coverage: coverageOf(page, lines),
      isDraft: page.frontMatter['draft'] === true,
      anchors: [...new Set(ownIds.concat(sourceIds, otherAnchors(page)))],
    };
  });
}

function countClaims({ examination: { blocks, claims } }: Page): number {
  const expects = blocks.flatMap(({ solved }) => solved?.example.expects ?? []);
  return claims.length + expects.filter(({ inherited }) => !inherited).length;
}
