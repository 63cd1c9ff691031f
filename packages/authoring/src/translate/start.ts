import { ContentError, type Edit } from '@payoffwiki/messages';
import { parseDocument, type Document } from '@payoffwiki/workspace';
import { Copier } from './edit/copy.ts';
import { withLineEnds } from './edit/edits.ts';
import { settingEdits } from './edit/front-matter.ts';
import { misplaced } from './edit/revise.ts';
import type { CopyPlace } from './edit/shared-files.ts';
import { removeStaleComments } from './edit/stale-comments.ts';
import { entryOf, recordOf } from './entries.ts';
import type { Translation } from './translation.ts';

/** A translation that is still a copy of its source. */
export function startTranslation(
  source: Document,
  language: string,
  place?: CopyPlace,
): Translation {
  requireGames(source);
  const copier = new Copier(source, undefined, place);
  const text = copier.stretch({ start: 0, end: source.text.length }, frontMatterEdits(source));
  const document = parseDocument(place?.path ?? source.path, withLineEnds(text, source.text), {
    language,
    source,
  });
  const [originals, copies] = [source.segments, document.segments];
  const entries = originals.map((segment, at) => {
    if (copies[at]?.kind !== segment.kind) throw misplaced(source, segment);
    const pair = { source: [segment], translation: [copies[at]] };
    return entryOf(pair, { source, document }, copier.markOf(segment));
  });
  return removeStaleComments({ source, document, record: recordOf(entries) }, new Set());
}

/** A block that cannot be read has no labels to copy or to record. */
export function requireGames({ examination, issues }: Document): void {
  if (examination.blocks.every(({ solved }) => solved)) return;
  throw new ContentError(issues.filter(({ severity }) => severity === 'error'));
}

function frontMatterEdits(source: Document): Edit[] {
  if (source.tree.children[0]?.type !== 'yaml') {
    return [{ start: 0, end: 0, text: `---\ntranslatedFrom: ${source.language}\n---\n\n` }];
  }
  return [
    ...settingEdits(source, 'translatedFrom', source.language),
    ...settingEdits(source, 'translator'),
    ...settingEdits(source, 'lang'),
  ];
}
