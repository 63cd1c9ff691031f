import type { Example, View } from '@payoffwiki/notation';
import { plain, sceneOf, viewBlocks } from '@payoffwiki/render/internal';
import type { Analysis } from '@payoffwiki/solver';
import type { GameNode } from '@payoffwiki/wikitext';
import type { BlockContent, Paragraph, PhrasingContent, Table } from 'mdast';

type Block = ReturnType<typeof viewBlocks>[number];
type Inline = Parameters<typeof plain>[0];

/** The wikitable stands for these. */
const TABLES = new Set<View>(['table', 'matrix', 'marks', 'minima', 'maxima', 'exercise']);

/** The table, then its other views as text. Pure equilibria are bold, unless the block gives nothing away. */
export function solvedGame(example: Example, analysis: Analysis, language: string): BlockContent[] {
  const tells = example.show.some((view) => view === 'marks' || view === 'solution');
  const pure = new Set(tells ? analysis.pureEquilibria().map(String) : []);
  const game: GameNode = {
    type: 'game',
    example,
    isMarked: (_, outcome) => pure.has(String(outcome)),
  };
  const views = {
    ...example,
    title: undefined,
    show: example.show.filter((view) => !TABLES.has(view)),
  };
  const ranges = example.letters?.range.map(({ text }) => text) ?? [];
  const values = [...(example.letters?.values ?? [])].map(
    ([name, x]) => `${name} = ${x.toString()}`,
  );
  return [
    game,
    ...paragraph([...ranges, ...values].join(', ')),
    ...viewBlocks(sceneOf(views, analysis, { language }, 'terminal')).flatMap(convert),
  ];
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
