import { excerpt, type Edit, type Message } from '@payoffwiki/messages';
import type { Segment } from '@payoffwiki/translation';
import { SegmentWording, type TrackedPair } from '@payoffwiki/translation/internal';
import { mislabelling, sourceWordings, type Document, type Files } from '@payoffwiki/workspace';
import { addMissing } from '../edit/add-missing.ts';
import { hasMachineText, unmarkAsMachine } from '../edit/machine-mark.ts';
import { revise } from '../edit/revise.ts';
import { rewriting } from '../edit/rewrite.ts';
import { removeStaleComments, staleIds } from '../edit/stale-comments.ts';
import { entryOf, wordingsOf, type Entry } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { changesIn, stampOf, stampOfText, type UnitChange as Change } from './changes.ts';
import type { Unit } from './formats/catalog.ts';
import { targetOf, unitsOf } from './units.ts';

export interface Merged {
  readonly translation: Translation;
  readonly changed: number;
  /** The units that were left out, and why. */
  readonly refused: readonly { readonly id: string; readonly message: Message }[];
}

type Cause = 'sourceGone' | 'sourceUnknown' | 'changedTwice' | 'breaksMarkdown';

/** Applies what a tool changed since `exported` to `live`, which may have moved on meanwhile. */
export function merge(
  units: readonly Unit[],
  exported: Translation,
  live: Translation,
  { files, force }: { readonly files: Files; readonly force: boolean },
): Merged {
  const refused: Merged['refused'][number][] = [];
  const refuse = ({ id, source }: Unit, cause: Cause): [] => {
    refused.push({
      id,
      message: { key: `exchange.${cause}`, values: { source: excerpt(source) } },
    });
    return [];
  };
  const { changes, unknown } = changesIn(units, exported, live);
  for (const unit of unknown) refuse(unit, 'sourceUnknown');
  if (changes.length === 0) return { translation: live, changed: 0, refused };
  const successors = followSource(exported.source, live.source);
  const sourceOf = ({ was, basis }: Change): (Segment | undefined)[] =>
    was.pair.source.map((segment) => (basis === live ? segment : successors.get(segment.index)));
  const wanted = new Set(changes.flatMap(sourceOf));
  const complete = addMissing(live, { files, isWanted: (segment) => wanted.has(segment) });
  const pairOf = new Map<Segment | undefined, TrackedPair>(
    pairsOf(complete).flatMap((pair) => pair.source.map((one) => [one, pair])),
  );
  const exportedText = new Map(
    unitsOf(exported).map(({ pair, source, target }) => [
      pairOf.get(successors.get(pair.source[0]!.index)),
      [source, target],
    ]),
  );
  const applied = new Map<TrackedPair, Change>();
  const edits = changes.flatMap((change): Edit[] => {
    const { unit } = change;
    const pairs = new Set(sourceOf(change).map((segment) => pairOf.get(segment)));
    const [pair] = pairs;
    if (!pair || pairs.size > 1 || applied.has(pair)) return refuse(unit, 'sourceGone');
    const imported = pair.entry?.imported;
    if (imported === stampOf(unit) && !force) return [];
    const now = targetOf(pair, complete);
    // The catalog's translator has seen what was exported, and what an earlier import brought.
    const seen = [...(exportedText.get(pair) ?? []), unit.target];
    const isKnown =
      pair.state === 'untranslated' || seen.includes(now) || imported?.startsWith(stampOfText(now));
    if (!isKnown && !force) return refuse(unit, 'changedTwice');
    const edits = now === unit.target ? [] : rewriting(pair, complete.document, unit.target);
    if (!edits) return refuse(unit, 'breaksMarkdown');
    applied.set(pair, change);
    return edits;
  });
  const revised = revise(complete, edits, (pair, translation, document) => {
    const change = applied.get(pair);
    if (!change) return pair.entry;
    const entry = entryOf({ ...pair, translation }, { source: live.source, document });
    const keepsOrder = mislabelling({ ...pair, translation }, document) !== undefined;
    return {
      ...entry,
      ...originOf(change),
      imported: stampOf(change.unit),
      ...(keepsOrder && { labels: pair.entry?.labels }),
    };
  });
  const tidied = removeStaleComments(revised, staleIds(revised));
  const translation = hasMachineText(live) ? unmarkAsMachine(tidied) : tidied;
  return { translation, changed: applied.size, refused };
}

/** The translator saw the source as it was exported. What is still fuzzy stays as doubtful as it was. */
function originOf({ unit, was: { pair, fuzzy }, basis: { source } }: Change): Partial<Entry> {
  if (unit.fuzzy && fuzzy) return { source: pair.entry!.source, mark: pair.entry!.mark };
  return { source: wordingsOf(pair, source), mark: unit.fuzzy ? 'fuzzy' : undefined };
}

/** From the index of an exported source segment to what it is now. */
function followSource(exported: Document, live: Document): Map<number | undefined, Segment> {
  const [before, after] = [exported, live].map((source) =>
    source.segments.map(({ kind, index }) => ({
      kind,
      wording: sourceWordings(source)[index]!,
    })),
  );
  return new Map(
    SegmentWording.follow(before!, after!).map((old, at) => [old, live.segments[at]!]),
  );
}
