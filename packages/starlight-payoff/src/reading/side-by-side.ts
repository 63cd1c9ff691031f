import { editorAddress, editorLinkKey } from '../editor/address.ts';
import { pageAddress } from './addresses.ts';
import { elementHtml, escapeHtml } from './html.ts';
import { languageBar } from './language-bar.ts';
import { besideAddress, type Pair } from './pairs.ts';
import { Rows, type Column } from './rows.ts';
import { languageOf, translatorNotice, versionFor } from './site.ts';
import type { Article, Block, Site } from './site.ts';
import { markOf, type SiteKey } from './strings.ts';

/**
 * The build renders one page for each pair of languages, with these in place of the article, and
 * stamps out the rest from it.
 */
export const TEMPLATE = {
  slug: 'payoff-template-slug',
  title: 'payoff-template-title',
  body: 'payoff-template-body',
} as const;

export function sideBySideHtml(
  site: Site,
  article: Article,
  pair: Pair,
  blocksOf: (folder: string) => readonly Block[],
): string {
  const columnOf = (folder: string, idPrefix: string): Column => ({
    reader: languageOf(site, folder),
    shown: languageOf(site, versionFor(article, folder).folder),
    idPrefix,
  });
  const [left, right] = [columnOf(pair[0], ''), columnOf(pair[1], `${pair[1]}:`)];
  const rows = new Rows([left, right]);
  const head = (column: Column) => [{ html: heading(site, article, column) }];
  return [
    languageBar(site, article, ...pair),
    '<div class="payoff-parallel">',
    rows.row([head(left), head(right)]),
    rows.ofBlocks(blocksOf(left.shown.folder), blocksOf(right.shown.folder)),
    '</div>',
    site.hasEditor ? editorLinks(site, article, pair) : '',
    neighbours(site, article, pair),
  ].join('');
}

/** Stands at the address of the opposite order, where only this order of a pair is built. */
export function forwardingPage(site: Site, article: Article, pair: Pair): string {
  const href = escapeHtml(besideAddress(site, article, pair)!);
  const title = escapeHtml(versionFor(article, pair[0]).title);
  return `<!doctype html>
<html lang="${languageOf(site, pair[0]).tag}"><meta charset="utf-8"><title>${title}</title>
<meta name="robots" content="noindex">
<noscript><meta http-equiv="refresh" content="0;url=${href}"></noscript>
<a href="${href}">${title}</a>
<script>location.replace(document.links[0].href + location.hash)</script>
`;
}

/** What a page's footer offers, once for each language, in that language. */
function editorLinks(site: Site, article: Article, pair: Pair): string {
  const links = pair.map((folder) => {
    const language = languageOf(site, folder);
    const key = editorLinkKey(article, folder);
    const href = editorAddress(site.base, folder, article.slug);
    const attributes = { href, lang: language.tag, ...markOf(language, key) };
    return elementHtml('a', escapeHtml(language.strings[key]), attributes);
  });
  return `<p class="payoff-parallel-edit">${links.join('')}</p>`;
}

/** The page has no sidebar, so these links are the way through a course in two languages. */
function neighbours(site: Site, article: Article, pair: Pair): string {
  const reader = languageOf(site, pair[0]);
  const listed = site.articles.filter(({ isHidden }) => !isHidden);
  const at = listed.indexOf(article);
  const link = (other: Article | undefined, rel: string, key: SiteKey): string => {
    if (at < 0 || !other) return '';
    const { title, folder } = versionFor(other, pair[0]);
    const href = besideAddress(site, other, pair) ?? pageAddress(site.base, pair[0], other.slug);
    const name = `<span lang="${languageOf(site, folder).tag}">${escapeHtml(title)}</span>`;
    const label = elementHtml('small', escapeHtml(reader.strings[key]), markOf(reader, key));
    return elementHtml('a', `${label} ${name}`, { href, rel });
  };
  const links =
    link(listed[at - 1], 'prev', 'languages.previous') +
    link(listed[at + 1], 'next', 'languages.next');
  const label = escapeHtml(reader.strings['languages.more']);
  return links && `<nav class="payoff-neighbours not-content" aria-label="${label}">${links}</nav>`;
}

function heading(site: Site, article: Article, { reader }: Column): string {
  const { tag: lang, dir, folder, label, strings } = reader;
  const { title, translator, folder: shown } = versionFor(article, folder);
  const isAbsent = shown !== folder;
  const notice = isAbsent
    ? strings['notice.untranslated']
    : translatorNotice(site, article, folder);
  const mark = markOf(reader, isAbsent ? 'notice.untranslated' : `translator.${translator!}`);
  const parts = [
    elementHtml('span', escapeHtml(label), { lang }),
    elementHtml('strong', escapeHtml(title), {}),
    notice ? elementHtml('small', escapeHtml(notice), { lang, dir, ...mark }) : '',
  ];
  return `<p class="payoff-parallel-head">${parts.join('')}</p>`;
}
