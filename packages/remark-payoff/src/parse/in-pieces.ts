import { IssueError, shifted } from '@payoffwiki/messages';
import type { List, Nodes, Root, RootContent, Table } from 'mdast';
import { tooLarge } from '../limits.ts';
import { rangeOf } from '../typed.ts';
import { walk } from '../walk.ts';

/** Where a piece starts: on a line of its own, between two blocks or within a list or a table. */
interface Cut {
  readonly offset: number;
  readonly line: number;
  /** The list or table that the piece goes on with. */
  readonly within?: List | Table | undefined;
}

/** The parser holds about a kilobyte for each line of a piece. */
const MOST_LINES = 200_000;

/**
 * Gives the tree of the whole text, parsing about `size` characters at a time. The parser's own
 * memory is many times that of the tree, and its time grows faster than a long list or table does.
 */
export function parseInPieces(text: string, parse: (piece: string) => Root, size: number): Root {
  const children: RootContent[] = [];
  let cut: Cut = { offset: 0, line: 1 };
  for (let length = size; ;) {
    const wanted = text.indexOf('\n', cut.offset + length) + 1 || text.length;
    const end = withinMostLines(text, cut.offset, wanted);
    const piece = parseFrom(cut, text, end, parse);
    const next = end < text.length ? trimToLastCut(piece, text, cut) : undefined;
    if (end < text.length && !next) {
      if (end < wanted)
        throw tooLarge({ key: 'limit.block' }, rangeOf(piece.children.at(-1) ?? piece));
      length *= 2;
      continue;
    }
    if (cut.within) extend(cut.within, piece.children.shift() as List | Table);
    for (const child of piece.children) children.push(child);
    if (!next) {
      const start = { line: 1, column: 1, offset: 0 };
      return { type: 'root', children, position: { start, end: piece.position!.end } };
    }
    cut = { ...next, within: next.within && (children.at(-1) as List | Table) };
    length = size;
  }
}

function withinMostLines(text: string, start: number, end: number): number {
  if (end - start <= MOST_LINES) return end;
  let offset = start;
  for (let line = 0; line < MOST_LINES && offset < end; line++) {
    offset = text.indexOf('\n', offset) + 1 || end;
  }
  return offset;
}

/** A table's rows need its head before them, and `---` needs a line before it to be no front matter. */
function parseFrom(cut: Cut, text: string, end: number, parse: (piece: string) => Root): Root {
  if (cut.offset === 0) return parse(text.slice(0, end));
  const head = cut.within?.type === 'table' ? cut.within.children : undefined;
  const context = `\n${head ? text.slice(lineStart(head[0]!), lineStart(head[1]!)) : ''}`;
  const [offsets, lines] = [cut.offset - context.length, cut.line - (head ? 4 : 2)];
  let piece: Root;
  try {
    piece = parse(context + text.slice(cut.offset, end));
  } catch (error) {
    throw error instanceof IssueError ? new IssueError(shifted(error.issue, offsets)) : error;
  }
  walk(piece, ({ position }) => {
    if (!position) return;
    for (const side of ['start', 'end'] as const) {
      const { line, column, offset } = position[side];
      position[side] = { line: line + lines, column, offset: offset! + offsets };
    }
  });
  if (head) (piece.children[0] as Table).children.shift();
  return piece;
}

/** The end of a piece may be cut short, so it is dropped, to be parsed again with what follows. */
function trimToLastCut(piece: Root, text: string, from: Cut): Cut | undefined {
  const { children } = piece;
  const last = children.at(-1);
  // Some rows stay on each side: the head needs one, and the piece's last line may be no row.
  if ((last?.type === 'list' || last?.type === 'table') && last.children.length > 4) {
    const [first] = last.children.splice(-2);
    return { ...cutAt(first!), within: last };
  }
  const index = children.findLastIndex(
    (child, index) => index > 0 && canStartPiece(child, children[index - 1]!, text),
  );
  if (index < 0 || lineStart(children[index]!) <= from.offset) return undefined;
  return cutAt(children.splice(index)[0]!);
}

function extend(whole: List | Table, rest: List | Table): void {
  for (const child of rest.children) (whole.children as Nodes[]).push(child);
  whole.position!.end = rest.position!.end;
  if (whole.type === 'list') whole.spread ||= (rest as List).spread;
}

function cutAt(node: Nodes): Cut {
  return { offset: lineStart(node), line: node.position!.start.line };
}

function lineStart({ position }: Nodes): number {
  return position!.start.offset! - position!.start.column + 1;
}

function canStartPiece(node: Nodes, before: Nodes, text: string): boolean {
  if (before.type === 'heading') return true;
  // A paragraph may start on the line where a formula ends.
  if (before.type === 'math' && before.position!.end.line === node.position!.start.line)
    return false;
  const start = lineStart(node);
  return /\n[ \t]*\r?\n$/.test(text.slice(Math.max(0, start - 80), start));
}
