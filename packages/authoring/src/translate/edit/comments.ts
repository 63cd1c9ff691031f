import type { Edit } from '@payoffwiki/messages';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Segment } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';
import type { Translation } from '../translation.ts';
import { rangeOf } from './edits.ts';
import { revise } from './revise.ts';
import { isField } from './segment-text.ts';
import { siblingOf } from './units.ts';

/** MDX has no HTML comments. */
export function hasComments({ path }: Document): boolean {
  return !/\.mdx$/i.test(path);
}

/** Text that cannot end the comment which holds it. */
export function inComment(text: string): string {
  return text.replace(/--(?=!?>)/g, '-- ');
}

/** A comment inside a list or a table would cut it in two, so it goes above. */
export function commentEdit(segment: Segment, comment: string): Edit {
  if (isField(segment)) {
    const { end } = rangeOf(segment.node);
    return { start: end, end, text: `\n\n${comment}` };
  }
  const [, ...chain] =
    segment.kind === 'label' ? segment.parents : [...segment.parents, segment.node];
  const { start } = rangeOf(
    chain.find(({ type }) => type !== 'containerDirective') ?? chain.at(-1)!,
  );
  return { start, end: start, text: `${comment}\n\n` };
}

/** Removes the comments that match, but for those whose id, the pattern's group, is kept. */
export function withoutComments(
  before: Translation,
  pattern: RegExp,
  keep: ReadonlySet<string>,
): Translation {
  const edits = removals(before.document, pattern, keep);
  return edits.length > 0 ? revise(before, edits) : before;
}

function removals({ tree }: Document, pattern: RegExp, keep: ReadonlySet<string>): Edit[] {
  const edits: Edit[] = [];
  walk(tree, (node, parent) => {
    const id = node.type === 'html' ? pattern.exec(node.value)?.[1] : undefined;
    if (id === undefined || keep.has(id)) return;
    const [previous, next] = [siblingOf(node, parent!, -1), siblingOf(node, parent!, 1)];
    const range = rangeOf(node);
    const start = next || !previous ? range.start : rangeOf(previous).end;
    const from = Math.max(start, edits.at(-1)?.end ?? 0);
    edits.push({ start: from, end: next ? rangeOf(next).start : range.end, text: '' });
  });
  return edits;
}
