import type { Labels } from '../../example.ts';
import { toAscii } from '../../numbers/plain.ts';
import type { Notation } from '../claim.ts';

/** The players' names, or one player's moves: the page's own, then those of its source. */
export type Lists = readonly (readonly string[])[];

/** With no player, the names of the players. */
export function labelsFor({ example }: Notation, player?: number): Lists {
  const pick = (labels: Labels) => (player === undefined ? labels.players : labels.moves[player]!);
  return example.sourceLabels
    ? [pick(example.game), pick(example.sourceLabels)]
    : [pick(example.game)];
}

/** Every index that the name could mean. A label as it was typed wins over a look-alike. */
export function lookUp(spellings: readonly string[], lists: Lists): number[] {
  return firstFound([EXACT, ALIKE], spellings, lists);
}

/**
 * As `lookUp`, and failing that in another letter case. Where the rows are A and B and the columns
 * a and b, `a` is a column, and never a row in the wrong case.
 */
export function lookUpInAnyCase(
  spellings: readonly string[],
  lists: Lists,
  notation: Notation,
): number[] {
  const found = lookUp(spellings, lists);
  if (found.length > 0) return found;
  const owners = [undefined, ...notation.example.game.players.keys()];
  const isOtherLabel = owners.some(
    (owner) => lookUp(spellings, labelsFor(notation, owner)).length > 0,
  );
  return isOtherLabel ? [] : firstFound([CASELESS], spellings, lists);
}

type Index = (labels: readonly string[], name: string) => number[];

function firstFound(indexes: Index[], spellings: readonly string[], lists: Lists): number[] {
  for (const index of indexes) {
    for (const spelling of spellings) {
      const found = new Set(lists.flatMap((labels) => index(labels, spelling)));
      if (found.size > 0) return [...found];
    }
  }
  return [];
}

/** A table of labels by key, built once for each list, since a game may have a million moves. */
function indexBy(key: (name: string) => string): Index {
  const tables = new WeakMap<readonly string[], Map<string, number[]>>();
  return (labels, name) => {
    let table = tables.get(labels);
    if (!table) {
      tables.set(labels, (table = new Map()));
      for (const [index, label] of labels.map(key).entries()) {
        if (table.has(label)) table.get(label)!.push(index);
        else table.set(label, [index]);
      }
    }
    return table.get(key(name)) ?? [];
  };
}

/** Keyboards differ in these, and a claim inside a formula cannot hold a label's dollar signs. */
function simplified(name: string): string {
  return toAscii(name.normalize('NFC'))
    .replace(/[‘’′]/g, "'")
    .replace(/\$|\\(?=[|%&#_])/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

const EXACT = indexBy((name) => name);
const ALIKE = indexBy(simplified);
const CASELESS = indexBy((name) => simplified(name).toUpperCase());
