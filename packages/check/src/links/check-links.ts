import type { Diagnostic } from '../diagnostic.ts';
import type { Reports } from '../run/reports.ts';
import { MARKDOWN } from '../wiki/files.ts';
import type { Located } from '../wiki/locate.ts';
import { filesOf } from '../wiki/wiki.ts';
import { brokenLink, existsWithin, type Guess, type ResolvedLink } from './broken-link.ts';
import { resolveLink } from './resolve-link.ts';

/** A guess reads every name, so one for each of many broken links would be quadratic. */
const MOST_GUESSES = 50;

export function resolveLinksOf({ wiki, article, file }: Located, reports: Reports): ResolvedLink[] {
  const isPublished = [file, article.source].every((each) => !reports.of(article, each).isDraft);
  return reports.of(article, file).links.map(({ url, line, column, isLoose = false }) => {
    const target = resolveLink(url, file, wiki);
    return { url, line, column, isLoose, from: file, wiki, isPublished, target };
  });
}

/** Links depend on other articles, so they are judged on every run, from the reports. */
export async function checkLinks(
  links: readonly ResolvedLink[],
  reports: Reports,
  locate: (path: string) => Located,
): Promise<Diagnostic[]> {
  const linked = links.map((link) => pageOf(link, locate));
  await reports.load(linked.filter((page) => page !== undefined));
  const judge = (guess: Guess): Diagnostic[] =>
    links.flatMap((link, index) => {
      const page = linked[index];
      const report = page && {
        ...reports.of(page.article, page.file),
        isDraft: reports.of(page.article, page.article.source).isDraft === true,
      };
      return brokenLink(link, report, guess);
    });
  if (judge(() => undefined).length === 0) return [];
  const { nearest } = await import('@payoffwiki/messages');
  let guesses = 0;
  return judge((name, names) => (guesses++ < MOST_GUESSES ? nearest(name, names()) : undefined));
}

function pageOf(
  { target, wiki }: ResolvedLink,
  locate: (path: string) => Located,
): Located | undefined {
  if (!('anchor' in target) || target.kind === 'page') return undefined;
  if (target.kind === 'file') {
    const isPage =
      target.anchor !== '' && MARKDOWN.test(target.path) && existsWithin(wiki, target.path);
    return isPage ? locate(target.path) : undefined;
  }
  const { article, language } = target;
  const file = filesOf(article).find((each) => each.language === language) ?? article.source;
  return { wiki, article, file };
}
