import { excerpt, nearest, sentences, type Edit, type Message } from '@payoffwiki/messages';
import { nameList, replacing, suggestion } from '../faults.ts';
import { readLabel, writeLabel } from '../text/label.ts';
import type { Span } from '../text/span.ts';

/** The messages about each kind of label. */
export const LABEL_KINDS = {
  player: {
    counted: 'labels.players',
    unknown: 'labels.noPlayer',
    known: 'labels.thePlayers',
    repeated: 'labels.twoPlayers',
  },
  row: {
    counted: 'labels.rows',
    unknown: 'labels.noRow',
    known: 'labels.theRows',
    repeated: 'labels.twoRows',
  },
  column: {
    counted: 'labels.columns',
    unknown: 'labels.noColumn',
    known: 'labels.theColumns',
    repeated: 'labels.twoColumns',
  },
  move: {
    counted: 'labels.moves',
    unknown: 'labels.noMove',
    known: 'labels.theMoves',
    repeated: 'labels.twoMoves',
  },
} as const;

export type LabelKind = keyof typeof LABEL_KINDS;

export function unknownLabel(kind: LabelKind, name: string, names: readonly string[]): Message {
  const { unknown, known } = LABEL_KINDS[kind];
  return sentences(
    { key: unknown, values: { name: excerpt(name) } },
    suggestion(name, names, { key: known, values: { names: nameList(names) } }),
  );
}

/** Puts the nearest of the names in place of a misspelt one. */
export function nearestLabelFix(typed: Span, names: readonly string[]): Edit[] | undefined {
  const near = nearest(readLabel(typed.text), names);
  return replacing(typed, near && writeLabel(near));
}
