import { Fault, tooManyCells } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { tooDeep } from '../text/depth.ts';
import { within, type Span } from '../text/span.ts';

/** The text between a pair of square brackets, and the lists inside it. */
export interface List extends Span {
  readonly lists: List[];
}

/** The outermost lists. The caller reads the text between them. */
export function parseLists({ text, at }: Span): List[] {
  const open: { start: number; lists: List[] }[] = [{ start: 0, lists: [] }];
  let [last, total] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]]/g)) {
    const betweenRows = open.length > 1 && (bracket === '[' || open.at(-1)!.lists.length > 0);
    if (betweenRows) refuseStray(within({ text, at }, last, index));
    last = index + 1;
    if (++total > 3 * LIMITS.cells) throw tooManyCells(at + index);
    if (bracket === '[') open.push({ start: last, lists: [] });
    else if (open.length === 1)
      throw new Fault({ text: ']', at: at + index }, { key: 'brackets.closesNothing' });
    else {
      const { start, lists } = open.pop()!;
      open.at(-1)!.lists.push({ text: text.slice(start, index), at: at + start, lists });
    }
    if (open.length > LIMITS.depth + 1) throw tooDeep(at + index);
  }
  if (open.length > 1) {
    const opening = { text: '[', at: at + open.at(-1)!.start - 1 };
    throw new Fault(opening, {
      key: 'brackets.neverClosed',
      values: { opening: '[', closing: ']' },
    });
  }
  return open[0]!.lists;
}

function refuseStray(gap: Span): void {
  if (!/^[,;]?$/.test(gap.text)) throw new Fault(gap, { key: 'brackets.outsideRows' });
}
