import type { Edit } from '@payoffwiki/messages';
import type { Pair, Segment } from '@payoffwiki/translation';
import { proseIssues, type TrackedPair } from '@payoffwiki/translation/internal';
import type { Document, Files } from '@payoffwiki/workspace';
import { addMissing } from '../edit/add-missing.ts';
import { spanOf } from '../edit/edits.ts';
import { hasMachineText, unmarkAsMachine } from '../edit/machine-mark.ts';
import { revise } from '../edit/revise.ts';
import { rewriting } from '../edit/rewrite.ts';
import { removeStaleComments, staleIds } from '../edit/stale-comments.ts';
import { entryOf, fingerprintsOf } from '../entries.ts';
import { missingComments } from '../fix/missing-comments.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { withOldBreaks } from './line-breaks.ts';
import { removalOf } from './removal.ts';

export interface Writing {
  /** Absent if the text stays as it is. Empty to remove it. */
  readonly text: string | undefined;
  readonly isConfirmed: boolean;
  /** Some of its labels were left empty, so only a confirmation makes it current. */
  readonly isPartial?: boolean;
}

type Writings = ReadonlyMap<TrackedPair, Writing>;

/** Writes a worksheet's answers. `misfits` are the missing pairs that found no place. */
export function writeAll(
  start: Translation,
  writings: Writings,
  looseEdits: readonly Edit[],
  files: Files,
): { after: Translation; misfits: TrackedPair[] } {
  const misfits: TrackedPair[] = [];
  if (writings.size + looseEdits.length === 0) return { after: start, misfits };
  const present = [...writings].filter(([{ state }]) => state !== 'missing');
  const absent = [...writings].filter(([{ state }]) => state === 'missing');
  const revised = writeIn(start, new Map(present), looseEdits);
  const wanted = new Set(absent.flatMap(([{ source }]) => source));
  const complete = addMissing(revised, { files, isWanted: (segment) => wanted.has(segment) });
  const [before, copies] = [pairsBySource(revised), pairsBySource(complete)];
  const added = new Map<TrackedPair, Writing>();
  for (const [pair, writing] of absent) {
    const copy = copies.get(pair.source[0])!;
    // An edit elsewhere may have given this source a partner, whose text must not be replaced.
    const isFree = before.get(pair.source[0])!.state === 'missing' && copy.state !== 'missing';
    const fits = isFree && (!writing.text || rewriting(copy, complete.document, writing.text));
    if (fits) added.set(copy, writing);
    else misfits.push(pair);
  }
  const whole = withExpectComments(writeIn(complete, added), [...writings.keys()]);
  const tidied = removeStaleComments(whole, staleIds(whole));
  return { after: hasMachineText(start) ? unmarkAsMachine(tidied) : tidied, misfits };
}

export function pairsBySource(translation: Translation): Map<Segment | undefined, TrackedPair> {
  return new Map(pairsOf(translation).flatMap((pair) => pair.source.map((one) => [one, pair])));
}

/** Gives pairs their new text, which must fit. Those that were translated or confirmed become current. */
function writeIn(
  before: Translation,
  writings: Writings,
  looseEdits: readonly Edit[] = [],
): Translation {
  if (writings.size + looseEdits.length === 0) return before;
  const { source, document: old } = before;
  const removed = [...writings].flatMap(([pair, { text }]) => (text === '' ? pair : []));
  const edits = [...writings].flatMap(([pair, { text }]) =>
    text ? rewritingWithBreaks(pair, old, text) : [],
  );
  const removals = removalOf(removed, old).edits;
  // A comment in a list or an aside that is removed goes with it.
  const others = looseEdits.filter((edit) =>
    removals.every(({ start, end }) => edit.end <= start || end <= edit.start),
  );
  return revise(before, [...edits, ...removals, ...others], (pair, translation, document) => {
    const writing = writings.get(pair);
    if (!writing || pair.state === 'extra') return pair.entry;
    const now = { ...pair, translation };
    const isDone = writing.isConfirmed || (!writing.isPartial && isTranslated(now, pair, document));
    return isDone ? entryOf(now, { source, document }) : pair.entry;
  });
}

function rewritingWithBreaks(pair: Pair, document: Document, text: string): Edit[] {
  const wrapped = withOldBreaks(text, pair.translation, document);
  return rewriting(pair, document, wrapped) ?? rewriting(pair, document, text)!;
}

/** An `expect` comment that the source has gained on a line of its own is in no row, so it is copied in. */
function withExpectComments(before: Translation, written: readonly Pair[]): Translation {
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
