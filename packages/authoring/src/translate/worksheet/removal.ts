import type { Edit } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import type { Document } from '@payoffwiki/workspace';
import { settingEdits } from '../edit/front-matter.ts';
import { removal } from '../edit/rewrite.ts';

/**
 * Removes the pairs' translations. A table's head or an aside's title goes only with all that is
 * under it, so some may be `stuck`.
 */
export function removalOf<Item extends Pair>(
  pairs: readonly Item[],
  document: Document,
): { edits: Edit[]; stuck: Item[] } {
  const segments = pairs.flatMap(({ translation }) => translation);
  const hasDescription = segments.some(({ kind }) => kind === 'description');
  const edits = [
    ...(hasDescription ? settingEdits(document, 'description') : []),
    ...removal(segments, document),
  ];
  const stuck = pairs.filter(({ translation: [first] }) =>
    edits.every(({ start, end }) => first!.start < start || end <= first!.start),
  );
  return { edits, stuck };
}
