import { aboutFile, type FileIssue, type Message } from '@payoffwiki/messages';
import type { Article, Located, Wiki } from '@payoffwiki/workspace';

/** Each article needs an address of its own, which the site does not use for something else. */
export function addressIssues(wiki: Wiki, pages: readonly Located[]): FileIssue[] {
  if (wiki.languages.length === 0) return [];
  const byRoute = new Map<string, Article[]>();
  for (const article of wiki.articles) {
    byRoute.set(article.route, [...(byRoute.get(article.route) ?? []), article]);
  }
  const named = new Map(pages.toReversed().map(({ article, file }) => [article, file.path]));
  return [...named].flatMap(([article, path]) => {
    const others = byRoute.get(article.route)!.filter((other) => other !== article);
    // Of two articles that are both being checked, the later one gets the error.
    const rival = others.find((other) => !named.has(other) || other.slug < article.slug);
    const message = clash(article, rival, wiki);
    return message ? aboutFile(path, 'bad-article', message) : [];
  });
}

function clash({ route }: Article, rival: Article | undefined, wiki: Wiki): Message | undefined {
  if (rival) return { key: 'address.shared', values: { other: rival.files[0]!.path } };
  const [first, second = ''] = route.split('/');
  const isSideBySide = first === 'parallel' && wiki.languages.includes(second);
  const isSiteFile = /^strings\.json(?:\/|$)|(?:^|\/)index\.html(?:\/|$)/.test(route);
  return isSideBySide || isSiteFile ? { key: 'address.reserved', values: { route } } : undefined;
}
