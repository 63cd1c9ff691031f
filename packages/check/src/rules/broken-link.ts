import { nearest, sentences, type FileIssue, type Message } from '@payoffwiki/messages';
import { addressOf, MARKDOWN, resolveLink } from '@payoffwiki/workspace';
import type { Link, LinkTarget, Located, Wiki, Workspace } from '@payoffwiki/workspace';
import type { ArticleInWiki, ArticleReport, FileReport } from '../report.ts';

/** A guess reads every name, so one for each of many broken links would be quadratic. */
const MOST_GUESSES = 50;
const MOST_ANCHORS_LISTED = 8;
/** The top of a page, and footnotes. */
const BUILT_IN_ANCHOR = /^(?:|_?top|user-content-fn.*)$/;

/** Links depend on other articles, so they are judged on every run, from the reports. */
export function brokenLinks(
  pages: readonly Located[],
  reportOn: (article: ArticleInWiki) => ArticleReport,
  workspace: Workspace,
): FileIssue[] {
  let guesses = 0;
  const guess: Guess = (name, names) =>
    guesses++ < MOST_GUESSES ? nearest(name, names()) : undefined;

  /** The report on the page that a link leads to. An article is a draft if its source is. */
  function pageAt(target: LinkTarget, wiki: Wiki): FileReport | undefined {
    const found = locateTarget(target, wiki, workspace);
    if (!found) return undefined;
    const report = reportOn(found);
    const page = report.find(({ path }) => path === found.path) ?? report[0]!;
    return { ...page, isDraft: report[0]!.isDraft === true };
  }

  return pages.flatMap(({ wiki, article, file }) => {
    const report = reportOn({ wiki, article });
    const own = report.find(({ path }) => path === file.path)!;
    const isInDraft = own.isDraft || report[0]!.isDraft;
    return own.links.flatMap((link): FileIssue[] => {
      const target = resolveLink(link.url, file, wiki);
      const page = pageAt(target, wiki);
      const { url, isLoose, urlStart, ...place } = link;
      const fault: Fault | undefined =
        target.kind === 'article' && page?.isDraft && !isInDraft
          ? { message: { key: 'link.draft', values: { url } } }
          : (deadEnd(link, target, { wiki, file }, guess) ??
            (isLoose ? undefined : deadAnchor(url, target, page, guess)));
      if (!fault) return [];
      const { message, meant } = fault;
      const fix = meant !== undefined &&
        urlStart !== undefined && {
          fix: [{ start: urlStart, end: urlStart + url.length, text: meant }],
        };
      return [
        { ...place, file: file.path, rule: 'broken-link', severity: 'error', message, ...fix },
      ];
    });
  });
}

interface Fault {
  readonly message: Message;
  /** The whole address that was probably meant. */
  readonly meant?: string | undefined;
}

/** Gives the name that was probably meant. */
type Guess = (name: string, names: () => Iterable<string>) => string | undefined;

function locateTarget(
  target: LinkTarget,
  wiki: Wiki,
  workspace: Workspace,
): (ArticleInWiki & { path: string | undefined }) | undefined {
  if (target.kind === 'article') {
    const { article, language } = target;
    return { wiki, article, path: article.files.find((file) => file.language === language)?.path };
  }
  const hasAnchor = target.kind === 'file' && target.anchor !== '' && MARKDOWN.test(target.path);
  const path = hasAnchor ? wiki.find(target.path) : undefined;
  const located = path === undefined ? undefined : workspace.locate(path);
  return located && { ...located, path: located.file.path };
}

function deadEnd(
  { url, isLoose }: Link,
  target: LinkTarget,
  { wiki, file }: Pick<Located, 'wiki' | 'file'>,
  guess: Guess,
): Fault | undefined {
  if (target.kind === 'outside' && !isLoose)
    return { message: { key: 'link.outside', values: { url } } };
  if (target.kind === 'file' && !wiki.find(target.path)) {
    return { message: { key: 'link.noFile', values: { url, path: target.path } } };
  }
  if (target.kind !== 'missing') return undefined;
  if (isLoose && !MARKDOWN.test(url.replace(/[?#].*/s, ''))) return undefined;
  const slug = guess(target.slug, () => wiki.articles.map((article) => article.slug));
  const message = sentences(
    { key: 'link.noArticle', values: { url, slug: target.slug } },
    slug
      ? { key: 'common.didYouMean', values: { name: `${slug}.md` } }
      : { key: 'link.writeArticle' },
  );
  return {
    message,
    meant: slug && url.replace(/^[^?#]*/, () => addressOf(wiki.article(slug)!, file)),
  };
}

const anchorSets = new WeakMap<readonly string[], Set<string>>();

function deadAnchor(
  url: string,
  target: LinkTarget,
  page: FileReport | undefined,
  guess: Guess,
): Fault | undefined {
  if (!page?.anchors || !('anchor' in target) || BUILT_IN_ANCHOR.test(target.anchor))
    return undefined;
  const anchors = anchorSets.get(page.anchors) ?? new Set(page.anchors);
  anchorSets.set(page.anchors, anchors);
  if (anchors.has(target.anchor)) return undefined;
  const cause: Message = { key: 'link.noAnchor', values: { url, path: page.path } };
  const meant = guess(target.anchor.toLowerCase(), () => anchors);
  if (meant) {
    const message = sentences(cause, { key: 'common.didYouMean', values: { name: `#${meant}` } });
    return { message, meant: url.replace(/#.*/s, () => `#${meant}`) };
  }
  if (anchors.size === 0) return { message: sentences(cause, { key: 'link.noHeadings' }) };
  const items = page.anchors.slice(0, MOST_ANCHORS_LISTED).map((id) => `#${id}`);
  const values = { anchors: { join: 'commas', items } } as const;
  return { message: sentences(cause, { key: 'link.anchors', values }) };
}
