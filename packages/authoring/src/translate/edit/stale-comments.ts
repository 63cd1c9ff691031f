import type { Edit, Message } from '@payoffwiki/messages';
import { staleness } from '@payoffwiki/workspace';
import { pairsOf, type Translation } from '../translation.ts';
import { commentEdit, hasComments, inComment, withoutComments } from './comments.ts';
import { removeOldDrafts } from './draft-comments.ts';
import { revise } from './revise.ts';

const COMMENT = /^ *<!-- payoff-stale ([0-9a-f]{8}): (?:(?!-->).)*-->\s*$/;

/** Puts a comment that shows the change above each stale paragraph. */
export function addStaleComments(
  before: Translation,
  word: (message: Message) => string,
): Translation {
  if (!hasComments(before.document)) return before;
  const edits = pairsOf(before).flatMap((pair): Edit[] => {
    if (pair.state !== 'stale') return [];
    const cause = inComment(word(staleness(pair, before.source)!));
    const comment = `<!-- payoff-stale ${pair.entry!.id}: ${cause} -->`;
    return [commentEdit(pair.translation[0]!, comment)];
  });
  return revise(before, edits);
}

export function removeStaleComments(before: Translation, keep: ReadonlySet<string>): Translation {
  return removeOldDrafts(withoutComments(before, COMMENT, keep));
}

export function staleIds(translation: Translation): Set<string> {
  const stale = pairsOf(translation).filter(({ state }) => state === 'stale');
  return new Set(stale.map(({ entry }) => entry!.id));
}
