import type { Glossary } from '../glossary/types.ts';
import type { Segment } from '../segment/types.ts';
import { preferTranslations } from './copies.ts';
import { isInStep } from './in-step.ts';
import { findMoves } from './moves.ts';
import type { Pair } from './pair.ts';
import { bestPath, lengthRatio, type Bead } from './path.ts';
import { unitsOf, type Unit } from './units.ts';

export interface AlignOptions {
  /** Its terms tie a paragraph to its translation. */
  readonly glossary?: Glossary | undefined;
}

interface Alignment extends AlignOptions {
  readonly source: readonly Segment[];
  readonly pairs: readonly Pair[];
}

const remembered = new WeakMap<readonly Segment[], Alignment>();

/**
 * Pairs the segments of a translation with those of its source, by what they say. Every segment is
 * in exactly one pair. Pairs are in the translation's order, with missing text where it belongs.
 */
export function align(
  source: readonly Segment[],
  translation: readonly Segment[],
  { glossary }: AlignOptions = {},
): readonly Pair[] {
  const known = remembered.get(translation);
  if (known?.source === source && known.glossary === glossary) return known.pairs;
  const pairs = isInStep(source, translation, glossary)
    ? source.map((segment, at) => ({ source: [segment], translation: [translation[at]!] }))
    : search(...unitsOf(source, translation, glossary)).map((bead) => ({
        source: bead.source.map((unit) => unit.segment),
        translation: bead.translation.map((unit) => unit.segment),
      }));
  remembered.set(translation, { source, glossary, pairs });
  return pairs;
}

function search(source: readonly Unit[], translation: readonly Unit[]): Bead[] {
  let beads = bestPath(source, translation, 1);
  const ratio = lengthRatio(beads);
  if (Math.abs(ratio - 1) > 0.05) beads = bestPath(source, translation, ratio);
  beads = preferTranslations(beads, ratio);
  const moves = findMoves(beads, ratio);
  if (moves.length === 0) return beads;
  const moved = new Set(moves.flatMap((move) => [move.source[0], move.translation[0]]));
  const stays = (unit: Unit): boolean => !moved.has(unit);
  const path = bestPath(source.filter(stays), translation.filter(stays), ratio);
  return interleave(preferTranslations(path, ratio), moves);
}

/** Puts each move at its place in the translation, and keeps missing text after what it follows. */
function interleave(path: readonly Bead[], moves: readonly Bead[]): Bead[] {
  const placeOf = (bead: Bead): number | undefined => bead.translation[0]?.segment.index;
  const movedTo = new Map(moves.map((move) => [move.source[0]!.segment.index, placeOf(move)!]));
  const placed = moves.map((bead) => ({ bead, place: placeOf(bead)! }));
  let place = -1;
  for (const bead of path) {
    place = placeOf(bead) ?? movedTo.get(bead.source[0]!.segment.index - 1) ?? place;
    placed.push({ bead, place });
  }
  return placed.sort((a, b) => a.place - b.place).map(({ bead }) => bead);
}
