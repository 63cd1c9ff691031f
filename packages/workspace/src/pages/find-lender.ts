import { excerpt, type Message } from '@payoffwiki/messages';
import { basename, relative } from 'pathe';
import { MARKDOWN } from '../files/names.ts';
import { resolveLink } from '../links/resolve-link.ts';
import { articlesOf, slugOf, type Article } from '../wiki/article.ts';
import type { Wiki } from '../wiki/wiki.ts';

/** The article that an address after `from:` names. */
export interface Lender {
  readonly article: Article;
  /** Its slug, or outside a content folder the path of its file. */
  readonly name: string;
  /** Empty if the address names no block. */
  readonly id: string;
  /** Its name and the id, alike for every way to write the address. */
  readonly place: string;
}

/** An address is read as a link is. `consulted` gains each name whose article could change the result. */
export function findLender(
  address: string,
  path: string,
  wiki: Wiki,
  consulted: Set<string>,
): Lender | { fault: Message } {
  const [language = '', ...rest] =
    wiki.languages.length > 0 ? relative(wiki.folder, path).split('/') : [];
  const target = resolveLink(address, { path, language, slug: slugOf(rest.join('/')) }, wiki);
  const values = { address: excerpt(address.split('#')[0]!) };
  const lender = (article: Article, name: string, anchor: string): Lender => {
    const id = anchor.trim().normalize();
    consulted.add(name);
    return { article, name, id, place: `${name}#${id}` };
  };
  if (target.kind === 'article') return lender(target.article, target.article.slug, target.anchor);
  if (target.kind === 'missing') {
    consulted.add(target.slug).add(`${target.slug}/index`);
    return { fault: { key: 'loan.noArticle', values } };
  }
  if (target.kind === 'outside' || target.kind === 'external')
    return { fault: { key: 'loan.outside', values } };
  if (target.kind === 'page' || language !== '' || !MARKDOWN.test(target.path))
    return { fault: { key: 'loan.notArticle', values } };

  consulted.add(target.path);
  const found = wiki.find(target.path);
  if (!found || wiki.files.stat(found)?.kind !== 'file')
    return { fault: { key: 'loan.noArticle', values } };
  const [article] = articlesOf([{ path: found, language, slug: slugOf(basename(found)) }]);
  return lender(article!, target.path, target.anchor);
}
