import { headingsOf, resolveLink } from '@payoffwiki/workspace';
import type { Article, Document, Located } from '@payoffwiki/workspace';

/** A link to an article becomes one to the wiki page with that article's title. */
export function linkedPages(
  { wiki, article, file }: Located,
  document: Document,
): (url: string) => string | undefined {
  const articles = new Map<Article, readonly Document[]>();
  return (url) => {
    const target = resolveLink(url, file, wiki);
    if (target.kind !== 'article') return undefined;
    const isOwn = target.article === article && target.language === file.language;
    if (!isOwn && !articles.has(target.article))
      articles.set(target.article, wiki.read(target.article));
    const pages = isOwn ? [document] : articles.get(target.article)!;
    const linked = pages.find(({ language }) => language === target.language) ?? pages[0]!;
    const isHere = linked.path === document.path;
    const page = isHere && target.anchor ? '' : (linked.frontMatter.title ?? target.article.slug);
    return target.anchor ? `${page}#${sectionOf(linked, target.anchor)}` : page;
  };
}

function sectionOf(document: Document, anchor: string): string {
  return headingsOf(document).find(({ id }) => id === anchor)?.text ?? anchor;
}
