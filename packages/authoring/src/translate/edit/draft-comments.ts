import type { Segment } from '@payoffwiki/translation';
import { SyncRecord, type TrackedPair } from '@payoffwiki/translation/internal';
import { wordingsOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { commentEdit, hasComments, inComment, withoutComments } from './comments.ts';
import { revise } from './revise.ts';

const COMMENT = /^ *<!-- payoff-draft ([0-9a-f]{8}):(?:(?!-->)[^])*-->\s*$/;

/** Made from the source's words, so a draft is dropped when the source changes again. */
function idOf(pair: TrackedPair, { source }: Translation): string {
  return SyncRecord.idOf(wordingsOf(pair, source));
}

/** Where no comment can hold a draft, none is wanted. */
export function hasDraft(pair: TrackedPair, translation: Translation): boolean {
  const { document } = translation;
  return (
    !hasComments(document) ||
    document.text.includes(`<!-- payoff-draft ${idOf(pair, translation)}:`)
  );
}

/** Puts an engine's draft above each stale paragraph. `drafts` go by the first source segment. */
export function addDraftComments(
  before: Translation,
  drafts: ReadonlyMap<Segment, string>,
): Translation {
  if (drafts.size === 0) return before;
  const edits = pairsOf(before).flatMap((pair) => {
    const draft = drafts.get(pair.source[0]!);
    if (draft === undefined) return [];
    return [
      commentEdit(
        pair.translation[0]!,
        `<!-- payoff-draft ${idOf(pair, before)}:\n${inComment(draft)}\n-->`,
      ),
    ];
  });
  return revise(before, edits);
}

/** Keeps only the drafts of paragraphs that are still stale. */
export function removeOldDrafts(before: Translation): Translation {
  if (!before.document.text.includes('payoff-draft')) return before;
  const stale = pairsOf(before).filter(({ state }) => state === 'stale');
  return withoutComments(before, COMMENT, new Set(stale.map((pair) => idOf(pair, before))));
}
