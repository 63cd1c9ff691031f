import { Fault } from '../faults.ts';
import { LIMITS } from '../limits.ts';
import { tooDeep } from '../text/depth.ts';
import type { Span } from '../text/span.ts';

export interface Group extends Span {
  readonly optional: boolean;
  /** The index after its closing bracket. */
  readonly next: number;
}

/** The argument in braces or square brackets that starts at `index`, spaces aside. */
export function groupAt({ text, at }: Span, index: number): Group | undefined {
  const opening = /[ \t]*[{[]/y;
  opening.lastIndex = index;
  if (!opening.test(text)) return undefined;
  const start = opening.lastIndex;
  const optional = text[start - 1] === '[';
  let depth = 0;
  for (let end = start; end < text.length; end++) {
    const character = text[end];
    if (depth === 0 && character === (optional ? ']' : '}')) {
      return { text: text.slice(start, end), at: at + start, optional, next: end + 1 };
    }
    if (character === '\\') end++;
    else if (character === '}') depth--;
    else if (character === '{' && ++depth >= LIMITS.depth) throw tooDeep(at + end);
  }
  const values = { opening: text[start - 1]!, closing: optional ? ']' : '}' };
  throw new Fault(
    { text: values.opening, at: at + start - 1 },
    { key: 'brackets.neverClosed', values },
  );
}

/** The next `count` arguments in braces, and the optional ones among them. */
export function groupsAt(span: Span, index: number, count: number): Group[] {
  const groups: Group[] = [];
  for (let next = index, required = 0; required < count;) {
    const group = groupAt(span, next);
    if (!group) break;
    groups.push(group);
    if (!group.optional) required++;
    next = group.next;
  }
  return groups;
}

/** A cell's braces are stripped and never read as groups, so their depth is checked apart. */
export function checkDepth({ text, at }: Span): void {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/\\(?:[\\{}]|begin\b|end\b)|[{}]/g)) {
    if (mark === '}' || mark === '\\end') depth--;
    else if ((mark === '{' || mark === '\\begin') && ++depth > LIMITS.depth)
      throw tooDeep(at + index);
  }
}

/** Blanks comments, keeping offsets. The `%` of `50% &` is taken as meant. */
export function withoutComments({ text, at }: Span): Span {
  const comment = /(?<!(?<!\\)\\)(?!(?<=\d)%[ \t]*(?:[&,)]|\\\\|\\end))%.*/g;
  return { text: text.replace(comment, blank), at };
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}
