import type { Glossary } from '../glossary/types.ts';
import type { Segment } from '../segment/types.ts';
import { firmCluesOf } from './clues.ts';
import { findMoves } from './moves.ts';
import { lengthRatio } from './path.ts';
import { runOf, scorePair } from './score.ts';
import { unitsOf } from './units.ts';

/** A pair that scores less calls for the full search. */
const LEAST_SCORE = -2;

/** The common case: both files have the same shape, and no pair gives cause for doubt. */
export function isInStep(
  source: readonly Segment[],
  translation: readonly Segment[],
  glossary: Glossary | undefined,
): boolean {
  if (source.length !== translation.length) return false;
  if (source.some(({ kind }, at) => kind !== translation[at]!.kind)) return false;
  const pinned = pinnedPairs(source, translation);
  const isLoose = (_: Segment, at: number): boolean => !pinned[at];
  // Reading words is the slow part, so it is done only for the pairs that nothing else ties together.
  const [left, right] = unitsOf(source.filter(isLoose), translation.filter(isLoose), glossary);
  const pairs = left.map((unit, at) => ({ source: [unit], translation: [right[at]!] }));
  const ratio = lengthRatio(pairs);
  const beads = pairs.map((pair, at) => ({
    ...pair,
    score: scorePair(runOf(left[at]!), runOf(right[at]!), ratio),
  }));
  return beads.every(({ score }) => score > LEAST_SCORE) && findMoves(beads, ratio).length === 0;
}

/** Front matter, and pairs of like size whose formulas, code and links no other pair has. */
function pinnedPairs(source: readonly Segment[], translation: readonly Segment[]): boolean[] {
  const markOf = (segment: Segment): number =>
    firmCluesOf(segment).reduce((sum, clue) => sum + clue, 0);
  const marks = source.map(markOf);
  const counts = new Map<number, number>();
  for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return translation.map((segment, at) => {
    if (segment.node.type === 'yaml') return true;
    if (marks[at] === 0 || counts.get(marks[at]!) !== 1 || marks[at] !== markOf(segment))
      return false;
    const ratio = (segment.size + 20) / (source[at]!.size + 20);
    return ratio > 0.7 && ratio < 1.45;
  });
}
