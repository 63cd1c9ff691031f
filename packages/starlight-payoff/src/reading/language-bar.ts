import { pageAddress } from './addresses.ts';
import { elementHtml, escapeHtml } from './html.ts';
import { besideAddress, hasPage, swapped } from './pairs.ts';
import { languageOf, type Article, type Site } from './site.ts';
import { markOf, type SiteKey } from './strings.ts';

/**
 * The links to an article in other languages, alone and side by side. `beside` is the folder of the
 * second column. Starlight's language menu follows the link that has its `data-language-root`.
 */
export function languageBar(site: Site, article: Article, reader: string, beside?: string): string {
  if (site.languages.length < 2) return '';
  const language = languageOf(site, reader);
  const { strings, tag, dir } = language;
  const words = (name: 'a' | 'span', key: SiteKey, attributes = {}) =>
    elementHtml(name, escapeHtml(strings[key]), { ...attributes, ...markOf(language, key) });
  const rootOf = (folder: string) => pageAddress(site.base, folder, '');
  const swap = beside === undefined ? undefined : swapped([reader, beside]);
  const canSwap = swap !== undefined && hasPage(site, article, swap);

  const alone = site.languages
    .filter(({ folder }) => beside !== undefined || folder !== reader)
    .map(({ folder, tag: lang, label }) =>
      elementHtml('a', escapeHtml(label), {
        href: pageAddress(site.base, folder, article.slug),
        lang,
        hreflang: lang,
        'data-language-root': !(canSwap && folder === beside) && rootOf(folder),
      }),
    );
  const paired = site.languages.flatMap(({ folder, tag: lang, label }) => {
    const href = besideAddress(site, article, [reader, folder]);
    if (!href) return [];
    return elementHtml('a', escapeHtml(label), {
      href,
      lang,
      'aria-describedby': '_beside',
      'aria-current': folder === beside && 'page',
    });
  });
  if (canSwap) {
    const href = besideAddress(site, article, swap);
    paired.push(words('a', 'languages.swap', { href, 'data-language-root': rootOf(swap[0]) }));
  }

  // The row that leads into the side-by-side view, or out of it, stays in sight on a phone.
  const isWayIn = beside === undefined && paired.length > 0;
  const rows = [
    row(words('span', beside ? 'languages.alone' : 'languages.readIn'), alone, !isWayIn),
    row(words('span', 'languages.beside', { id: '_beside' }), paired, isWayIn),
  ];
  return elementHtml('nav', rows.join(''), {
    class: 'payoff-languages not-content',
    lang: tag,
    dir,
    'aria-label': strings['languages.label'],
    'data-pagefind-ignore': '',
  });
}

function row(label: string, links: readonly string[], isSticky: boolean): string {
  if (links.length === 0) return '';
  return elementHtml('p', label + links.join(''), { class: isSticky && 'payoff-sticky' });
}
