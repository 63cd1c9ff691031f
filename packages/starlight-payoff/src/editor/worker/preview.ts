import { payoffMarkdown } from '@payoffwiki/remark-payoff';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { draw } from '@payoffwiki/remark-payoff/internal/draw';
import { resolveLink, textbookOf } from '@payoffwiki/workspace';
import type { Root as HtmlRoot } from 'hast';
import { raw } from 'hast-util-raw';
import { toHtml } from 'hast-util-to-html';
import type { Nodes } from 'mdast';
import type {} from 'mdast-util-directive';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { alertAsAside } from '../../article/alerts.ts';
import { typesetFormulas } from '../../article/math.ts';
import { element, setProperties, text } from '../../article/nodes.ts';
import { plainTitle } from '../../article/plain-title.ts';
import { fileAddress } from '../../reading/addresses.ts';
import type { Locale } from '../jobs.ts';
import { nameOf, type Checked } from './partial-wiki.ts';

const preset = unified().use(payoffMarkdown).freeze();
const toHast = unified().use(remarkRehype, { allowDangerousHtml: true }).freeze();

/** The frame's sandbox and policy stop scripts and loads. These could still reach another host. */
const OUTWARD = new Set(
  'base link meta script iframe frame object embed template noscript set animate'.split(' '),
);

/** The page's HTML, for a sandboxed frame only. It changes the page's tree. */
export async function previewOf(checked: Checked, locale: Locale): Promise<string> {
  const { tree, examination, frontMatter, context } = checked.page;
  const textbook = await textbookOf(checked.page, checked.wiki);
  preset.runSync(tree);
  draw(tree, examination, { language: locale.tag, strings: locale.gameStrings });
  textbook.draw();
  walk(tree, (node) => {
    if (node.type === 'blockquote') alertAsAside(node);
    asAside(node, locale);
  });
  for (const node of tree.children) setProperties(node, { dataLine: node.position?.start.line });
  const { title } = frontMatter;
  if (title) tree.children.unshift(element('h1', {}, [text(plainTitle(title))]));
  const html = raw(await toHast.run(tree)) as HtmlRoot;
  keepOnSite(html, checked, locale);
  typesetFormulas(html, context.macros);
  return toHtml(html, { allowDangerousHtml: true });
}

/** Starlight's own plugin for asides does not run in a browser. */
function asAside(node: Nodes, { asides }: Locale): void {
  if (node.type !== 'containerDirective' || !Object.hasOwn(asides, node.name)) return;
  if (!node.children[0]?.data || !('directiveLabel' in node.children[0].data)) {
    node.children.unshift({
      type: 'paragraph',
      children: [{ type: 'text', value: asides[node.name]! }],
    });
  }
  node.data = { hName: 'div' };
  setProperties(node, { className: ['starlight-aside', `starlight-aside--${node.name}`] });
  setProperties(node.children[0]!, { className: ['starlight-aside__title'] });
}

/** Links lead nowhere, and only the site's own pictures are shown. */
function keepOnSite(html: HtmlRoot, { page, wiki }: Checked, { base }: Locale): void {
  visit(html, 'element', ({ tagName, properties }, index, parent) => {
    if (OUTWARD.has(tagName)) {
      parent!.children.splice(index!, 1);
      return index;
    }
    const isLink = tagName === 'a' || tagName === 'area';
    if (isLink) properties['href'] = properties['xLinkHref'] = undefined;
    properties['srcSet'] = undefined;
    const address = properties['src'];
    if (typeof address !== 'string' || address.startsWith('data:')) return undefined;
    const target = resolveLink(address, page.file, wiki);
    const inPublic = /^\/(?![/\\])/.test(address) ? base + address : undefined;
    properties['src'] = target.kind === 'file' ? fileAddress(base, nameOf(target.path)) : inPublic;
    return undefined;
  });
}
