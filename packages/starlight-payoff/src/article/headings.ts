import { walk } from '@payoffwiki/remark-payoff/internal';
import type { AnchoredHeading, Page } from '@payoffwiki/workspace';
import type { MarkdownHeading } from 'astro';
import type { Heading, Nodes, PhrasingContent, Root } from 'mdast';
import { ALIAS } from './ids.ts';
import { element, setProperties } from './nodes.ts';
import { plainTitle } from './plain-title.ts';

declare module 'mdast' {
  interface Data {
    /** remark-payoff sets this on the list of references and on its heading. */
    isReferenceList?: boolean;
  }
  interface HeadingData {
    /** As the table of contents lists it. */
    listed?: MarkdownHeading;
  }
}

const LABEL = /\s*\\label\s?\{[^{}]*\}/g;

/** Gives each heading its id, and the ids that it has in the article's other languages. */
export function anchorHeadings(page: Page, headings: readonly AnchoredHeading[]): void {
  for (const { node, id, aliases } of headings) {
    setProperties(node, { id });
    node.data!.listed = { depth: node.depth, slug: id, text: wordsOf(node, page) };
    const anchors = aliases.map((alias) => element('span', { id: alias, className: [ALIAS] }));
    node.children = (anchors as PhrasingContent[]).concat(node.children);
  }
}

export function tableOfContents(tree: Root): MarkdownHeading[] {
  const listed: MarkdownHeading[] = [];
  walk(tree, (node) => {
    if (node.type !== 'heading') return;
    if (node.data?.listed) listed.push(node.data.listed);
    const [words] = node.children;
    if (node.data?.isReferenceList && words?.type === 'text') {
      listed.push({
        depth: node.depth,
        slug: String(node.data.hProperties!.id),
        text: words.value,
      });
    }
  });
  return listed;
}

/** A first-level heading that opens the file is its title, unless the front matter has another. */
export function titleHeading(page: Page): Heading | undefined {
  const { tree, frontMatter } = page;
  const first = tree.children.find(({ type }) => type !== 'yaml' && type !== 'html');
  if (first?.type !== 'heading' || first.depth !== 1) return undefined;
  const isTitle = !frontMatter.title || plainTitle(frontMatter.title) === wordsOf(first, page);
  return isTitle ? first : undefined;
}

/** For a tab or a menu, which take only text. A claim counts as its answer, as it was typed. */
export function wordsOf(heading: Nodes, { examination }: Page): string {
  let words = '';
  walk(heading, (node) => {
    if (!('value' in node) || node.type === 'html') return;
    const claim =
      node.type === 'inlineCode' && examination.claims.find((each) => each.node === node);
    if (claim) words += answerOf(claim.text);
    else if (node.type === 'inlineMath') words += plainTitle(`$${node.value.trim()}$`);
    else words += node.type === 'text' ? node.value.replace(LABEL, '') : node.value;
  });
  const { explicitId } = (heading.data ?? {}) as { explicitId?: string };
  return explicitId ? words.replace(`{#${explicitId}}`, '').trimEnd() : words;
}

function answerOf(claim: string): string {
  return claim.split(/[=≈~]/).at(-1)!.trim();
}
