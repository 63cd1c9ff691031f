/** Gives a whole number from 0 up to, but not including, the bound. */
export type Random = (bound: number) => number;

/** A Weyl sequence through MurmurHash3's finaliser: integers only, so alike in every browser. */
export function seeded(seed: string): Random {
  let state = 0;
  for (const character of seed) state = scramble(state + character.codePointAt(0)!);
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) % bound;
  };
}

function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
