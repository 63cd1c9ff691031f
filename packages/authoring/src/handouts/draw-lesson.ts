import { payoffMarkdown } from '@payoffwiki/remark-payoff';
import { draw } from '@payoffwiki/remark-payoff/internal/draw';
import type { Page } from '@payoffwiki/workspace';
import type { Definition, Heading, Paragraph, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { basename } from 'pathe';
import { unified } from 'unified';
import { titleAsides } from './asides.ts';
import type { Lesson } from './lessons.ts';
import { heading, nodesIn, openingHeadingOf, paragraph, replaceNodes, text } from './nodes.ts';

/** For its transforms, such as joining lines of Chinese. */
const preset = unified().use(payoffMarkdown).freeze();

/**
 * Does to the page's tree what every format needs. `drawn` are the blocks and claims that become
 * tables and answers as on the site. The others stay, for the format to set in its own way.
 */
export function drawLesson(lesson: Lesson, drawn: Partial<Page['examination']>): void {
  const { tree, examination } = lesson.page;
  preset.runSync(tree);
  draw(tree, { ...examination, blocks: [], claims: [], ...drawn }, lesson.gameOptions);
  inlineReferences(tree);
  lesson.drawTextbook();
  titleAsides(lesson);
  tree.children = tree.children.filter(({ type }) => type !== 'yaml');
  const title = takeTitle(lesson);
  tree.children.unshift(title, ...noticesOf(lesson));
}

/** The first node of a drawn lesson. */
export function titleOf({ children: [first] }: Root): string {
  return toString(first, { includeHtml: false });
}

function inlineReferences(tree: Root): void {
  const definitions = new Map<string, Definition>();
  for (const node of nodesIn(tree).reverse()) {
    if (node.type === 'definition') definitions.set(node.identifier, node);
  }
  replaceNodes(tree, (node) => {
    if (node.type === 'definition') return [];
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
    const { url, title } = definitions.get(node.identifier)!;
    Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url, title });
    return undefined;
  });
}

/** A first-level heading that opens the file is its title, unless the front matter has another. */
function takeTitle({ page: { tree, file, frontMatter }, title }: Lesson): Heading {
  const first = openingHeadingOf(tree);
  if (!first || (frontMatter.title && toString(first) !== title))
    return heading(1, [text(title || basename(file.slug))]);
  tree.children.splice(tree.children.indexOf(first), 1);
  return first;
}

/** What the site tells the reader of a translation. */
export function noticesOf({ page, behind, say }: Lesson): Paragraph[] {
  const { translator } = page.frontMatter;
  const notices = [
    page.source &&
      (translator === 'model' || translator === 'machine') &&
      say(`handout.${translator}`),
    behind.missing > 0 && say('handout.missing'),
    behind.stale > 0 && say('handout.stale'),
  ];
  return notices.flatMap((notice) =>
    notice ? paragraph({ type: 'emphasis', children: [text(notice)] }) : [],
  );
}
