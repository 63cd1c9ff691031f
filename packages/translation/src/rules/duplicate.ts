import type { Issue, Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import type { Segment } from '../segment/types.ts';
import { issueAt, quote, unitName } from './quotes.ts';
import { runningText } from './running-text.ts';

export interface Repeat {
  readonly issue: Issue;
  /** The segment that has no other reason to be there. */
  readonly spare: Segment;
}

/** In Latin letters. A short line may rightly recur in a page. */
const SHORTEST = { beside: 20, apart: 100 };
/** Dice's coefficient of two translations of one paragraph, which two paragraphs seldom reach. */
const ALIKE = { extra: 0.4, half: 0.55, sources: 0.7 };

/** In a file alone: a paragraph typed twice. */
export function duplicatesIn(segments: readonly Segment[]): Repeat[] {
  return copiesIn(segments).map(([first, again]) => repeat(first, again, again));
}

/** In a translation: a paragraph said twice, in any words, where the source says it once. */
export function duplicatesAgainst(pairs: readonly Pair[], segments: readonly Segment[]): Repeat[] {
  const sourceOf = new Map(
    pairs.flatMap((pair) => pair.translation.map((one) => [one, pair.source])),
  );
  const isExtra = (segment: Segment): boolean => sourceOf.get(segment)!.length === 0;
  const repeats = new Map<Segment, Repeat>();
  const add = (one: Segment, spare: Segment): void => {
    const [first, again] = one.index < spare.index ? [one, spare] : [spare, one];
    if (!repeats.has(again)) repeats.set(again, repeat(first, again, spare));
  };
  for (const [first, again] of copiesIn(segments, isExtra)) {
    const [here, there] = [sourceOf.get(first)!, sourceOf.get(again)!];
    if (here !== there && likeness(here, there) >= ALIKE.sources) continue;
    if (isExtra(first) && !isExtra(again)) add(again, first);
    else add(first, again);
  }
  const pasted = pastedSource(pairs);
  for (const { source, translation } of pairs) {
    if (source.length > 0 && translation.length < 2) continue;
    for (const segment of translation) {
      const original = pasted(segment);
      const twin = twinOf(segment, segments, source.length > 0 ? translation : undefined);
      if (original && (source.length === 0 || source.length < translation.length)) {
        repeats.set(segment, leftBeside(segment, original));
      } else if (twin && !(isExtra(twin) && twin.index > segment.index)) add(twin, segment);
    }
  }
  return [...repeats.values()];
}

function copiesIn(
  segments: readonly Segment[],
  isSuspect: (segment: Segment) => boolean = () => false,
): [Segment, Segment][] {
  const seen = new Map<string, Segment>();
  const copies: [Segment, Segment][] = [];

  const counts = new Map<number, number>();
  for (const { size } of segments) counts.set(size, (counts.get(size) ?? 0) + 1);
  for (const segment of segments) {
    // Copies have one size, so most segments need no closer look.
    if (counts.get(segment.size) === 1 || segment.node.type === 'yaml') continue;
    const key = keyOf(segment);
    const first = seen.get(key);
    seen.set(key, segment);
    if (!first || first.kind !== segment.kind) continue;
    const isBeside = first.index + 1 === segment.index;
    const isProse = segment.kind === 'paragraph' || segment.kind === 'item';

    const isLong = isProse && segment.size >= (isBeside ? SHORTEST.beside : SHORTEST.apart);
    if (isLong || isSuspect(segment) || (isBeside && isSuspect(first)))
      copies.push([first, segment]);
  }
  return copies;
}

/** Blind to wrapping. Link targets count, since two captions may differ in their image alone. */
function keyOf({ text, inlines }: Segment): string {
  const targets = inlines.filter(({ kind }) => kind === 'link').map(({ value }) => value);
  return text.replace(/\s+/g, '') + targets.join();
}

/** Finds the source segment that a segment copies. The index is built only if it is asked. */
function pastedSource(pairs: readonly Pair[]): (segment: Segment) => Segment | undefined {
  let originals: Map<string, Segment> | undefined;
  return (segment) => {
    if (!/\p{L}{2}/u.test(runningText(segment))) return undefined;
    originals ??= new Map(pairs.flatMap(({ source }) => source.map((one) => [keyOf(one), one])));
    return originals.get(keyOf(segment));
  };
}

/** A neighbour in much the same words. `halves` is the split pair that the segment is in, if any. */
function twinOf(
  segment: Segment,
  segments: readonly Segment[],
  halves: readonly Segment[] | undefined,
): Segment | undefined {
  const neighbours = halves
    ? [segments[segment.index - 1]]
    : [segments[segment.index - 1], segments[segment.index + 1]];
  return neighbours
    .filter((other) => other !== undefined)
    .filter((other) => other.kind === segment.kind && (halves?.includes(other) ?? true))
    .map((other) => ({ other, score: likeness([segment], [other]) }))
    .filter(({ score }) => score >= (halves ? ALIKE.half : ALIKE.extra))
    .sort((a, b) => b.score - a.score)[0]?.other;
}

function likeness(left: readonly Segment[], right: readonly Segment[]): number {
  const [a, b] = [wordsOf(left), wordsOf(right)];
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

/** The stems of longer words, numbers, and each Chinese character. */
function wordsOf(segments: readonly Segment[]): Set<string> {
  const text = segments.map((segment) => segment.text.toLowerCase()).join(' ');
  const words = text.match(/[\u3400-\u9fff]|\d+|[^\P{L}\u3041-\u9fff]{3,}/gu) ?? [];
  return new Set(words.map((word) => word.slice(0, 5)));
}

function repeat(first: Segment, again: Segment, spare: Segment): Repeat {
  const [unit, line, here] = [unitName(again), first.line, quote([again])];
  const message: Message =
    keyOf(first) === keyOf(again)
      ? { key: 'duplicate.copy', values: { unit, line, quote: here } }
      : { key: 'duplicate.reworded', values: { unit, line, there: quote([first]), here } };
  return { spare, issue: issueAt('duplicate', again, message) };
}

function leftBeside(spare: Segment, { line }: Segment): Repeat {
  const values = { unit: unitName(spare), line, quote: quote([spare]) };
  return { spare, issue: issueAt('duplicate', spare, { key: 'duplicate.source', values }) };
}
