import type { Edit } from '@payoffwiki/messages';
import { linksOf, MARKDOWN, resolveLink, type Page, type Wiki } from '@payoffwiki/workspace';
import { dirname, extname, join, relative } from 'pathe';
import { addressIn } from '../translate/edit/address.ts';
import { rangeOf } from '../translate/edit/edits.ts';

/** Two slugs. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

const FROM_SETTING = /(?<=^[ \t>]*from[ \t]*[:：][ \t]*)[^\s#]+(?=#)/gim;

/** The edits that keep a page's links, and its blocks' `from`, leading where they do now. */
export function linkEdits(page: Page, wiki: Wiki, renaming: Renaming): Edit[] {
  const { text, examination } = page;
  const inBlocks = examination.blocks.flatMap(({ node }) => {
    const { start, end } = rangeOf(node);
    return [...text.slice(start, end).matchAll(FROM_SETTING)].map(({ 0: url, index }) => {
      return { url, start: start + index, end: start + index + url.length };
    });
  });
  return [...linksOf(page), ...inBlocks].flatMap((link): Edit[] => {
    const path = link.url.replace(/[?#].*/s, '');
    const moved = path === '' ? undefined : movedPath(path, page, wiki, renaming);
    if (moved === undefined || moved === path) return [];
    const start = addressIn(text, link, path);
    return start === undefined ? [] : [{ start, end: start + path.length, text: moved }];
  });
}

function movedPath(
  path: string,
  { file }: Page,
  wiki: Wiki,
  { from, to }: Renaming,
): string | undefined {
  const target = resolveLink(path, file, wiki);
  const renamed = (slug: string): string => (slug === from ? to : slug);
  const here = dirname(join(file.language, renamed(file.slug)));
  const hasLeft = here !== dirname(join(file.language, file.slug)) && !path.startsWith('/');
  const towards = (name: string): string => {
    const way = encoded(relative(join('/', here), join('/', name)));
    return way.startsWith('../') || !/^\.\.?\//.test(path) ? way : `./${way}`;
  };
  if (target.kind === 'file')
    return hasLeft ? towards(relative(wiki.folder, target.path)) : undefined;
  if (target.kind === 'page')
    return hasLeft ? `/${encoded(target.route)}${target.route && '/'}` : undefined;
  if (target.kind !== 'article' && target.kind !== 'missing') return undefined;
  const slug = target.kind === 'article' ? target.article.slug : target.slug;
  const namesArticle = target.kind === 'article' || MARKDOWN.test(path);
  if (slug !== from && !(hasLeft && namesArticle)) return undefined;
  const language = target.kind === 'article' ? target.language : file.language;
  const extension = MARKDOWN.test(path) ? extname(path) : '';
  if (!path.startsWith('/')) return towards(join(language, renamed(slug)) + (extension || '.md'));
  const prefix = wiki.languages.find((tag) => path.startsWith(`/${tag}/`));
  return `${prefix ? `/${prefix}` : ''}/${encoded(to)}${extension || (path.endsWith('/') ? '/' : '')}`;
}

/** Only what would end a link is encoded, so that a name in Chinese stays readable. */
function encoded(path: string): string {
  return path.replace(/[\s%#?()<>"']/g, (sign) =>
    /[()']/.test(sign) ? `%${sign.charCodeAt(0).toString(16)}` : encodeURIComponent(sign),
  );
}
