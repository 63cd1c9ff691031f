import type { Point } from '@payoffwiki/messages';
import type { Code, Nodes } from 'mdast';

/** Turns places within a node into places in the file. */
export class Places {
  readonly #text: string;
  #lineStarts: number[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The node as it was typed, and its offset. A node that another plugin made has no text. */
  typed(node: Nodes): [text: string, offset: number] {
    const { start, end } = node.position ?? {};
    return [this.#text.slice(start?.offset ?? 0, end?.offset ?? 0), start?.offset ?? 0];
  }

  of(node: Nodes): Point {
    const { line = 1, column = 1 } = node.position?.start ?? {};
    return { line, column };
  }

  at(offset: number): Point {
    const starts = this.#starts();
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  }

  /** In a list or a quotation each line of a block has a prefix, so columns count from its end. */
  inBlock(node: Code): (point: Point) => Point {
    let inner: string[] | undefined;
    return ({ line, column }) => {
      inner ??= node.value.split(/\r\n?|\n/);
      const content = inner[line - 1];
      if (content === undefined || node.value === '') return this.of(node);
      const fileLine = this.of(node).line + line;
      const indent = Math.max(0, this.#lengthOf(fileLine) - content.length);
      return { line: fileLine, column: column + indent };
    };
  }

  #lengthOf(line: number): number {
    const starts = this.#starts();
    const start = starts[line - 1] ?? this.#text.length;
    let end = starts[line] ?? this.#text.length;
    while (end > start && '\r\n'.includes(this.#text[end - 1]!)) end--;
    return end - start;
  }

  #starts(): number[] {
    return (this.#lineStarts ??= [
      0,
      ...Array.from(this.#text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ]);
  }
}
