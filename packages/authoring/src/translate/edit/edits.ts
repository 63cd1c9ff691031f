import { lastAtMost, type Edit, type Range } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import type { Nodes } from 'mdast';

export function rangeOf({ position }: Nodes): Range {
  return { start: position!.start.offset!, end: position!.end.offset! };
}

/** The text of a pair that has a translation. */
export function spanOf({ translation }: Pair): Range {
  return { start: translation[0]!.start, end: translation.at(-1)!.end };
}

/** Edits must not overlap. Those at one place keep their order. */
export function inOrder<Item extends Range>(edits: readonly Item[]): Item[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** The stretch `within` of the text, edited. */
export function applyEdits(text: string, edits: readonly Edit[], within?: Range): string {
  let [result, done] = ['', within?.start ?? 0];
  for (const edit of inOrder(edits)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done, within?.end);
}

export function withLineEnds(text: string, model: string): string {
  const isCrlf = model[model.indexOf('\n') - 1] === '\r';
  return text.replace(/\r?\n/g, isCrlf ? '\r\n' : '\n');
}

/** The items that lie in a range. They must be in order, and not overlap. */
export function itemsWithin<Item extends Range>(items: readonly Item[], range: Range): Item[] {
  const before = (offset: number): number => lastAtMost(items, offset - 1, ({ start }) => start);
  return items.slice(before(range.start) + 1, before(range.end) + 1);
}
