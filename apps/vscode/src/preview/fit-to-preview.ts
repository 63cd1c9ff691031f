import { directionOf } from '@payoffwiki/messages';
import type { Page } from '@payoffwiki/workspace';
import type { Element, ElementContent, Root } from 'hast';
import type { Code } from 'mdast';
import { defaultHandlers, type Options } from 'remark-rehype';
import { visit } from 'unist-util-visit';
import { HANDOVER } from './job.ts';

export const handlers: Options['handlers'] = {
  // VS Code colours other code itself, and other extensions draw some of it, such as diagrams.
  code: (state, node: Code) =>
    node.lang === 'math'
      ? defaultHandlers.code(state, node)
      : { type: 'raw', value: HANDOVER + fenceOf(node) + HANDOVER },
};

/** The code alone, on the line where it stood, since the preview scrolls by line numbers. */
function fenceOf({ value, lang, meta, position }: Code): string {
  const longest = (value.match(/~+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '~'.repeat(longest + 1);
  const above = '\n'.repeat((position?.start.line ?? 1) - 1);
  return `${above}${fence} ${lang ?? ''} ${meta ?? ''}\n${value}\n${fence}\n`;
}

const SCROLL_STOPS = /^(?:p|h[1-6]|li|div|aside|section|blockquote|table|tr|hr)$/;

/** Adds the title, and the line numbers by which the preview scrolls with the editor. */
export function fitToPreview(html: Root, { frontMatter: { title }, language, tree }: Page): void {
  visit(html, 'element', ({ tagName, properties, position }) => {
    if (!position || !SCROLL_STOPS.test(tagName)) return;
    properties['className'] = [...[properties['className'] ?? []].flat().map(String), 'code-line'];
    properties['dataLine'] = position.start.line - 1;
  });
  const hasTitle = tree.children.some((node) => node.type === 'heading' && node.depth === 1);
  const heading = title && !hasTitle ? [element('h1', {}, [{ type: 'text', value: title }])] : [];
  const children = [...heading, ...(html.children as ElementContent[])];
  const page = { className: ['payoff-page'], lang: language, dir: directionOf(language) };
  html.children = [element('div', page, children)];
}

function element(
  tagName: string,
  properties: Element['properties'],
  children: ElementContent[],
): Element {
  return { type: 'element', tagName, properties, children };
}
