import { bullets, isSwatch, paragraph, type Block, type Inline } from '../document.ts';
import { inlineToText } from './inline.ts';
import { outlineToLines } from './outline.ts';
import { tableToLines } from './table.ts';
import { padded, widthOf, wrapped } from './width.ts';

const INDENT = '  ';

/** Blocks as lines for a terminal. Prose wraps at `width`; tables never do. */
export function blocksToLines(blocks: readonly Block[], width: number): string[] {
  return blocks
    .map((block) => blockToLines(block, width))
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function prose(content: Inline, width: number): string[] {
  return inlineToText(content)
    .trim()
    .split('\n')
    .flatMap((line) => wrapped(line.trim(), width));
}

function blockToLines(block: Block, width: number): string[] {
  switch (block.kind) {
    case 'paragraph':
    case 'note':
      return prose(block.content, width);
    case 'heading': {
      const text = inlineToText(block.content).trim();
      return [text, '═'.repeat(Math.min(width, widthOf(text)))];
    }
    case 'list':
      return block.items.flatMap((item, index) => {
        const marker = block.ordered ? `${index + 1}. ` : '• ';
        return prose(item, width - INDENT.length - marker.length).map(
          (line, row) => INDENT + (row === 0 ? marker : ' '.repeat(marker.length)) + line,
        );
      });
    case 'outline':
      return outlineToLines(block.items).map((line) => INDENT + line);
    case 'legend':
      return block.entries.flatMap(({ sample, meaning }) =>
        isSwatch(sample) ? [] : INDENT + inlineToText([sample, ' ', meaning]),
      );
    case 'equations':
      return equationsToLines(block.lines, block.align);
    case 'fold':
      return [...prose(block.summary, width), '', ...blocksToLines(block.blocks, width)];
    case 'group':
      return (block.isRow && rowToLines(block.blocks, width)) || blocksToLines(block.blocks, width);
    case 'table':
      return [
        ...prose(block.caption, width),
        '',
        ...tableToLines(block).map((line) => INDENT + line),
      ];
    case 'figure':
      return blocksToLines([paragraph(block.description), bullets(block.details ?? [])], width);
  }
}

/** Undefined where the blocks are too wide together. */
function rowToLines(blocks: readonly Block[], width: number): string[] | undefined {
  const columns = blocks.map((block) => blockToLines(block, width));
  const widths = columns.map((lines) => Math.max(...lines.map(widthOf)));
  const height = Math.max(...columns.map(({ length }) => length));
  const lines = Array.from({ length: height }, (_, row) =>
    columns
      .map((column, at) => padded(column[row] ?? '', widths[at]!, 'left'))
      .join(INDENT.repeat(2))
      .trimEnd(),
  );
  return lines.every((line) => widthOf(line) <= width) ? lines : undefined;
}

function equationsToLines(
  lines: readonly (readonly Inline[])[],
  align: readonly ('left' | 'right')[],
): string[] {
  const rows = lines.map((line) => line.map(inlineToText));
  const widths = align.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  return rows.map((row) => {
    const parts = row.map((text, column) => padded(text, widths[column]!, align[column]!));
    return INDENT + parts.filter((part) => part !== '').join(' ');
  });
}
