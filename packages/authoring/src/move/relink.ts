import { ContentError } from '@payoffwiki/messages';
import { SyncRecord } from '@payoffwiki/translation/internal';
import { parseDocument, recordPathOf } from '@payoffwiki/workspace';
import type { Document, Page, Wiki } from '@payoffwiki/workspace';
import { applyEdits } from '../translate/edit/edits.ts';
import { fingerprintsOf, recordOf, wordingsOf } from '../translate/entries.ts';
import { pairsOf, unfit } from '../translate/translation.ts';
import { linkEdits, type Renaming } from './links.ts';

interface Relinked {
  /** The new text of articles and records, under their paths before the move. */
  readonly written: ReadonlyMap<string, string>;
  readonly links: number;
}

/** Rewrites every link of the wiki that the renaming would break. */
export function relink(wiki: Wiki, renaming: Renaming): Relinked {
  const written = new Map<string, string>();
  let links = 0;
  for (const article of wiki.articles) {
    const pages = wiki.read(article);
    const edits = new Map(pages.map((page) => [page, linkEdits(page, wiki, renaming)]));
    const count = [...edits.values()].flat().length;
    if (count === 0) continue;
    const faults = pages.flatMap((page) => [...unfit(page), ...page.recordIssues]);
    if (faults.length > 0) throw new ContentError(faults);
    links += count;
    const edited = (page: Page): Document =>
      parseDocument(page.path, applyEdits(page.text, edits.get(page)!), {
        ...page,
        source: page.source && edited(page.source),
      });
    for (const page of pages) {
      const after = edited(page);
      if (after.text !== page.text) written.set(page.path, page.mark + after.text);
      if (page.record) written.set(recordPathOf(page.path), followedRecord(page, after));
    }
  }
  return { written, links };
}

/** A link's target is part of a paragraph's wording, and a new target must not make it stale. */
function followedRecord(page: Page, after: Document): string {
  const before = { document: page, source: page.source!, record: page.record };
  const entries = pairsOf(before).map((pair) => {
    const { entry, previous, edited } = pair;
    if (!entry || pair.source.length === 0 || pair.translation.length === 0) return entry;
    // A block's wording is its labels. They stay, and cannot be read from an article yet to be moved.
    const isKept = previous !== undefined || entry.kind === 'code';
    const source = isKept ? entry.source : wordingsOf(pair, after.source!);
    const segments = pair.translation.map(({ index }) => after.segments[index]!);
    return { ...entry, source, translation: edited ? entry.translation : fingerprintsOf(segments) };
  });
  return SyncRecord.write(recordOf(entries));
}
