import { lastAtMost, type Range } from '@payoffwiki/messages';
import type { Code, Literal, Nodes, Parents } from 'mdast';

/** A node that another plugin made has no position, and counts as the start of the file. */
export function rangeOf({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** The node as it stands in the file, with its markup. */
export function typedOf(node: Nodes, text: string): string {
  const { start, end } = rangeOf(node);
  return text.slice(start, end);
}

/** The first line of the node: for code, its opening fence. */
export function firstLineOf(node: Nodes, text: string): Range {
  const { start } = rangeOf(node);
  return { start, end: start + typedOf(node, text).search(/[\r\n]|$/) };
}

const LINE = /(?<=^|\r\n|\r(?!\n)|\n)[^\r\n]*/g;

/**
 * Turns a range in the value of a fence or a formula into a range in the file. The value lacks the
 * markup around it, and the prefix that each line has in a list or a quotation.
 */
export function locator(node: Nodes & Literal, text: string): (range: Range) => Range {
  let starts: (readonly [inValue: number, inFile: number])[] | undefined;
  const whole = rangeOf(node);
  const inFile = (offset: number): number => {
    starts ??= lineStarts(node, text);
    const [inValue, start] = starts[lastAtMost(starts, offset, ([at]) => at)]!;
    return Math.min(whole.start + start + offset - inValue, whole.end);
  };
  return ({ start, end }) => {
    if (node.value === '') return firstLineOf(node, text);
    return { start: inFile(start), end: Math.max(inFile(start), inFile(end)) };
  };
}

function lineStarts(node: Nodes & Literal, text: string): [number, number][] {
  const typed = [...typedOf(node, text).matchAll(LINE)];
  const startsBelow = node.type === 'code' || /^\$+\s*$/.test(typed[0]![0]);
  return Array.from(node.value.matchAll(LINE), ({ 0: line, index }, row) => {
    const inFile = typed[row + Number(startsBelow)] ?? typed.at(-1)!;
    // A tab in the prefix, or an escape in a table, can keep a line from being found.
    const column = inFile[0].lastIndexOf(line);
    return [
      index,
      inFile.index + (column < 0 ? Math.max(0, inFile[0].length - line.length) : column),
    ];
  });
}

/** The marks that open a fence, or nothing for code that is indented. */
export function fenceOf(node: Code, text: string): string | undefined {
  return /^(?:`{3,}|~{3,})/.exec(typedOf(node, text))?.[0];
}

/** Finds the innermost node that holds an offset of the file. */
export function nodeFinder(tree: Nodes): (offset: number) => Nodes {
  const placed = new Map<Parents, Nodes[]>();
  return (offset) => {
    let node = tree;
    while ('children' in node) {
      const children: Nodes[] =
        placed.get(node) ?? node.children.filter(({ position }) => position);
      placed.set(node, children);
      const child: Nodes | undefined =
        children[lastAtMost(children, offset, (each) => rangeOf(each).start)];
      if (!child || rangeOf(child).end <= offset) break;
      node = child;
    }
    return node;
  };
}

/** The parser's offsets leave out a byte-order mark. */
export function withoutMark(text: string): string {
  return text.replace(/^\ufeff/, '');
}
