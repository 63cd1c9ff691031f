import type { BlockContent, List, Paragraph, PhrasingContent, Table } from 'mdast';
import { strong } from '../document.ts';
import type { Block, Cell, Inline, OutlineItem } from '../document.ts';

/** What differs between the kinds of Markdown that views are written in. */
export interface Flavour {
  phrasing(inline: Inline): PhrasingContent[];
  /** Undefined leaves a block to be set in the common way. */
  block(block: Block): BlockContent[] | undefined;
}

export function blocksToMdast(blocks: readonly Block[], flavour: Flavour): BlockContent[] {
  return blocks.flatMap((block) => flavour.block(block) ?? common(block, flavour));
}

function common(block: Block, flavour: Flavour): BlockContent[] {
  const paragraph = (inline: Inline) => paragraphOf(inline, flavour);
  switch (block.kind) {
    case 'group':
      return blocksToMdast(block.blocks, flavour);
    case 'fold':
      return [...paragraph(strong(block.summary)), ...blocksToMdast(block.blocks, flavour)];
    // Not a real heading: an example cannot know its level, and does not belong in the contents.
    case 'heading':
      return paragraph(strong(block.content));
    case 'list':
      return block.items.length > 0 ? [listOf(block.items.map(paragraph), block.ordered)] : [];
    case 'outline':
      return [nestedList(block.items, flavour)];
    case 'equations':
      return block.lines.flatMap((parts) => paragraph(parts.map((part) => [part, ' '])));
    case 'table':
      return [...paragraph(block.caption), tableOf([...block.head, ...block.body], flavour)];
    case 'figure':
      return [strong(block.title), block.description, ...(block.details ?? [])].flatMap(paragraph);
    case 'legend':
      return [];
    default:
      return paragraph(block.content);
  }
}

export function paragraphOf(inline: Inline, flavour: Flavour): Paragraph[] {
  const children = flavour.phrasing(inline);
  return children.length === 0 ? [] : [{ type: 'paragraph', children }];
}

export function listOf(items: readonly BlockContent[][], ordered?: boolean): List {
  const children = items.map((item) => ({
    type: 'listItem' as const,
    spread: item.length > 1,
    children: item,
  }));
  return { type: 'list', ordered, spread: children.some(({ spread }) => spread), children };
}

function nestedList(items: readonly OutlineItem[], flavour: Flavour): List {
  const lists = [listOf([])];
  for (const { depth, content } of items) {
    lists.length = Math.min(lists.length, depth + 1);
    if (depth === lists.length) {
      const inner = listOf([]);
      lists.at(-1)!.children.at(-1)!.children.push(inner);
      lists.push(inner);
    }
    lists[depth]!.children.push(...listOf([paragraphOf(content, flavour)]).children);
  }
  return lists[0]!;
}

/** Markdown has no cell that spans columns, so empty ones follow it. */
export function tableOf(rows: readonly (readonly Cell[])[], flavour: Flavour): Table {
  const children = rows.map((row) => ({
    type: 'tableRow' as const,
    children: row
      .flatMap(({ content, span = 1 }) => [content, ...Array<Inline>(span - 1).fill('')])
      .map((cell) => ({ type: 'tableCell' as const, children: flavour.phrasing(cell) })),
  }));
  return { type: 'table', children };
}
