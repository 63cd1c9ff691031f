import type { Solved } from '@payoffwiki/claims';
import type { Example, TreeExample, View } from '@payoffwiki/notation';
import { plain, sceneOf, viewBlocks } from '@payoffwiki/render/internal';
import type { Analysis } from '@payoffwiki/solver';
import type { GameNode } from '@payoffwiki/wikitext';
import type { BlockContent, List, Paragraph, PhrasingContent, Table } from 'mdast';

type Block = ReturnType<typeof viewBlocks>[number];
type Inline = Parameters<typeof plain>[0];

/** The wikitable stands for these. */
const TABLES = new Set<View>(['table', 'matrix', 'marks', 'minima', 'maxima', 'exercise']);

/** A game of either kind, with its views as text. */
export function solvedGame({ example, analysis }: Solved, language: string): BlockContent[] {
  const views = 'tree' in example ? withOutline(example) : withoutTables(example);
  const blocks = viewBlocks(sceneOf(views, analysis, { language }, 'terminal')).flatMap(convert);
  return 'tree' in example || 'tree' in analysis
    ? blocks
    : [wikitable(example, analysis), ...allowedValues(example), ...blocks];
}

/** A wiki page has no picture of a tree, and no exercise, so an outline stands for them. */
function withOutline(example: TreeExample): TreeExample {
  const show = example.show.map((view) => (view === 'exercise' ? 'tree' : view));
  return { ...example, show: [...new Set(show)] };
}

function withoutTables(example: Example): Example {
  return { ...example, title: undefined, show: example.show.filter((view) => !TABLES.has(view)) };
}

/** The wikitable has no caption to say what its letters may be. */
function allowedValues({ letters }: Example): Paragraph[] {
  if (!letters) return [];
  const values = [...letters.values].map(([name, value]) => `${name} = ${value.toString()}`);
  return paragraph([...letters.range.map(({ text }) => text), ...values].join(', '));
}

/** Pure equilibria are bold, unless the block gives nothing away. */
function wikitable(example: Example, analysis: Analysis): GameNode {
  const tells = example.show.some((view) => view === 'marks' || view === 'solution');
  const pure = new Set(tells ? analysis.pureEquilibria().map(String) : []);
  return { type: 'game', example, isMarked: (_, outcome) => pure.has(String(outcome)) };
}

function convert(block: Block): BlockContent[] {
  switch (block.kind) {
    case 'group':
      return block.blocks.flatMap(convert);
    case 'fold':
      return [...bold(block.summary), ...block.blocks.flatMap(convert)];
    case 'heading':
      return bold(block.content);
    case 'list':
      return [
        {
          type: 'list',
          ordered: block.ordered,
          children: block.items.map((item) => ({ type: 'listItem', children: paragraph(item) })),
        },
      ];
    case 'outline':
      return [nestedList(block)];
    case 'equations':
      return block.lines.flatMap((parts) => paragraph(parts.map((part) => [part, ' '])));
    case 'table': {
      const rows = [...block.head, ...block.body].map((row) =>
        row.flatMap(({ content, span = 1 }) => [content, ...Array<Inline>(span - 1).fill('')]),
      );
      return [...paragraph(block.caption), table(rows)];
    }
    case 'figure':
      return [
        ...bold(block.title),
        ...[block.description, ...(block.details ?? [])].flatMap(paragraph),
      ];
    case 'legend':
      return [];
    default:
      return paragraph(block.content);
  }
}

function nestedList({ items }: Extract<Block, { kind: 'outline' }>): List {
  const lists: List[] = [{ type: 'list', children: [] }];
  for (const { depth, content } of items) {
    lists.length = Math.min(lists.length, depth + 1);
    if (depth === lists.length) {
      const inner: List = { type: 'list', children: [] };
      lists.at(-1)!.children.at(-1)!.children.push(inner);
      lists.push(inner);
    }
    lists[depth]!.children.push({ type: 'listItem', children: paragraph(content) });
  }
  return lists[0]!;
}

function words(inline: Inline): PhrasingContent[] {
  const value = plain(inline, (span) =>
    span.kind === 'line' ? ` ${plain(span.content)}` : undefined,
  ).trim();
  return value === '' ? [] : [{ type: 'text', value }];
}

function paragraph(inline: Inline): Paragraph[] {
  const children = words(inline);
  return children.length === 0 ? [] : [{ type: 'paragraph', children }];
}

function bold(inline: Inline): Paragraph[] {
  return paragraph(inline).map(({ children }) => ({
    type: 'paragraph',
    children: [{ type: 'strong', children }],
  }));
}

function table(rows: readonly (readonly Inline[])[]): Table {
  const children = rows.map((row) => ({
    type: 'tableRow' as const,
    children: row.map((cell) => ({ type: 'tableCell' as const, children: words(cell) })),
  }));
  return { type: 'table', children };
}
