import { dirname, join, normalize } from 'pathe';
import { MARKDOWN } from '../files/names.ts';
import type { Article, WikiFile } from '../wiki/article.ts';
import type { Wiki } from '../wiki/wiki.ts';

/** `anchor` is decoded and has no `#`. */
export type LinkTarget =
  | { readonly kind: 'external' }
  | {
      readonly kind: 'article';
      readonly article: Article;
      readonly language: string;
      readonly anchor: string;
    }
  /** A page that the site makes. An empty route is the home page. */
  | {
      readonly kind: 'page';
      readonly route: string;
      readonly language: string;
      readonly anchor: string;
    }
  /** Any other file of the wiki's folder. `Wiki.find` tells whether it exists. */
  | { readonly kind: 'file'; readonly path: string; readonly anchor: string }
  | { readonly kind: 'outside' }
  | { readonly kind: 'missing'; readonly slug: string };

const SITE_PAGE = /^(?:|playground|glossary|status|contents|edit|parallel\/.*)$/;
const HAS_EXTENSION = /\.[a-z][a-z\d]*$/i;

/** Where a link leads. It reads no file. */
export function resolveLink(url: string, from: WikiFile, wiki: Wiki): LinkTarget {
  if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return { kind: 'external' };
  const [, address = '', fragment = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(url)!;
  const [path, anchor] = [decode(address).replaceAll('\\', '/').normalize(), decode(fragment)];
  const { language, slug } = from;
  if (path === '') return { kind: 'article', article: wiki.article(slug)!, language, anchor };
  if (language === '') return resolveAlone(path, anchor, from);
  if (path.startsWith('/')) return resolveAbsolute(path, anchor, from, wiki);
  const asFile = join(language, dirname(slug), path);
  const page = pageAt(asFile, anchor, wiki);
  if (page) return page;
  if (asFile.startsWith('../')) return { kind: 'outside' };
  if (HAS_EXTENSION.test(path) && !MARKDOWN.test(path)) {
    return { kind: 'file', path: join(wiki.folder, asFile), anchor };
  }
  // The site serves x.md as x/, so `../y/` is how a browser reaches its neighbour.
  const asRoute = MARKDOWN.test(path)
    ? undefined
    : pageAt(join(language, slug, path), anchor, wiki);
  return asRoute ?? { kind: 'missing', slug: slugOf(asFile, wiki) };
}

function resolveAlone(path: string, anchor: string, from: WikiFile): LinkTarget {
  // With no content folder, a site's route or a parent folder cannot be checked.
  const isKnowable = HAS_EXTENSION.test(path) && !/^(?:\/|\.\.\/)/.test(normalize(path));
  return isKnowable
    ? { kind: 'file', path: join(dirname(from.path), path), anchor }
    : { kind: 'external' };
}

function resolveAbsolute(path: string, anchor: string, from: WikiFile, wiki: Wiki): LinkTarget {
  const name = normalize(path).slice(1);
  const page = pageAt(name, anchor, wiki) ?? pageAt(`${from.language}/${name}`, anchor, wiki);
  if (page) return page;
  // The file may be in the site's public folder, which the checker does not read.
  if (HAS_EXTENSION.test(name) && !MARKDOWN.test(name)) return { kind: 'external' };
  return { kind: 'missing', slug: slugOf(name, wiki) };
}

function pageAt(name: string, anchor: string, wiki: Wiki): LinkTarget | undefined {
  const [language = ''] = name.split('/');
  if (!wiki.languages.includes(language)) return undefined;
  const slug = slugOf(name, wiki);
  const article = wiki.article(slug) ?? wiki.article(join(slug, 'index'));
  if (article) return { kind: 'article', article, language, anchor };
  const isPage = SITE_PAGE.test(slug) && !MARKDOWN.test(name);
  return isPage ? { kind: 'page', route: slug, language, anchor } : undefined;
}

function slugOf(name: string, wiki: Wiki): string {
  const parts = name.replace(MARKDOWN, '').split('/').filter(Boolean);
  return parts.slice(wiki.languages.includes(parts[0] ?? '') ? 1 : 0).join('/');
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
