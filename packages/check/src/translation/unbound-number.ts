import type { Example } from '@payoffwiki/notation';
import { claimsWithAnswer } from '@payoffwiki/claims';
import { readNumber } from '@payoffwiki/notation/internal';
import type { Block } from '@payoffwiki/remark-payoff/internal';
import { Rational } from '@payoffwiki/solver';
import type { Finding, Pair, Segment } from '@payoffwiki/translation';
import {
  findingAt,
  MOST_IN_A_SEGMENT,
  quoteAround,
  readDigits,
  readWords,
} from '@payoffwiki/translation/internal';
import type { Document } from '../document.ts';
import { segmentsOf } from '../segments.ts';
import { blockAbove, claimsIn, startOf } from './lookup.ts';
import { statedNumbers, type Stated } from './stated-numbers.ts';

/** In a translation, the values that a segment's source states too: they are reported there. */
type Inherited = (segment: Segment) => ReadonlySet<string>;

export function statedInSource(pairs: readonly Pair[], { language }: Document): Inherited {
  const originals = new Map(
    pairs.flatMap((pair) => pair.translation.map((one) => [one, pair.source])),
  );
  return (segment) => {
    const numerals = originals
      .get(segment)!
      .flatMap((one) => [
        ...readDigits(one.prose, language),
        ...readWords(one.prose, language),
        ...statedNumbers(one, language),
      ]);
    return new Set(numerals.flatMap(({ values }) => values));
  };
}

/** Fractions, probabilities and values in the prose about a game, which no claim checks. */
export function unboundNumbers(document: Document, inherited?: Inherited): Finding[] {
  const [firstBlock] = document.examination.blocks;
  if (!firstBlock) return [];
  let headingAt = -1;
  return segmentsOf(document).flatMap((segment) => {
    if (segment.kind === 'heading') headingAt = segment.start;
    if (segment.kind === 'heading' || segment.kind === 'code') return [];
    const block = blockAbove(document, segment);
    const stated = block?.reading.example ? statedNumbers(segment, document.language) : [];
    if (!block || stated.length === 0) return [];
    const claims = claimsIn(document, segment);
    const checked = new Set(claims.flatMap(({ text }) => valuesIn(text)));
    const known = inherited?.(segment);
    const isAboutGame = headingAt < startOf(block) || claims.length > 0;
    return stated
      .filter(({ values }) => !values.some((value) => checked.has(value) || known?.has(value)))
      .slice(0, MOST_IN_A_SEGMENT)
      .flatMap((number) => report(number, segment, block, isAboutGame));
  });
}

function valuesIn(claim: string): readonly string[] {
  return readDigits(claim, 'und').flatMap(({ values }) => values);
}

/** Past a heading the subject may have changed, so only the game's own answers are reported. */
function report(number: Stated, segment: Segment, block: Block, isAboutGame: boolean): Finding[] {
  const example = block.reading.example!;
  if (!number.isValue && isGiven(number, example)) return [];
  const offers = claimsFor(number, block);
  if (offers.length === 0 && !isAboutGame) return [];
  const write = (claim: string): string =>
    number.inFormula ? `\\payoff{${claim}}` : `\`payoff: ${claim}\``;
  const cure =
    offers.length > 0
      ? `It is an answer of the game above: write ${offers.slice(0, 3).map(write).join(' or ')}.`
      : 'It is not the value of the game above, nor an optimal probability. Correct it, write it as a claim, or put <!-- payoff-ignore unbound-number --> above the paragraph.';
  const message = `No claim checks ${number.text}. ${cure}\nIn: ${quoteAround(segment, number.index, number.text.length)}`;
  return [findingAt('unbound-number', segment, number.offset, message)];
}

function claimsFor({ text, values }: Stated, { reading, analysis }: Block): string[] {
  const typed = readNumber(text.replace(/\s/g, '').replace(',', '.'), 'point');
  const number = !typed.fault
    ? typed
    : /^-?\d+(?:\/\d+)?$/.test(values[0]!) && Rational.parse(values[0]!);
  return number && analysis ? claimsWithAnswer(number, reading.example!, analysis) : [];
}

const givens = new WeakMap<Example, ReadonlySet<string>>();

/** Prose may quote the block's own payoffs and recorded shares. */
function isGiven({ values }: Stated, example: Example): boolean {
  if (!givens.has(example)) {
    const numbers = [...example.game.payoffs.flat(), ...(example.observed?.shares.flat() ?? [])];
    givens.set(example, new Set(numbers.map(String)));
  }
  return values.some((value) => givens.get(example)!.has(value));
}
