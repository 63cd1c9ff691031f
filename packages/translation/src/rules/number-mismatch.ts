import type { Issue, List, Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { anyWordFor } from '../languages/index.ts';
import { unmatchedNumbers, type Unmatched } from '../numbers/account.ts';
import { reorderedTuples } from '../numbers/tuples.ts';
import { SCALE_WORD } from '../numbers/digits.ts';
import { readsNumberWords } from '../numbers/read-numbers.ts';
import type { Segment } from '../segment/types.ts';
import { zip } from './leftovers.ts';
import { debrisTest } from './markup-residue.ts';
import { quotedIssue, shorten } from './quotes.ts';
import type { Languages } from './types.ts';

/** A language whose words we cannot read may have spelt out a number up to this. */
const LARGEST_SPELT = 20;
/** Digits with the sign and the scale around them. */
const TYPED = new RegExp(
  String.raw`(?:[-−–—－]|${anyWordFor('minusBefore')})?[\d０-９¼-¾⅐-⅞](?:[\d/%]|[.,]\d)*(?:${SCALE_WORD})?`,
  'giu',
);
const SPELT_COUNT = new RegExp(anyWordFor('count'), 'i');

/** A repeated number may be said once, and a word or a name may go. But none may become another. */
export function numberMismatch(pair: Pair, languages: Languages): Issue[] {
  if (isPlainlySame(pair)) return [];
  const [lost, unmatched] = unmatchedNumbers(pair, languages);
  const added = outsideDebris(unmatched);
  const mustKeep = (numeral: Unmatched): boolean => isGrave(numeral, languages.translation);
  const mustHave = (numeral: Unmatched): boolean => isGrave(numeral, languages.source);
  const [was, now] = [graveFirst(lost, mustKeep), graveFirst(added, mustHave)];
  const paired = Math.min(was.length, now.length);
  const changes = zip(was.slice(0, paired), now.slice(0, paired))
    .filter(([a, b]) => mustKeep(a!) || mustHave(b!) || isSwap(a!, b!))
    .map(([a, b]) => describe(pair, [a!], [b!]))
    .concat(reorderedTuples(pair).map(([a, b]) => describe(pair, [a], [b])));
  const [dropped, invented] = [
    was.slice(paired).filter(mustKeep),
    now.slice(paired).filter(mustHave),
  ];
  return dropped.length + invented.length > 0
    ? [...changes, describe(pair, dropped, invented)]
    : changes;
}

/** The digits of a broken template are for `markup-residue` to report. */
function outsideDebris(numerals: readonly Unmatched[]): Unmatched[] {
  const segments = new Set(numerals.map(({ segment }) => segment));
  const tests = new Map([...segments].map((segment) => [segment, debrisTest(segment)]));
  return numerals.filter(({ segment, index }) => !tests.get(segment)!(index));
}

function isPlainlySame({ source, translation }: Pair): boolean {
  const proseOf = (side: readonly Segment[]): string => side.map(({ prose }) => prose).join('\n');
  const [left, right] = [proseOf(source), proseOf(translation)];
  if (String(left.match(TYPED)) !== String(right.match(TYPED))) return false;
  return !SPELT_COUNT.test(left) || !SPELT_COUNT.test(right);
}

function isGrave({ form, isNew, values }: Unmatched, otherLanguage: string): boolean {
  const maySpell =
    !readsNumberWords(otherLanguage) &&
    /^\d+$/.test(values[0]!) &&
    Number(values[0]) <= LARGEST_SPELT;
  return form === 'digits' && isNew && !maySpell;
}

function isSwap(was: Unmatched, now: Unmatched): boolean {
  return (was.form !== 'word' && now.form !== 'word') || (was.isNew && now.isNew);
}

function graveFirst(
  numerals: readonly Unmatched[],
  grave: (numeral: Unmatched) => boolean,
): Unmatched[] {
  return numerals.toSorted((a, b) => Number(grave(b)) - Number(grave(a)));
}

type Quoted = Pick<Unmatched, 'segment' | 'index' | 'text'>;

function describe(pair: Pair, lost: readonly Quoted[], added: readonly Quoted[]): Issue {
  const [source, at] = [lost[0], added[0]].map(
    (one) => one && { segment: one.segment, index: one.index, length: one.text.length },
  );
  return quotedIssue('number-mismatch', summaryOf(lost, added), { pair, source, at });
}

function summaryOf(lost: readonly Quoted[], added: readonly Quoted[]): Message {
  const [expected, found] = [listOf(lost), listOf(added)];
  if (added.length === 0) return { key: 'numberMismatch.lost', values: { expected } };
  if (lost.length === 0) return { key: 'numberMismatch.added', values: { found } };
  return { key: 'numberMismatch.changed', values: { expected, found } };
}

const MOST_LISTED = 8;

function listOf(numbers: readonly Quoted[]): List {
  const items = numbers.slice(0, MOST_LISTED).map(({ text }) => shorten(text));
  return numbers.length > MOST_LISTED
    ? { join: 'commas', items: [...items, '…'] }
    : { join: 'and', items };
}
