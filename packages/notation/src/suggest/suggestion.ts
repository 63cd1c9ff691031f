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

export function named(kind: Suggestion['kind'], names: readonly string[]): Suggestion[] {
  return names.map((text) => ({ kind, text }));
}

/** Suggestions for what follows the last separator. A label may hold spaces, so they end nothing. */
export function forLastItem(
  typed: string,
  separators: RegExp,
  items: readonly Suggestion[],
): Suggestions {
  return { replaces: typed.split(separators).at(-1)!.trimStart().length, items };
}
