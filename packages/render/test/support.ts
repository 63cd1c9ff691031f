import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { viewsThatFit } from '@payoffwiki/claims';
import { readGame, type Example, type View } from '@payoffwiki/notation';
import { renderExample, renderText, type RenderOptions } from '@payoffwiki/render';
import { analyse, type Analysis, type SolveOptions } from '@payoffwiki/solver';
import type { Element, Nodes } from 'hast';

export const LANGUAGES = ['en', 'es', 'zh'];

const folder = join(import.meta.dirname, 'fixtures');

/** A file added to the folder is drawn in every view and language, and checked in a browser. */
export const FIXTURES = readdirSync(folder).map((file) => file.replace('.payoff', ''));

export function fixture(name: string): string {
  return readFileSync(join(folder, `${name}.payoff`), 'utf8');
}

/** Without `show`, every view that fits. */
export function solved(block: string, show?: View[], options?: SolveOptions): [Example, Analysis] {
  const { example, problems } = readGame(block);
  if (!example) throw new Error(problems[0]!.message);
  const analysis = analyse(example.game, options);
  return [{ ...example, show: show ?? viewsThatFit(example, analysis) }, analysis];
}

export function drawn(block: string, view: View, options?: RenderOptions): Element {
  return renderExample(...solved(block, [view]), options);
}

export function printed(block: string, view: View, language = 'en'): string {
  return renderText(...solved(block, [view]), { language });
}

export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value.replace(/[\u00a0\u202f]/g, ' ');
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

/** The elements with a tag, or with one of our classes: `td`, `.box`. */
export function all(node: Element, selector: string): Element[] {
  const classes = node.properties.className ?? [];
  const matches = node.tagName === selector || classes.includes(selector.replace(/^\./, 'payoff-'));
  const inside = node.children.flatMap((child) =>
    child.type === 'element' ? all(child, selector) : [],
  );
  return matches ? [node, ...inside] : inside;
}

/** The data cells of each row of a table's body. */
export function rowsOf(table: Element): string[][] {
  return all(all(table, 'tbody')[0]!, 'tr').map((row) => all(row, 'td').map(textOf));
}

export function grid(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => unknown,
): string {
  const line = (row: number) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)).join(' | ');
  return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
}
