import type { Checker } from '@payoffwiki/check/internal';
import type { FileIssue } from '@payoffwiki/messages';
import { resolveLink, type Wiki } from '@payoffwiki/workspace';
import { EDITOR } from './address.ts';

/** For a site without the editor. The check accepts these links, since it cannot know the options. */
export function linksToEditor(wiki: Wiki, checker: Checker): FileIssue[] {
  return wiki.articles.flatMap((article) =>
    checker.reportOn({ wiki, article }).flatMap(({ path, links }) =>
      links.flatMap(({ url, isLoose, ...place }): FileIssue[] => {
        const target = resolveLink(url, wiki.fileAt(path)!, wiki);
        // Raw HTML may lead to a page of the project's own.
        if (isLoose || target.kind !== 'page' || target.route !== EDITOR) return [];
        const message = { key: 'site.noEditor', values: { url } } as const;
        return [{ ...place, file: path, rule: 'broken-link', severity: 'error', message }];
      }),
    ),
  );
}
