import { builtInLanguage, SITE_STRINGS } from '@payoffwiki/messages';
import { payoffMarkdown, rehypePayoffMath } from '@payoffwiki/remark-payoff';
import { draw } from '@payoffwiki/remark-payoff/internal/draw';
import { anchoredHeadings, textbookOf, type Page, type Wiki } from '@payoffwiki/workspace';
import type { Root } from 'hast';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { drawAsides } from './asides.ts';
import { fitToPreview, handlers } from './fit-to-preview.ts';

/** For its transforms, such as joining lines of Chinese. */
const preset = unified().use(payoffMarkdown).freeze();

/** Draws one of an article's pages. It changes that page's tree. */
export async function pageToHtml(page: Page, pages: readonly Page[], wiki: Wiki): Promise<string> {
  const { tree, examination, language, context } = page;
  const headings = anchoredHeadings(pages)[pages.indexOf(page)]!;
  const textbook = await textbookOf(page, wiki);
  const { games, site } = wiki.stringsOf(language).value;
  const builtIn = (builtInLanguage(language) ?? 'en') as keyof typeof SITE_STRINGS;
  const words = { ...SITE_STRINGS[builtIn], ...site };
  preset.runSync(tree);
  for (const { node, id } of headings) node.data = { ...node.data, hProperties: { id } };
  draw(tree, examination, { language, strings: games });
  textbook.draw();
  drawAsides(tree, language);
  const processor = unified()
    .use(remarkRehype, {
      allowDangerousHtml: true,
      handlers,
      footnoteLabel: words['footnotes.title'],
    })
    .use(() => (html: Root) => fitToPreview(html, page))
    .use(rehypePayoffMath)
    .use(rehypeStringify, { allowDangerousHtml: true });
  const data = { payoff: { language, macros: context.macros } };
  return processor.stringify(processor.runSync(tree, { data }));
}
