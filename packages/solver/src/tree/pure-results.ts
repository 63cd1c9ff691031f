// The pure equilibria of a subgame, grouped by what they pay. That is all that the game above it
// needs to know, so they can be counted without being listed.
import { zeros } from '../lists.ts';
import type { Payoffs } from './backward-induction.ts';
import type { Tree } from './tree.ts';
import type { PureEquilibria } from './types.ts';

/** All the equilibria of a subgame that have these payoffs. A leaf is one too. */
export interface Result {
  readonly payoffs: Payoffs;
  readonly count: bigint;
  readonly ways: readonly Way[];
  readonly leaf?: number;
}

/** Some equilibria with the same moves in the subgame's own part. */
export interface Way {
  readonly count: bigint;
  /** Where the move is undefined, any will do. */
  readonly moves: readonly (readonly [set: number, move: number | undefined])[];
  /** The leaves and smaller subgames that play reaches. */
  readonly reached: readonly Result[];
  /** For each smaller subgame, the results that it may have. */
  allowed(): readonly (readonly Result[])[];
}

export function countOf(items: readonly { readonly count: bigint }[]): bigint {
  return items.reduce((sum, { count }) => sum + count, 0n);
}

export function byPayoffs(found: readonly (readonly [Payoffs, Way])[]): Result[] {
  const groups = new Map<string, { payoffs: Payoffs; ways: Way[] }>();
  for (const [payoffs, way] of found) {
    const key = found.length > 1 ? payoffs.join() : '';
    if (groups.has(key)) groups.get(key)!.ways.push(way);
    else groups.set(key, { payoffs, ways: [way] });
  }
  return [...groups.values()].map(({ payoffs, ways }) => ({ payoffs, ways, count: countOf(ways) }));
}

export function summary(tree: Tree, results: readonly Result[]): PureEquilibria {
  const count = countOf(results);
  return {
    count,
    leaves() {
      const reached = new Set(results);
      for (const { ways } of reached) {
        for (const way of ways) for (const result of way.reached) reached.add(result);
      }
      return [...reached].flatMap(({ leaf }) => leaf ?? []).toSorted((a, b) => a - b);
    },
    list(limit) {
      const length = count < limit ? Number(count) : limit;
      return Array.from({ length }, (_, rank) => {
        const [result, rest] = locate(results, BigInt(rank));
        return { choices: choicesOf(tree, result, rest), payoffs: result.payoffs };
      });
    },
  };
}

/** The item that holds the equilibrium of that rank, and its rank within the item. */
function locate<T extends { readonly count: bigint }>(
  items: readonly T[],
  rank: bigint,
): [T, bigint] {
  let k = 0;
  while (rank >= items[k]!.count) rank -= items[k++]!.count;
  return [items[k]!, rank];
}

/** Reads a rank as a number with one digit for each free choice. */
function choicesOf({ sets }: Tree, result: Result, rank: bigint): number[] {
  const choices = zeros(sets.length);
  for (const waiting: [Result, bigint][] = [[result, rank]]; waiting.length > 0;) {
    const [{ ways }, within] = waiting.pop()!;
    if (ways.length === 0) continue;
    const [way, start] = locate(ways, within);
    let rest = start;
    const digit = (base: bigint) => {
      const lowest = rest % base;
      rest /= base;
      return lowest;
    };
    for (const [set, move] of way.moves) {
      choices[set] = move ?? Number(digit(BigInt(sets[set]!.moves.length)));
    }
    for (const allowed of way.allowed()) waiting.push(locate(allowed, digit(countOf(allowed))));
  }
  return choices;
}
