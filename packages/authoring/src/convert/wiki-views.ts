import type { Solved } from '@payoffwiki/claims';
import type { Example, TreeExample, View } from '@payoffwiki/notation';
import { viewsToMdast } from '@payoffwiki/render/internal/markdown';
import type { Analysis } from '@payoffwiki/solver';
import type { GameNode } from '@payoffwiki/wikitext';
import type { BlockContent, Paragraph } from 'mdast';

/** The wikitable stands for these. */
const TABLES = new Set<View>(['table', 'matrix', 'marks', 'minima', 'maxima', 'exercise']);

/** A game of either kind, with its views as text. */
export function solvedGame({ example, analysis }: Solved, language: string): BlockContent[] {
  const views = 'tree' in example ? withOutline(example) : withoutTables(example);
  const blocks = viewsToMdast(views, analysis, { flavour: 'text', language });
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
  const value = [...letters.range.map(({ text }) => text), ...values].join(', ');
  return value === '' ? [] : [{ type: 'paragraph', children: [{ type: 'text', value }] }];
}

/** Pure equilibria are bold, unless the block gives nothing away. */
function wikitable(example: Example, analysis: Analysis): GameNode {
  const tells = example.show.some((view) => view === 'marks' || view === 'solution');
  const pure = new Set(tells ? analysis.pureEquilibria().map(String) : []);
  return { type: 'game', example, isMarked: (_, outcome) => pure.has(String(outcome)) };
}
