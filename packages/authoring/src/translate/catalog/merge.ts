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
import { portable, targetOf, unitsOf, type PairUnit, type Unit } from './units.ts';

export interface Merged {
  readonly translation: Translation;
  readonly changed: number;
  /** The units that were left out, and why. */
  readonly refused: readonly { readonly id: string; readonly message: Message }[];
}

type Cause = 'sourceGone' | 'sourceUnknown' | 'changedTwice' | 'breaksMarkdown';

/** A unit as it came back, and as it was exported. */
interface Change {
  readonly unit: Unit;
  readonly was: PairUnit;
}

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
  const changes = changesIn(units, exported, refuse);
  if (changes.length === 0) return { translation: live, changed: 0, refused };
  const successors = followSource(exported.source, live.source);
  const wanted = new Set(
    changes.flatMap(({ was }) => was.pair.source.map(({ index }) => successors.get(index))),
  );
  const complete = addMissing(live, { files, isWanted: (segment) => wanted.has(segment) });
  const pairOf = new Map(
    pairsOf(complete).flatMap((pair) => pair.source.map((one) => [one, pair])),
  );
  const applied = new Map<TrackedPair, Change>();
  const edits = changes.flatMap(({ unit, was }): Edit[] => {
    const pairs = new Set(was.pair.source.map(({ index }) => pairOf.get(successors.get(index)!)));
    const [pair] = pairs;
    if (!pair || pairs.size > 1 || applied.has(pair)) return refuse(unit, 'sourceGone');
    const now = targetOf(pair, complete);
    const isOurs = pair.state !== 'untranslated' && now !== was.target && now !== was.source;
    if (isOurs && now !== unit.target && !force) return refuse(unit, 'changedTwice');
    const edits = now === unit.target ? [] : rewriting(pair, complete.document, unit.target);
    if (!edits) return refuse(unit, 'breaksMarkdown');
    applied.set(pair, { unit, was });
    return edits;
  });
  const revised = revise(complete, edits, (pair, translation, document) => {
    const change = applied.get(pair);
    if (!change) return pair.entry;
    const entry = entryOf({ ...pair, translation }, { source: live.source, document });
    const keepsOrder = mislabelling({ ...pair, translation }, document) !== undefined;
    return {
      ...entry,
      ...originOf(change, exported),
      ...(keepsOrder && { labels: pair.entry?.labels }),
    };
  });
  const tidied = removeStaleComments(revised, staleIds(revised));
  const translation = hasMachineText(live) ? unmarkAsMachine(tidied) : tidied;
  return { translation, changed: applied.size, refused };
}

/** An emptied target is no change: nothing that was translated is dropped. */
function changesIn(
  units: readonly Unit[],
  exported: Translation,
  refuse: (unit: Unit, cause: Cause) => [],
): Change[] {
  const known = unitsOf(exported);
  const byId = new Map(known.map((unit) => [unit.id, unit]));
  const bySource = new Map(known.map((unit) => [new SegmentWording(unit.source).essence, unit]));
  return units.flatMap((raw): Change[] => {
    const unit = { ...raw, target: portable(raw.target) };
    if (unit.target === '') return [];
    const was = byId.get(unit.id) ?? bySource.get(new SegmentWording(unit.source).essence);
    if (!was || squeezed(was.source) !== squeezed(unit.source)) {
      return refuse(unit, 'sourceUnknown');
    }
    return unit.target === was.target && unit.fuzzy === was.fuzzy ? [] : [{ unit, was }];
  });
}

function squeezed(text: string): string {
  return portable(text).replace(/\s/g, '');
}

/** The translator saw the source as it was exported. What is still fuzzy stays as doubtful as it was. */
function originOf({ unit, was: { pair, fuzzy } }: Change, { source }: Translation): Partial<Entry> {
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
