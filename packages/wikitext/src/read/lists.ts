import type { BlockContent, List } from 'mdast';
import { checkDepth } from '../limits.ts';
import { listMarkOf, type Line } from '../syntax/lines.ts';
import { dropStart, splitNodes, type Node } from '../syntax/nodes.ts';
import type { Page } from './page.ts';
import { isDisplayed, readDisplayed, readParagraph } from './paragraphs.ts';
import { nest } from './phrasing.ts';

/** `*` and `#` make lists. Markdown has no indent or definition, so `:` and `;` make paragraphs. */
export function readList(
  lines: readonly Line[],
  page: Page,
  pending: () => BlockContent[],
): BlockContent[] {
  const blocks: BlockContent[] = [];
  const open: List[] = [];
  const innermost = () => (open.at(-1)?.children.at(-1)?.children ?? blocks) as BlockContent[];
  for (const line of lines) {
    const marks = listMarkOf(line);
    checkDepth(marks.length, 'wikitext.deepLists', line.line);
    const levels = Array.from(marks.replace(/[:;]/g, ''), (mark) => mark === '#');
    const differs = open.findIndex(({ ordered }, depth) => ordered !== levels[depth]);
    if (differs >= 0) open.length = differs;
    if (/[*#]$/.test(marks) && open.length === levels.length) open.at(-1)!.children.push(item());
    for (const ordered of levels.slice(open.length)) {
      const list: List = { type: 'list', ordered, spread: false, children: [item()] };
      if (open.length === 0) page.account.count('list');
      innermost().push(list);
      open.push(list);
    }
    const content = readItem(dropStart(line.nodes, marks.length), marks, page);
    for (const block of [...content, ...pending()]) innermost().push(block);
    const current = open.at(-1)?.children.at(-1);
    if (current && current.children.some(({ type }, at) => at > 0 && type !== 'list'))
      current.spread = true;
  }
  return blocks;
}

function item(): List['children'][number] {
  return { type: 'listItem', spread: false, children: [] };
}

function readItem(nodes: readonly Node[], marks: string, page: Page): BlockContent[] {
  if (marks.endsWith(':') && isDisplayed(nodes)) return [readDisplayed(nodes, page)];
  if (marks.endsWith(':')) return readParagraph([nodes], page).map(displayed);
  if (!marks.endsWith(';')) return readParagraph([nodes], page);
  const [term = [], definition = []] = splitNodes(nodes, /:(?!\/\/)/, 2);
  const bold = readParagraph([term], page).map((block): BlockContent => {
    if (block.type !== 'paragraph') return block;
    const plain = block.children.flatMap((node) =>
      node.type === 'strong' ? node.children : [node],
    );
    return { ...block, children: nest([{ type: 'strong', children: plain }]) };
  });
  return [...bold, ...readParagraph([definition], page)];
}

/** An indented `{{math}}` is a displayed formula. */
function displayed(block: BlockContent): BlockContent {
  const [first, after, more] = block.type === 'paragraph' ? block.children : [];
  const mark = after?.type === 'text' && /^[.,;]$/.test(after.value) ? after.value : undefined;
  return first?.type === 'inlineMath' && !more && (!after || mark)
    ? { type: 'math', value: first.value + (mark ?? '') }
    : block;
}
