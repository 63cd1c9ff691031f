import type { Answer, Row } from '../jobs.ts';
import type { DraftKind } from './draft-store.ts';

/** An answer, with enough of its row to find that again once the article has changed. */
export interface Entry extends Answer {
  readonly id?: string | undefined;
  readonly original: string;
  /** How many rows above had the same original. */
  readonly repeat: number;
  /** The published translation. */
  readonly was: readonly string[];
}

export interface TranslationDraft {
  /** Stands for the published source and translation that it was last saved beside. */
  readonly edition: string;
  readonly entries: readonly Entry[];
}

export const TRANSLATION_DRAFT: DraftKind<TranslationDraft> = {
  name: 'translation',
  isDraft: ({ entries }) => Array.isArray(entries) && entries.every(isEntry),
  merge(common, mine, theirs) {
    const [before, ours, others] = [common, mine, theirs].map(
      (draft) => new Set(draft?.entries.map((entry) => JSON.stringify(entry))),
    );
    const isKept = (entry: string) =>
      !before!.has(entry) || (ours!.has(entry) && others!.has(entry));
    const entries = [...new Set([...ours!, ...others!])].filter(isKept);
    if (entries.length === 0) return undefined;
    return { ...(mine ?? theirs)!, entries: entries.map((entry) => JSON.parse(entry) as Entry) };
  },
};

function isEntry(entry: Partial<Entry> | null): boolean {
  const isTexts = (list: unknown) =>
    Array.isArray(list) && list.every((each) => typeof each === 'string');
  return typeof entry?.original === 'string' && isTexts(entry.values) && isTexts(entry.was);
}

export function entryFor(rows: readonly Row[], at: number, answer: Answer): Entry {
  const { id, original, values: was } = rows[at]!;
  const repeat = rows.slice(0, at).filter((row) => row.original === original).length;
  return { id, original, repeat, was, values: answer.values, isConfirmed: answer.isConfirmed };
}

export interface Placed {
  /** By row. Both its original and its published translation are as they were. */
  readonly answers: Map<number, Entry>;
  /** Written for a text that has changed since. `at` is the row that took its place, if any did. */
  readonly setAside: { readonly entry: Entry; readonly at: number | undefined }[];
}

/** Finds each entry's row. An entry is dropped only if what it says has been published. */
export function place(entries: readonly Entry[], rows: readonly Row[]): Placed {
  const placed: Placed = { answers: new Map(), setAside: [] };
  const indexesOf = (fits: (row: Row) => boolean): number[] =>
    rows.flatMap((row, at) => (fits(row) ? [at] : []));
  for (const entry of entries) {
    const alike = indexesOf(({ original }) => original === entry.original);
    const at =
      (entry.original === '' ? undefined : (alike[entry.repeat] ?? alike[0])) ??
      indexesOf(({ values }) => entry.was.join('') !== '' && isSame(values, entry.was))[0] ??
      indexesOf(({ id }) => id !== undefined && id === entry.id)[0];
    const row = at === undefined ? undefined : rows[at];
    const hasSameSource = row?.original === entry.original;
    const isUntouched = hasSameSource && isSame(row.values, entry.was);
    if (isUntouched && row.state === 'current' && isSame(row.values, filled(entry, row))) continue;
    if (isUntouched && !placed.answers.has(at!)) {
      placed.answers.set(at!, entry);
      continue;
    }
    // A comment is its own original, so once it is published it is found only by its new text.
    const isPublished = (row ? [row] : rows).some((each) => holds(each, entry));
    const isTyped = !isSame(entry.values, entry.was) && entry.values.join('') !== '';
    if (isTyped && !isPublished) placed.setAside.push({ entry, at });
  }
  return placed;
}

/** A file does not keep the spaces and line breaks that were typed, such as a phone's last space. */
function holds(row: Row, entry: Entry): boolean {
  const bare = (values: readonly string[]) => values.map((value) => value.replace(/\s/g, ''));
  return isSame(bare(row.values), bare(filled(entry, row)));
}

/** A label that was left empty is published as its original. */
function filled({ values }: Entry, { labels }: Row): string[] {
  return values.map((value, at) => value || (labels?.[at]?.original ?? ''));
}

export function isSame(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
