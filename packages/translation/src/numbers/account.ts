import type { Pair } from '../align/pair.ts';
import type { Languages } from '../rules/types.ts';
import { plainFormula } from '../formulas/structure.ts';
import { anyWordFor } from '../languages/index.ts';
import { leftovers } from '../rules/leftovers.ts';
import type { Segment } from '../segment/types.ts';
import { readDigits } from './digits.ts';
import { withIdioms } from './idioms.ts';
import { over, type Numeral } from './numeral.ts';
import { readWords } from './read-numbers.ts';

export interface Placed extends Numeral {
  readonly segment: Segment;
}

/** A number with no counterpart. It is `new` if the other side does not say its value at all. */
export interface Unmatched extends Placed {
  readonly isNew: boolean;
}

/** It numbers an item, as the other side may do with a real list. */
const LIST_MARKER = /^\d{1,2}[.)、](?!\d)(?=.)/gm;
const FRACTION = new RegExp(String.raw`^\S?\d+(?: ?/ ?| ${anyWordFor('outOf')} )\d+$`);

/** The numbers of each side that nothing on the other accounts for. */
export function unmatchedNumbers(
  pair: Pair,
  languages: Languages,
): [lost: Unmatched[], added: Unmatched[]] {
  const here = numeralsOf(pair.source, languages.source);
  const there = numeralsOf(pair.translation, languages.translation);
  const [typesetLeft, typesetRight] = typesetNumbers(pair, languages);
  const source = withPercentSigns(here, there.concat(typesetRight));
  const translation = withPercentSigns(there, here.concat(typesetLeft));
  const [left, right] = cancel(source, translation);
  const account = (isTrusted: (numeral: Placed) => boolean): [Unmatched[], Unmatched[]] => [
    unexplained(left, right.filter(isTrusted).concat(typesetRight), translation),
    unexplained(right, left.filter(isTrusted).concat(typesetLeft), source),
  ];
  const lenient = account(() => true);
  if (!lenient.some((side) => side.some(isDigits))) return lenient;
  // Where each side has digits to spare, one became the other: "a" or "both" excuses neither.
  const strict = account(({ form }) => form !== 'hint');
  const [lost, added] = strict.map((side) => side.filter(isDigits));
  return lost!.length === added!.length ? [lost!, added!] : lenient;
}

function isDigits({ form }: Numeral): boolean {
  return form === 'digits';
}

function numeralsOf(segments: readonly Segment[], language: string): Placed[] {
  return segments.flatMap((segment) => {
    const markers = new Set([...segment.prose.matchAll(LIST_MARKER)].map(({ index }) => index));
    const digits = readDigits(segment.prose, language).map((numeral): Numeral =>
      markers.has(numeral.index) ? { ...numeral, form: 'name' } : numeral,
    );
    // The "million" of "2 million" is already read.
    const ends = new Set(digits.map(({ index, text }) => index + text.length));
    const words = readWords(segment.prose, language).filter(
      ({ index, text }) => !ends.has(index + text.length),
    );
    const inOrder = digits.concat(words).sort((a, b) => a.index - b.index);
    return withIdioms(inOrder, segment.prose).map((numeral) => ({ ...numeral, segment }));
  });
}

/** 50% may be a bare 50 on the other side, but not 5000%, which is 50 too. */
function withPercentSigns(numerals: readonly Placed[], others: readonly Numeral[]): Placed[] {
  const unsigned = ({ values }: Numeral): string[] =>
    values.length < 2 ? [] : values.filter((one) => one !== '0' && values.includes(over(one, 100)));
  const bare = valuesOf(others.filter((other) => unsigned(other).length === 0));
  return numerals.map((numeral) => {
    const unfit = unsigned(numeral).filter((value) => !bare.has(value));
    if (unfit.length === 0) return numeral;
    return { ...numeral, values: numeral.values.filter((value) => !unfit.includes(value)) };
  });
}

/** Removes numerals of equal value one for one: digits with digits, and words with words. */
function cancel(source: readonly Placed[], translation: readonly Placed[]): [Placed[], Placed[]] {
  const keysOf = ({ form, values }: Placed): string[] =>
    values.map((value) => (form === 'word' || form === 'hint' ? `word ${value}` : value));
  const waiting = new Map<string, Placed[]>();
  for (const numeral of hintsLast(translation).reverse()) {
    for (const key of keysOf(numeral)) {
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)!.push(numeral);
    }
  }
  const taken = new Set<Placed>();
  for (const numeral of hintsLast(source)) {
    keysOf(numeral).some((key) => {
      const queue = waiting.get(key) ?? [];
      while (taken.has(queue.at(-1)!)) queue.pop();
      const partner = queue.pop();
      return partner && taken.add(partner).add(numeral);
    });
  }
  const isLeft = (numeral: Placed): boolean => !taken.has(numeral);
  return [source.filter(isLeft), translation.filter(isLeft)];
}

function hintsLast(numerals: readonly Placed[]): Placed[] {
  return numerals.toSorted((a, b) => Number(a.form === 'hint') - Number(b.form === 'hint'));
}

/** Numbers in formulas and code that only one side has: `$3$` may be a plain 3 on the other. */
function typesetNumbers(pair: Pair, languages: Languages): [Placed[], Placed[]] {
  const [source, translation] = (['source', 'translation'] as const).map((side) =>
    pair[side].flatMap((segment) =>
      segment.inlines
        .filter(({ kind }) => kind !== 'link')
        .flatMap(({ value }) => readDigits(plainFormula(value), languages[side]))
        .map((numeral): Placed => ({ ...numeral, form: 'hint', segment })),
    ),
  );
  return leftovers(source!, translation!, ({ values }) => values[0]!);
}

function unexplained(
  numerals: readonly Placed[],
  spare: readonly Numeral[],
  all: readonly Numeral[],
): Unmatched[] {
  const [values, said] = [valuesOf(spare), valuesOf(all)];
  const parts = new Set(spare.flatMap((numeral) => numeral.parts));
  // "3,0" and "3, 0", or two orders of one date, have the same parts. 4/7 and 7/4 differ.
  const lists = spare.filter(({ text }) => !FRACTION.test(text));
  const listed = new Set(lists.flatMap((numeral) => numeral.parts));
  const isExplained = (numeral: Numeral): boolean => {
    if (numeral.form === 'hint' || numeral.values.some((value) => values.has(value))) return true;
    if (numeral.values.some((value) => parts.has(value))) return true;
    return (
      numeral.parts.length > 0 &&
      numeral.parts.every((part) => values.has(part) || listed.has(part))
    );
  };
  return numerals
    .filter((numeral) => !isExplained(numeral))
    .map((numeral) => ({ ...numeral, isNew: !numeral.values.some((value) => said.has(value)) }));
}

function valuesOf(numerals: readonly Numeral[]): Set<string> {
  return new Set(numerals.flatMap(({ values }) => values));
}
