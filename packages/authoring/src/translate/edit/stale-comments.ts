import type { Edit, Message } from '@payoffwiki/messages';
import { staleness, type Document } from '@payoffwiki/workspace';
import { walk } from '@payoffwiki/remark-payoff/internal';
import type { Segment } from '@payoffwiki/translation';
import { pairsOf, type Translation } from '../translation.ts';
import { rangeOf } from './edits.ts';
import { revise } from './revise.ts';
import { isField } from './segment-text.ts';
import { siblingOf } from './units.ts';

const COMMENT = /^ *<!-- payoff-stale ([0-9a-f]{8}): (?:(?!-->).)*-->\s*$/;

/** Puts a comment that shows the change above each stale paragraph. MDX has no such comments. */
export function addStaleComments(
  before: Translation,
  word: (message: Message) => string,
): Translation {
  if (/\.mdx$/i.test(before.document.path)) return before;
  const edits = pairsOf(before).flatMap((pair): Edit[] => {
    if (pair.state !== 'stale') return [];
    const cause = word(staleness(pair, before.source)!).replace(/--(?=!?>)/g, '-- ');
    const comment = `<!-- payoff-stale ${pair.entry!.id}: ${cause} -->`;
    return [commentEdit(pair.translation[0]!, comment)];
  });
  return revise(before, edits);
}

/** A comment inside a list or a table would cut it in two, so it goes above. */
function commentEdit(segment: Segment, comment: string): Edit {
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

export function removeStaleComments(before: Translation, keep: ReadonlySet<string>): Translation {
  const edits = removals(before.document, keep);
  return edits.length > 0 ? revise(before, edits) : before;
}

export function staleIds(translation: Translation): Set<string> {
  const stale = pairsOf(translation).filter(({ state }) => state === 'stale');
  return new Set(stale.map(({ entry }) => entry!.id));
}

function removals({ tree }: Document, keep: ReadonlySet<string>): Edit[] {
  const edits: Edit[] = [];
  walk(tree, (node, parent) => {
    const id = node.type === 'html' ? COMMENT.exec(node.value)?.[1] : undefined;
    if (id === undefined || keep.has(id)) return;
    const [previous, next] = [siblingOf(node, parent!, -1), siblingOf(node, parent!, 1)];
    const range = rangeOf(node);
    const start = next || !previous ? range.start : rangeOf(previous).end;
    const from = Math.max(start, edits.at(-1)?.end ?? 0);
    edits.push({ start: from, end: next ? rangeOf(next).start : range.end, text: '' });
  });
  return edits;
}
