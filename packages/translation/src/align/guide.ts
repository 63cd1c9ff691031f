import { lastAtMost } from '@payoffwiki/messages';
import type { Token, Unit } from './units.ts';

/**
 * For each boundary between source units, the translation's boundary that it is probably near:
 * a line through the clues that occur once in each file, as in patience diff.
 */
export function guideLine(source: readonly Unit[], translation: readonly Unit[]): Int32Array {
  const line = new Int32Array(source.length + 1);
  let [fromRow, fromColumn] = [0, 0];
  const end = [source.length, translation.length] as const;
  for (const [row, column] of [...longestChain(anchors(source, translation)), end]) {
    for (let at = fromRow; at <= row; at++) {
      const share = row === fromRow ? 1 : (at - fromRow) / (row - fromRow);
      line[at] = Math.round(fromColumn + share * (column - fromColumn));
    }
    [fromRow, fromColumn] = [row, column];
  }
  return line;
}

type Anchor = readonly [row: number, column: number];

function anchors(source: readonly Unit[], translation: readonly Unit[]): Anchor[] {
  const columns = new Map<Token, number>();
  for (const [column, { tokens }] of translation.entries()) {
    for (const token of tokens) {
      if (token.counts[0] === 1 && token.counts[1] === 1) columns.set(token, column);
    }
  }
  return source.flatMap(({ tokens }, row) => {
    const found = tokens.flatMap((token) => columns.get(token) ?? []).sort((a, b) => a - b);
    return found.length > 0 ? [[row, found[found.length >> 1]!] as const] : [];
  });
}

/** The longest subsequence whose columns increase. */
function longestChain(points: readonly Anchor[]): Anchor[] {
  const tails: number[] = [];
  const previous = points.map(([, column], index) => {
    const before = lastAtMost(tails, column - 1, (tail) => points[tail]![1]);
    tails[before + 1] = index;
    return tails[before];
  });
  const chain: Anchor[] = [];
  for (let at = tails.at(-1); at !== undefined; at = previous[at]) chain.push(points[at]!);
  return chain.reverse();
}
