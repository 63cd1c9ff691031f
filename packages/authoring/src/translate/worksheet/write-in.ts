import type { Pair } from '@payoffwiki/translation';
import { proseIssues, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Document } from '@payoffwiki/workspace';
import { spanOf } from '../edit/edits.ts';
import { revise } from '../edit/revise.ts';
import { removal, rewriting } from '../edit/rewrite.ts';
import { entryOf, fingerprintsOf } from '../entries.ts';
import { missingComments } from '../fix/missing-comments.ts';
import { pairsOf, type Translation } from '../translation.ts';

export interface Writing {
  /** Absent if the text stays as it is. Empty to remove it. */
  readonly text: string | undefined;
  readonly isConfirmed: boolean;
}

/** Gives pairs their new text, which must fit. Those that were translated or confirmed become current. */
export function writeIn(
  before: Translation,
  writings: ReadonlyMap<TrackedPair, Writing>,
): Translation {
  if (writings.size === 0) return before;
  const { source } = before;
  const removed = [...writings].flatMap(([pair, { text }]) =>
    text === '' ? pair.translation : [],
  );
  const edits = [...writings].flatMap(([pair, { text }]) =>
    text ? rewriting(pair, before.document, text)! : [],
  );
  return revise(
    before,
    [...edits, ...removal(removed, before.document)],
    (pair, translation, document) => {
      const writing = writings.get(pair);
      if (!writing || pair.state === 'extra') return pair.entry;
      const now = { ...pair, translation };
      const isDone = writing.isConfirmed || isTranslated(now, pair, document);
      return isDone ? entryOf(now, { source, document }) : pair.entry;
    },
  );
}

/** A source's `expect` comment on a line of its own is in no row, so it is copied in for the translator. */
export function withExpectComments(before: Translation, written: readonly Pair[]): Translation {
  const sources = new Set(written.flatMap(({ source }) => source));
  const spans = pairsOf(before)
    .filter(({ source, translation }) => sources.has(source[0]!) && translation.length > 0)
    .map(spanOf);
  const edits = missingComments(before).filter(({ start }) =>
    spans.some((span) => span.start <= start && start <= span.end),
  );
  return edits.length > 0 ? revise(before, edits) : before;
}

/** New spacing or emphasis translates nothing, and nor does a copy with a few words changed. */
function isTranslated(now: Pair, before: Pair, document: Document): boolean {
  const [typed, ...others] = [now.translation, before.translation, now.source].map((segments) =>
    fingerprintsOf(segments).join(),
  );
  if (others.includes(typed!)) return false;
  const source = { language: document.source!.language, pairs: [now] };
  const issues = proseIssues({ ...document, segments: now.translation }, { source });
  return !issues.some(({ rule }) => rule === 'untranslated');
}
