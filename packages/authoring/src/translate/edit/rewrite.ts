import type { Edit } from '@payoffwiki/messages';
import type { Document } from '@payoffwiki/workspace';
import type { Pair, Segment } from '@payoffwiki/translation';
import { rangeOf } from './edits.ts';
import { replacement } from './segment-text.ts';
import { siblingOf, unitsOf } from './units.ts';

/** The edits that give a pair a new translation, or nothing if it does not fit the pair's place. */
export function rewriting(
  { translation }: Pair,
  document: Document,
  text: string,
): Edit[] | undefined {
  const paragraphs = translation.length > 1 ? text.split(/\n[ \t]*\n\s*/) : [text];
  const count = Math.min(paragraphs.length, translation.length);
  const edits = translation.slice(0, count).map((segment, at) => {
    const share = at < count - 1 ? paragraphs[at]! : paragraphs.slice(at).join('\n\n');
    return replacement(segment, document, share);
  });
  if (!edits.every((edit) => edit !== undefined)) return undefined;
  return count < translation.length
    ? [...edits, ...removal(translation.slice(count), document)]
    : edits;
}

/** Removes segments, with any list, table or aside that they leave empty. */
export function removal(segments: readonly Segment[], document: Document): Edit[] {
  let removedUpTo = 0;
  return unitsOf(document.segments, new Set(segments)).flatMap(({ node, parents }): Edit[] => {
    const parent = parents.at(-1)!;
    const [previous, next] = [siblingOf(node, parent, -1), siblingOf(node, parent, 1)];
    const { start, end } = rangeOf(node);
    // Front matter, a table's head and an aside's title hold up what follows them.
    if (!previous && (!next || (parent.type !== 'list' && parent.type !== 'blockquote'))) return [];
    const isFirstRow = parent.type === 'table' && previous === parent.children[0];
    const from = isFirstRow
      ? lineEndBefore(document.text, start)
      : previous && rangeOf(previous).end;
    const leads = from === undefined || from < removedUpTo;
    const range = leads ? { start, end: next ? rangeOf(next).start : end } : { start: from, end };
    removedUpTo = range.end;
    return [{ ...range, text: '' }];
  });
}

function lineEndBefore(text: string, offset: number): number {
  const at = text.lastIndexOf('\n', offset);
  return text[at - 1] === '\r' ? at - 1 : at;
}
