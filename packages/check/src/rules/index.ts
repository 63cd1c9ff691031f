import { inFile, type FileIssue, type Issue } from '@payoffwiki/messages';
import type { Page } from '@payoffwiki/workspace';
import { mdxSyntax } from './mdx.ts';
import { documentIssues } from './prose.ts';
import { siteFrontMatter } from './site-front-matter.ts';

/** A page that lies in no wiki belongs to some other site, to which these do not apply. */
const SITE_RULES: readonly ((page: Page) => Issue[])[] = [mdxSyntax, siteFrontMatter];

/** Every issue of one page that depends on no other article. */
export function issuesOf(page: Page): FileIssue[] {
  const { file, record, recordIssues, roleIssues } = page;
  const forSite = file.language ? SITE_RULES.flatMap((rule) => rule(page)) : [];
  const skipped = recordIssues.length > 0 ? ['stale'] : [];
  const issues = [...forSite, ...documentIssues(page, { record, skipped })];
  return [...roleIssues, ...recordIssues, ...inFile(issues, page.path, page.text)];
}
