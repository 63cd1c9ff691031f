import { checkDepth } from '../limits.ts';
import { closesTable, headingOf, isBlank, isTableLine, opensTable, type Line } from './lines.ts';
import { dropStart, rawOf, splitNodes, type Node } from './nodes.ts';

export interface Cell {
  readonly header: boolean;
  readonly attributes: string;
  readonly nodes: Node[];
}

export interface Table {
  readonly line: number;
  readonly attributes: string;
  readonly caption: readonly Node[];
  readonly rows: readonly (readonly Cell[])[];
  /** Tables inside its cells. */
  readonly nested: readonly Table[];
  readonly closed: boolean;
  /** The index of the line after it. */
  readonly end: number;
}

const LINES_IN_A_CELL = 30;
const PARAGRAPHS_IN_A_CELL = 2;

/** A table with no `|}` ends where its rows do. */
export function readTable(lines: readonly Line[], start: number, depth: number = 1): Table {
  const { line, raw } = lines[start]!;
  checkDepth(depth, 'wikitext.deepTables', line);
  const rows: Cell[][] = [[]];
  const caption: Node[] = [];
  const nested: Table[] = [];
  let [end, closed, content] = [start + 1, false, caption];
  while (end < lines.length && !closed) {
    const current = lines[end]!;
    if (
      opensTable(current) &&
      rows.at(-1)!.length > 0 &&
      rawOf(content.slice(0, 9)).trim() === ''
    ) {
      nested.push(readTable(lines, end, depth + 1));
      end = nested.at(-1)!.end;
      continue;
    }
    if (closesTable(current)) closed = true;
    else if (/^\s*\|-/.test(current.raw) && !/^\s*\|-\.?\d/.test(current.raw)) rows.push([]);
    else if (/^\s*\|\+(?!\d+\s*(?:[,|]|$))/.test(current.raw))
      content = append(caption, cellOf(afterMark(current, 2), false).nodes);
    else if (isTableLine(current)) content = append(rows.at(-1)!, cellsOf(current)).at(-1)!.nodes;
    else if (!isBlank(current) && !continuesCell(lines, end)) break;
    else if (!isBlank(current))
      append(content, [{ type: 'text', raw: ' ', line: current.line }, ...current.nodes]);
    end++;
  }
  const attributes = raw.slice(raw.indexOf('{|') + 2);
  return {
    line,
    attributes,
    caption,
    rows: rows.filter(({ length }) => length > 0),
    nested,
    closed,
    end,
  };
}

function append<Item>(list: Item[], items: readonly Item[]): Item[] {
  for (const item of items) list.push(item);
  return list;
}

/** Whether the table goes on soon after this line of prose. */
function continuesCell(lines: readonly Line[], from: number): boolean {
  let paragraphs = 0;
  for (let at = from; at < Math.min(lines.length, from + LINES_IN_A_CELL); at++) {
    const line = lines[at]!;
    if (isTableLine(line)) return true;
    if (!isBlank(line) && isBlank(lines[at - 1]!)) paragraphs++;
    if (opensTable(line) || headingOf(line) || paragraphs > PARAGRAPHS_IN_A_CELL) break;
  }
  return false;
}

function afterMark({ nodes, raw }: Line, length: number): Node[] {
  return dropStart(nodes, raw.search(/\S/) + length);
}

function cellsOf(line: Line): Cell[] {
  const header = line.raw.trimStart().startsWith('!');
  return splitNodes(afterMark(line, 1), header ? /!!|\|\|/ : /\|\|/).map((nodes) =>
    cellOf(nodes, header),
  );
}

function cellOf(nodes: Node[], header: boolean): Cell {
  const [before, after] = splitNodes(nodes, /\|/, 2);
  const attributes = rawOf(before!).trim();
  const styles = after && /^(?:$|\{\{|nowrap|[\w-]+ ?=)/.test(attributes);
  return styles ? { header, attributes, nodes: after } : { header, attributes: '', nodes };
}
