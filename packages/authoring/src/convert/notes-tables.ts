import { lastAtMost, type Message, type Range } from '@payoffwiki/messages';
import { parseMarkdown, walk } from '@payoffwiki/remark-payoff/internal';
import type { Nodes, Parents } from 'mdast';

/** A table in Markdown notes, which may or may not be a game. */
export interface FoundTable extends Range {
  readonly syntax: 'pipe' | 'html' | 'latex';
  /** Where the paragraph, formula or run of HTML that holds the table starts. */
  readonly holderStart: number;
  /** Where the last such holder ends. */
  readonly holderEnd: number;
  /** Why no block can stand in its place, whatever its cells say. */
  readonly obstacle?: Message | undefined;
}

export interface NotesOutline {
  readonly tables: readonly FoundTable[];
  /** The `payoff` blocks that the notes have already. */
  readonly blocks: readonly Range[];
}

const TEX_TABLE = /\\begin\{(?:tabular|array|game|[pb]matrix)\}|\\bordermatrix|\\mat\b/;
/** A formula that is written as in LaTeX, which Markdown takes for a paragraph. */
const TEX_DISPLAY = /^\\(?:\[|begin\{(?:equation|array|[pb]matrix))/;
const OPENING = /<table[\s>]|\\begin\{(table|tabular|game)\}/gi;
const NOT_A_LABEL = new Set([
  'link',
  'linkReference',
  'image',
  'imageReference',
  'footnoteReference',
]);

export function outlineOf(text: string): NotesOutline {
  const [tables, blocks]: [FoundTable[], Range[]] = [[], []];
  // Tables in HTML or LaTeX are found in the text, since a blank line cuts one into several nodes.
  const [holders, closed]: [Range[], Range[]] = [[], []];
  walk(parseMarkdown(text), (node, parent) => {
    if (!node.position) return;
    const range = { start: node.position.start.offset!, end: node.position.end.offset! };
    if (range.start < (closed.at(-1)?.end ?? 0)) return;
    const table = tableAt(node, parent, text.slice(range.start, range.end));
    if (table) tables.push({ ...range, ...table, holderStart: range.start, holderEnd: range.end });
    if (node.type === 'code' && node.lang === 'payoff') blocks.push(range);
    if (table || isLiteral(node)) closed.push(range);
    else if (node.type === 'paragraph' || (node.type === 'html' && !covering(holders, range.start)))
      holders.push(range);
  });
  const all = [...tables, ...embeddedTables(text, holders, closed)];
  return { tables: withoutNested(all.sort((a, b) => a.start - b.start)), blocks };
}

/** Nothing in such a node is a table of the notes. */
function isLiteral({ type }: Nodes): boolean {
  return ['code', 'inlineCode', 'math', 'inlineMath', 'yaml', 'heading'].includes(type);
}

function tableAt(
  node: Nodes,
  parent: Parents | undefined,
  source: string,
): Pick<FoundTable, 'syntax' | 'obstacle'> | undefined {
  if (node.type === 'table' || (node.type === 'paragraph' && isPipeTableWithoutRule(source))) {
    let holdsMore = /`payoff[ :]|\\payoff\b/.test(source);
    walk(node, ({ type }) => void (holdsMore ||= NOT_A_LABEL.has(type)));
    return { syntax: 'pipe', obstacle: holdsMore ? { key: 'notes.holdsMore' } : undefined };
  }
  const isDisplay = node.type === 'math' || (node.type === 'paragraph' && TEX_DISPLAY.test(source));
  if (!(isDisplay || node.type === 'inlineMath') || !TEX_TABLE.test(source)) return undefined;
  const isAlone = isDisplay || (parent?.type === 'paragraph' && parent.children.length === 1);
  return { syntax: 'latex', obstacle: isAlone ? undefined : { key: 'notes.notAlone' } };
}

function isPipeTableWithoutRule(source: string): boolean {
  const lines = source.split(/\r\n?|\n/);
  return lines.length > 1 && lines.every((line) => /^[\s>]*\|/.test(line));
}

function embeddedTables(text: string, holders: Range[], closed: Range[]): FoundTable[] {
  const comments = Array.from(text.matchAll(/<!--.*?(?:-->|$)/gs), ({ index, 0: comment }) => {
    return { start: index, end: index + comment.length };
  }).filter(({ start }) => !covering(closed, start));
  const tables: FoundTable[] = [];
  const neverClosed = new Set<string | undefined>();
  for (const { index: start, 1: environment } of text.matchAll(OPENING)) {
    const holder = covering(holders, start);
    const isHidden = [closed, comments, tables].some((ranges) => covering(ranges, start));
    if (!holder || isHidden || neverClosed.has(environment)) continue;
    const closing = environment ? new RegExp(`\\\\end\\{${environment}\\}`, 'g') : /<\/table\s*>/gi;
    closing.lastIndex = start;
    if (!closing.test(text)) {
      neverClosed.add(environment);
      continue;
    }
    const end = closing.lastIndex;
    const holdsMore = /<(?:a|img)\s|`payoff[ :]|\\(?:payoff|footnote)\b/i.test(
      text.slice(start, end),
    );
    tables.push({
      start,
      end,
      syntax: environment ? 'latex' : 'html',
      holderStart: holder.start,
      holderEnd: covering(holders, end - 1)?.end ?? end,
      obstacle: holdsMore ? { key: 'notes.holdsMore' } : undefined,
    });
  }
  return tables;
}

/** The ranges must be in order, and must not overlap. */
function covering(ranges: readonly Range[], offset: number): Range | undefined {
  const range = ranges[lastAtMost(ranges, offset, ({ start }) => start)];
  return range && offset < range.end ? range : undefined;
}

function withoutNested(tables: readonly FoundTable[]): FoundTable[] {
  const outer: FoundTable[] = [];
  for (const table of tables) if (table.start >= (outer.at(-1)?.end ?? 0)) outer.push(table);
  return outer;
}
