import { SyncRecord } from '@payoffwiki/translation/internal';
import type { Files } from '@payoffwiki/workspace';
import { addMissing } from './edit/add-missing.ts';
import { Copier } from './edit/copy.ts';
import { revise } from './edit/revise.ts';
import { removal, rewriting } from './edit/rewrite.ts';
import { removeStaleComments } from './edit/stale-comments.ts';
import { entryOf } from './entries.ts';
import { missingComments } from './fix/missing-comments.ts';
import { requireGames } from './start.ts';
import { pairsOf, type Translation } from './translation.ts';

const MOST_PASSES = 8;

/** Copies new text in, and refreshes the copies that nobody has touched. */
export function update(before: Translation, files: Files): Translation {
  requireGames(before.source);
  let after = removeStaleComments(before, new Set());
  // With the gaps filled, text that was paired by a guess may prove to be missing too.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const next = addMissing(refreshCopies(after, files), { files });
    if (next.document === after.document && recordText(next) === recordText(after)) break;
    after = next;
  }
  const comments = missingComments(after);
  return comments.length > 0 ? revise(after, comments) : after;
}

function recordText({ record }: Translation): string | undefined {
  return record && SyncRecord.write(record);
}

/** A copy holds nobody's words, so it simply follows the source. */
function refreshCopies(before: Translation, files: Files): Translation {
  const { source, document } = before;
  const copier = new Copier(source, document, { files, path: document.path });
  const copies = pairsOf(before).filter(({ entry, edited }) => entry?.mark === 'copied' && !edited);
  const orphans = copies.flatMap((pair) => (pair.state === 'extra' ? pair.translation : []));
  const refreshed = new Map(
    copies
      .filter(({ previous }) => previous !== undefined)
      .map((pair) => {
        const text = pair.source.map((segment) => copier.text(segment)).join('\n\n');
        return [pair, rewriting(pair, document, text)];
      }),
  );
  const edits = [
    ...removal(orphans, document),
    ...[...refreshed.values()].flatMap((each) => each ?? []),
  ];
  return revise(before, edits, (pair, translation, document) =>
    refreshed.get(pair)
      ? entryOf({ ...pair, translation }, { source, document }, 'copied')
      : pair.entry,
  );
}
