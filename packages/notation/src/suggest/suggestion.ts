import { labelsFor, lookUpInAnyCase } from '../claims/read/labels.ts';
import type { AnyExample } from '../tree/example.ts';

export interface Suggestion {
  readonly kind: 'setting' | 'view' | 'claim' | 'player' | 'move' | 'id' | 'word';
  /** As it must be typed. */
  readonly text: string;
  /** How a claim is written, or whose move this is. */
  readonly detail?: string | undefined;
}

export interface Suggestions {
  /** How many characters before the cursor a suggestion replaces. */
  readonly replaces: number;
  readonly items: readonly Suggestion[];
}

/** The quote of 12" opens nothing. */
const QUOTED = /(?<![\p{L}\p{N}])"(?:[^"\\]|\\.)*(?:"|$)/gu;

export function named(kind: Suggestion['kind'], names: readonly string[]): Suggestion[] {
  return names.map((text) => ({ kind, text }));
}

/** Suggestions for what follows the last separator. A label may hold spaces, so they end nothing. */
export function forLastItem(
  typed: string,
  separators: RegExp,
  items: readonly Suggestion[],
): Suggestions {
  // A separator between quotes is part of a label, also while the quote is still open.
  const masked = typed.replace(QUOTED, (label) => '"'.repeat(label.length));
  return { replaces: masked.split(separators).at(-1)!.trimStart().length, items };
}

/** Found as a claim finds it: in any letter case, and by the source's name too. -1 if there is none. */
export function playerNamed(typed: string, example: AnyExample): number {
  const name = typed.trim();
  const spellings = [name.replace(/^"(.*)"$/, '$1'), name];
  return lookUpInAnyCase(spellings, labelsFor({ example }), { example })[0] ?? -1;
}
