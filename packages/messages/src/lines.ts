import type { Range } from './issue.ts';

/** Counted from 1. Columns count UTF-16 units, as unist does. */
export interface Point {
  readonly line: number;
  readonly column: number;
}

export interface Place extends Point {
  readonly endLine: number;
  /** Just past the last character. */
  readonly endColumn: number;
}

/** Turns offsets into lines and columns, and back. `vfile-location` scans every line for each one. */
export class Lines {
  readonly #text: string;
  #knownStarts: number[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  pointAt(offset: number): Point {
    const index = lastAtMost(this.#starts, Math.max(0, offset), (start) => start);
    return { line: index + 1, column: offset - this.#starts[index]! + 1 };
  }

  placeOf({ start, end }: Range): Place {
    const { line: endLine, column: endColumn } = this.pointAt(end);
    return { ...this.pointAt(start), endLine, endColumn };
  }

  offsetAt({ line, column }: Point): number {
    return this.rangeOf(line).start + column - 1;
  }

  /** One line, without its line ending. */
  rangeOf(line: number): Range {
    const text = this.#text;
    const start = this.#starts[line - 1] ?? text.length;
    let end = this.#starts[line] ?? text.length;
    while (end > start && '\r\n'.includes(text[end - 1]!)) end--;
    return { start, end };
  }

  get #starts(): number[] {
    const after = (ending: RegExpExecArray): number => ending.index + ending[0].length;
    return (this.#knownStarts ??= [0, ...Array.from(this.#text.matchAll(/\r\n?|\n/g), after)]);
  }
}

/** The index of the last item whose key is at most `limit`, or -1. The keys must not decrease. */
export function lastAtMost<Item>(
  items: ArrayLike<Item>,
  limit: number,
  key: (item: Item) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]!) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
