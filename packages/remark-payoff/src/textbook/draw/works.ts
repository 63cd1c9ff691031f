import type { Phrase } from './phrases.ts';

export interface Person {
  /** With any particle, as in "von Neumann". An organisation has only this. */
  readonly family: string;
  readonly given?: string | undefined;
  readonly suffix?: string | undefined;
}

/** An entry of a bibliography, in plain text. */
export interface Work {
  readonly key: string;
  /** Its authors, or else its editors. */
  readonly people: readonly Person[];
  readonly areEditors: boolean;
  /** The list ends in "and others". */
  readonly hasMorePeople: boolean;
  readonly year: string | undefined;
  /** Tells it from other works that would be cited alike, as in "1950b". */
  readonly letter: string;
  readonly title: string | undefined;
  readonly journal: string | undefined;
  /** The book that it is a part of. */
  readonly book: string | undefined;
  readonly volume: string | undefined;
  readonly issue: string | undefined;
  readonly pages: string | undefined;
  readonly edition: string | undefined;
  /** Publisher, school, note and the like. */
  readonly details: readonly string[];
  readonly url: string | undefined;
}

export type Works = ReadonlyMap<string, Work>;

export function anchorOf({ key }: Work): string {
  return `ref-${key}`;
}

export function yearOf({ year, letter }: Work): Phrase {
  return year ? year + letter : [{ key: 'noDate' }, letter && `-${letter}`];
}

/** "A", "A and B", "A, B and C", or "A et al." for a list that is cut short. */
export function listOf(names: readonly string[], isCut: boolean): Phrase {
  const commas = (items: readonly string[]): Phrase =>
    items.map((name, at) => (at === 0 ? name : [{ key: 'comma' }, name]));
  if (isCut) return { key: 'etAl', values: { names: commas(names) } };
  if (names.length < 2) return names;
  return { key: 'and', values: { first: commas(names.slice(0, -1)), last: names.at(-1)! } };
}
