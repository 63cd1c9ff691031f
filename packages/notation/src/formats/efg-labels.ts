import { countingLabels, distinctLabels } from '../text/label.ts';
import { SET_NAME } from '../tree/movers.ts';
import type { Names } from './nfg-labels.ts';

/** The labels of one information set. In Gambit's files chance has sets too. */
export interface SetLabels {
  /** The player's index. Chance comes after the last player. */
  readonly owner: number;
  name: string;
  moves: readonly string[];
}

/** Each owner's moves, and then the names of the sets: every label once, in order of first appearance. */
function listsOf(owners: number, sets: readonly SetLabels[]): string[][] {
  const lists = Array.from({ length: owners + 1 }, () => new Set<string>());
  for (const { owner, name, moves } of sets) {
    for (const move of moves) lists[owner]!.add(move);
    if (name) lists[owners]!.add(name);
  }
  return lists.map((list) => [...list]);
}

/** The labels of a tree, in the form that a `.nfg` file's comment keeps. That form has no empty list. */
export function namesOf(
  title: string,
  players: readonly string[],
  sets: readonly SetLabels[],
): Names {
  return {
    title,
    players,
    moves: listsOf(players.length + 1, sets).filter(({ length }) => length > 0),
  };
}

/** Gives the sets other labels, which stand in the order of `namesOf`. */
export function rename(sets: readonly SetLabels[], { players, moves }: Names): void {
  const replacements = [...moves];
  const maps = listsOf(players.length + 1, sets).map((old) => {
    const labels = old.length > 0 ? replacements.shift()! : [];
    return new Map(old.map((label, index) => [label, labels[index]!]));
  });
  for (const set of sets) {
    set.moves = set.moves.map((move) => maps[set.owner]!.get(move)!);
    set.name = maps.at(-1)!.get(set.name) ?? '';
  }
}

/** Large trees repeat their lists of moves, so equal lists are tidied once and share one array. */
export function moveTidier(): (labels: readonly string[]) => readonly string[] {
  const known = new Map<string, readonly string[]>();
  return (labels) => {
    const key = JSON.stringify(labels);
    if (!known.has(key)) known.set(key, distinctLabels(labels, countingLabels(labels.length)));
    return known.get(key)!;
  };
}

/** A claim names a set by one word, and a set of several nodes needs a name. Gambit asks for neither. */
export function setNames(sets: readonly { name: string; uses: number }[]): (string | undefined)[] {
  const taken = new Set<string>();
  const given = sets.map(({ name }) => {
    if (!name) return undefined;
    let word = SET_NAME.test(name)
      ? name
      : (name.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join('-') ?? 'set');
    if (taken.has(word)) word += `-${taken.size + 1}`;
    while (taken.has(word)) word += '_';
    taken.add(word);
    return word;
  });
  return sets.map(({ uses }, index) => {
    if (given[index] !== undefined || uses === 1) return given[index];
    let word = `set${index + 1}`;
    while (taken.has(word)) word += '_';
    return word;
  });
}
