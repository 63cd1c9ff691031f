// MDX refuses most raw HTML and Pandoc leaves it out of a PDF, so it becomes Markdown.
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Element, ElementContent, Parents as HtmlParents } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toMdast, type Handle } from 'hast-util-to-mdast';
import type { Nodes, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Report } from '../handout.ts';
import { holdsPhrasing, lineOf, paragraph, replaceNodes, text, withId } from '../nodes.ts';

const COMMENT = /<!--[^]*?(?:-->|$)/g;
const CODE = new Set(['code', 'kbd', 'samp', 'tt', 'var']);
const LOST = /<(script|style|svg|math|canvas|object|embed|template|textarea)[\s>]/gi;

const bold: Handle = (state, element) =>
  paragraph({ type: 'strong', children: state.all(element) as PhrasingContent[] });

const linked: Handle = (_, { properties: { src, title } }) =>
  typeof src === 'string' ? { type: 'link', url: src, children: [text(String(title ?? src))] } : [];

const HANDLERS: Record<string, Handle> = {
  summary: bold,
  iframe: linked,
  textarea: () => undefined,
  details: (state, element) => state.toFlow(state.all(element)),
};

export function convertRawHtml(tree: Root, report: Report): void {
  const parents = new Set<Parents>();
  walk(tree, (node, parent) => {
    if (node.type !== 'html') return;
    node.value = node.value.replace(COMMENT, '');
    for (const [, name] of node.value.matchAll(LOST))
      report({ key: 'handout.htmlLost', values: { tag: `<${name}>` } }, lineOf(node));
    parents.add(parent!);
  });
  for (const parent of parents) {
    const children = parent.children.filter((node) => node.type !== 'html' || node.value.trim());
    const isMixed = children.some(({ type }) => type === 'html');
    (parent as Root).children = isMixed ? converted(children, holdsPhrasing(parent)) : children;
  }
}

/**
 * A tag may open in one node and close in another, so all the siblings are read as one piece of HTML.
 * The nodes that are Markdown already are held aside meanwhile, and comments keep their places.
 */
function converted(siblings: readonly RootContent[], isPhrasing: boolean): RootContent[] {
  const held: Nodes[] = [];
  const hold = (node: Nodes) => String(held.push(node) - 1);
  const source = siblings.map((node) =>
    node.type === 'html' ? node.value : `<!--${hold(node)}-->`,
  );
  const html = fromHtml(source.join(''), { fragment: true });
  holdAnchorsAndFormulas(html, hold, held);
  const standIns = new Map<Nodes, Nodes>();
  const comment = (_: unknown, { value }: { value: string }): RootContent => {
    const node = held[Number(value)];
    if (!node) return text('');
    const isBlock = !isPhrasing && siblings.includes(node as RootContent);
    // The converter neither joins nor trims nodes of these two types.
    const standIn: RootContent = isBlock
      ? { type: 'thematicBreak' }
      : { type: 'image', url: value };
    standIns.set(standIn, node);
    return standIn;
  };
  const tree = toMdast(html, {
    document: !isPhrasing,
    handlers: HANDLERS,
    nodeHandlers: { comment },
  }) as Root;
  if (isPhrasing) tree.children = tree.children.flatMap(phrasingIn);
  const { position } = siblings.find(({ type }) => type === 'html')!;
  walk(tree, (node) => (node.position = position));
  replaceNodes(tree, (node) => (standIns.has(node) ? [standIns.get(node)!] : undefined));
  return tree.children;
}

function holdAnchorsAndFormulas(
  parent: HtmlParents,
  hold: (node: Nodes) => string,
  held: readonly Nodes[],
): void {
  parent.children = (parent.children as ElementContent[]).flatMap((node): ElementContent[] => {
    if (node.type !== 'element') return [node];
    const { id, name, href, hidden, style = '' } = node.properties;
    // Markdown would show what the site does not.
    if (hidden || /display\s*:\s*none/i.test(String(style))) return [];
    const anchor = id ?? (node.tagName === 'a' ? name : undefined);
    const formula = formulaIn(node, held);
    const own = [anchor ? withId(text(''), String(anchor)) : [], formula ?? []].flat();
    const comments = own.map((each) => ({ type: 'comment' as const, value: hold(each) }));
    if (formula) return comments;
    if (CODE.has(node.tagName)) node.children = [{ type: 'text', value: wordsOf(node, held) }];
    if (node.tagName === 'a' && href === undefined) node.tagName = 'span';
    holdAnchorsAndFormulas(node, hold, held);
    return [...comments, node];
  });
}

/** Markdown has no sign for a subscript or a superscript, but a formula has. */
function formulaIn(element: Element, held: readonly Nodes[]): Nodes | undefined {
  const { className } = element.properties;
  if (/\b(?:language-math|math-inline|math-display)\b/.test(String(className)))
    return {
      type: 'inlineMath',
      value: wordsOf(element, held),
      data: { hProperties: { className } },
    };
  if (element.tagName !== 'sub' && element.tagName !== 'sup') return undefined;
  const words = wordsOf(element, held)
    .replace(/[\\^~]/g, ' ')
    .replace(/[#$%&_{}]/g, '\\$&');
  return {
    type: 'inlineMath',
    value: `{}${element.tagName === 'sub' ? '_' : '^'}{\\text{${words}}}`,
  };
}

function wordsOf(node: ElementContent, held: readonly Nodes[]): string {
  if (node.type === 'element') return node.children.map((child) => wordsOf(child, held)).join('');
  return node.type === 'comment' ? toString(held[Number(node.value)]) : node.value;
}

function phrasingIn(node: RootContent): RootContent[] {
  const isBlock = /^(?:paragraph|heading|blockquote|list|listItem|table|tableRow|tableCell)$/.test(
    node.type,
  );
  if (node.type === 'code') return [{ type: 'inlineCode', value: node.value }];
  if (node.type === 'thematicBreak') return [{ type: 'break' }];
  return isBlock ? [...(node as Parents).children.flatMap(phrasingIn), text(' ')] : [node];
}
