import type { Textbook } from '@payoffwiki/remark-payoff/internal';
import { basename, relative } from 'pathe';
import { MARKDOWN } from '../files/names.ts';
import { headingsOf } from '../links/headings.ts';
import { resolveLink, type LinkTarget } from '../links/resolve-link.ts';
import type { Context, Document } from '../pages/document.ts';
import { readDocument } from '../pages/read-document.ts';
import { slugOf, type Article } from '../wiki/article.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { numbersOf } from './numbers.ts';

type Destinations = NonNullable<Parameters<Textbook['draw']>[1]['destinations']>;
type Destination = NonNullable<ReturnType<Destinations['get']>>;

/** The files of one article share their context, and so read each other article once. */
const readings = new WeakMap<Context, Map<Article, readonly Document[]>>();

/** Where each link with no text leads. The page need not be saved yet. */
export function emptyLinkTargets(
  { path, examination }: Document,
  wiki: Wiki,
): [string, LinkTarget][] {
  const urls = examination.outline!.emptyLinks;
  if (urls.length === 0) return [];
  const [language = '', ...rest] =
    wiki.languages.length > 0 ? relative(wiki.folder, path).split('/') : [];
  const from = wiki.fileAt(path) ?? { path, language, slug: slugOf(rest.join('/')) };
  return [...new Set(urls)].map((url) => [url, resolveLink(url, from, wiki)]);
}

export function destinationsOf(page: Document, wiki: Wiki): Destinations {
  const own: Document[] = [];
  for (let each: Document | undefined = page; each; each = each.source) own.push(each);
  const found = emptyLinkTargets(page, wiki).flatMap(([url, target]): [string, Destination][] => {
    const beside = target.kind === 'file' && MARKDOWN.test(target.path) && wiki.find(target.path);
    if (beside) {
      // A file that lies in no content folder can still link to its neighbours.
      const other = readDocument(wiki.files, beside, { context: wiki.context });
      return [[url, elsewhere(other, [other], target.anchor, basename(beside))]];
    }
    if (target.kind !== 'article') return [];
    const { article, anchor } = target;
    const isHere = url.startsWith('#') || article.files.some(({ path }) => path === page.path);
    const pages = isHere ? own : read(article, page.context, wiki);
    const shown = pages.find(({ language }) => language === target.language) ?? pages[0]!;
    return [
      [
        url,
        isHere && anchor
          ? placeIn(shown, pages, anchor)
          : elsewhere(shown, pages, anchor, article.slug),
      ],
    ];
  });
  return new Map(found);
}

function elsewhere(
  shown: Document,
  pages: readonly Document[],
  anchor: string,
  name: string,
): Destination {
  const title = titleOf(shown) ?? name;
  return anchor ? { ...placeIn(shown, pages, anchor), article: title } : { words: title };
}

function read(article: Article, context: Context, wiki: Wiki): readonly Document[] {
  const articles = readings.get(context) ?? new Map<Article, readonly Document[]>();
  readings.set(context, articles);
  if (!articles.has(article)) articles.set(article, wiki.read(article));
  return articles.get(article)!;
}

/** A heading can be named by its anchor in any language, and a game by its id. */
function placeIn(shown: Document, pages: readonly Document[], anchor: string): Destination {
  const textbook = numbersOf(shown);
  if (shown.examination.outline!.ids.has(anchor)) return { textbook, anchor, words: anchor };
  const heading = [shown, ...pages].flatMap(headingsOf).find(({ id }) => id === anchor);
  if (heading) return { textbook, anchor: heading.node, words: heading.text };
  const game = shown.examination.blocks.find(({ reading }) => reading.id === anchor);
  return { words: game?.solved?.example.title ?? anchor };
}

function titleOf(page: Document): string | undefined {
  const opening = headingsOf(page).find(({ node }) => node.depth === 1);
  return page.frontMatter.title || opening?.text || (page.source && titleOf(page.source));
}
