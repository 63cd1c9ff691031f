import type { Glossary } from '../glossary/types.ts';
import type { Segment } from '../segment/types.ts';
import { cluesOf } from './clues.ts';

/** A clue that both files have, with its weight as a log-likelihood ratio. */
export interface Token {
  /** How many segments have it, in the source and in the translation. */
  readonly counts: [number, number];
  /** Earned when both sides of a pair have it. */
  reward: number;
  /** Paid when only the source has it, and when only the translation does. */
  readonly penalties: [number, number];
  /** Scratch space, which spares a set for each comparison. */
  mark: number;
}

/** A segment, ready to be scored against those of the other file. */
export interface Unit {
  readonly segment: Segment;
  readonly length: number;
  readonly sentences: number;
  readonly tokens: readonly Token[];
  /** Firm clues that the other file has nowhere. */
  readonly strays: number;
  /** In a translation, it is still the source's, word for word. */
  readonly isCopy: boolean;
}

/** Neighbours on one side of a pair: the units from `start` up to `end`. */
export interface Run {
  readonly units: readonly Unit[];
  readonly start: number;
  readonly end: number;
}

let lastMark = 0;

/** A value that no token's `mark` has yet. */
export function freshMark(): number {
  return ++lastMark;
}

/** The chance that a translation keeps a clue which it uses somewhere. */
const KEPT = { firm: 0.9, word: 0.6 };
/** Clues are not independent, so each counts for less than its odds. */
const TRUST = { firm: 0.8, word: 0.55 };
/** Stands in for a short file's unseen segments, in which its clues would be rare. */
const SMOOTHING = 10;
/** Enough to know any paragraph by. A huge one is scored against many others. */
const MOST_TOKENS = 500;
/** Anything shorter, such as a name or a path, is rightly the same in both files. */
const SENTENCE = /(?: \p{L}+[,.]?){3}|[\u3041-\u9fff]{6}/u;

export function unitsOf(
  source: readonly Segment[],
  translation: readonly Segment[],
  glossary: Glossary | undefined,
): [Unit[], Unit[]] {
  const table = new Map<number, Token>();
  const originals = new Set(source.map(({ text }) => text));

  const [left, right] = [source, translation].map((segments, side) =>
    segments.map((segment) => {
      const { length, sentences, tokens: hashes } = cluesOf(segment, glossary);
      const tokens: Token[] = [];
      const visit = freshMark();
      for (const hash of hashes) {
        let token = table.get(hash);
        if (!token && side === 1 && hash % 2 === 0) continue;
        if (!token) table.set(hash, (token = newToken(hash % 2 === 1)));
        if (token.mark === visit) continue;
        token.mark = visit;
        token.counts[side]!++;
        tokens.push(token);
      }
      const isCopy = side === 1 && originals.has(segment.text) && SENTENCE.test(segment.prose);
      return { segment, length, sentences, tokens, strays: 0, isCopy };
    }),
  );
  for (const token of table.values()) weigh(token, [source.length, translation.length]);
  return [left!.map(keepShared), right!.map(keepShared)];
}

function newToken(isFirm: boolean): Token {
  return { counts: [0, 0], reward: isFirm ? 1 : 0, penalties: [0, 0], mark: 0 };
}

const isShared = ({ counts }: Token): boolean => counts[0] > 0 && counts[1] > 0;

function keepShared(unit: Unit): Unit {
  const strays = unit.tokens.filter((token) => !isShared(token) && token.reward > 0).length;
  return { ...unit, tokens: unit.tokens.filter(isShared).slice(0, MOST_TOKENS), strays };
}

function weigh(token: Token, sizes: readonly [number, number]): void {
  if (!isShared(token)) return;
  const kind = token.reward > 0 ? 'firm' : 'word';
  token.reward = 0;
  for (const side of [0, 1] as const) {
    const [here, there] = [token.counts[side], token.counts[1 - side]!];
    const byChance = there / (sizes[1 - side]! + SMOOTHING);
    const kept = Math.max(byChance, KEPT[kind] * Math.min(1, there / here));
    token.reward += (TRUST[kind] / 2) * Math.log(kept / byChance);
    token.penalties[side] = (TRUST[kind] / 2) * Math.log((1 - byChance) / (1 - kept));
  }
}
