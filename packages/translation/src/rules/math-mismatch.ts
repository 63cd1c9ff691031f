import { sentences, type Issue, type Message } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import { formulaKey, plainFormula } from '../formulas/structure.ts';
import { anyWordFor, packOf } from '../languages/index.ts';
import { readDigits } from '../numbers/digits.ts';
import type { Numeral } from '../numbers/numeral.ts';
import { readNumbers } from '../numbers/read-numbers.ts';
import type { Segment } from '../segment/types.ts';
import { inlinesOf, leftovers, zip, type Placed } from './leftovers.ts';
import { issueAt, quotedIssue, shorten } from './quotes.ts';
import type { Languages } from './types.ts';

/** Searching one side for the other's formulas is quadratic, so past this many it is skipped. */
const MOST_SEARCHED = 100;
const PLAIN_NUMBER = new RegExp(`^${anyWordFor('plainNumber')}`, 'i');
const ARTICLE = new RegExp(`^${anyWordFor('article')}$`, 'i');

export function mathMismatch(pair: Pair, languages: Languages): Issue[] {
  const source = inlinesOf(pair.source, 'math');
  const translation = inlinesOf(pair.translation, 'math');
  const [typed, retyped] = leftovers(source, translation, ({ value }) => value);
  if (typed.length + retyped.length === 0) return [];
  const [left, right] = leftovers(typed, retyped, ({ value }) => formulaKey(value));
  if (isRegrouped(left, right)) return [];
  const [here, there] = [
    proseOf(pair.source, languages.source),
    proseOf(pair.translation, languages.translation),
  ];
  const lost = notInProse(left, there, here);
  const added = notInProse(right, here, there);
  const known = new Set(
    source.flatMap(({ value }) => [formulaKey(value), ...formulaKey(value).split(' ')]),
  );
  // A translator may name a variable again where the source says "it".
  const isNew = ({ value }: Placed): boolean => !known.has(formulaKey(value));
  return zip(
    lost,
    added.toSorted((a, b) => Number(isNew(b)) - Number(isNew(a))),
  )
    .filter(([was, now]) => was !== undefined || isNew(now!))
    .map(([was, now]) => describe(pair, was, now));
}

/** `$a$, $b$` for `$a, b$`, or one display cut in two. */
function isRegrouped(left: readonly Placed[], right: readonly Placed[]): boolean {
  const symbols = (formulas: readonly Placed[]): string =>
    formulas.map(({ value }) => formulaKey(value).replace(/[ ,]|\\\\/g, '')).join('');
  return left.length !== right.length && symbols(left) === symbols(right);
}

interface Prose {
  readonly text: string;
  readonly language: string;
}

function proseOf(segments: readonly Segment[], language: string): Prose {
  return { text: segments.map(({ prose }) => prose).join('\n'), language };
}

/** Words such as "a" and "no" are too common to stand for `$1$` and `$0$`. */
function numbersIn({ text, language }: Prose): Numeral[] {
  return readNumbers(text, language).filter(
    (one) => one.form !== 'hint' || PLAIN_NUMBER.test(one.text),
  );
}

/** A number that both sides' prose has, in the same form, cannot stand for a formula as well. */
function spareValues(other: readonly Numeral[], own: readonly Numeral[]): Set<string> {
  const [spare] = leftovers(other, own, ({ form, values }) => `${form === 'digits'} ${values[0]}`);
  return new Set(spare.flatMap(({ values }) => values));
}

/** Leaves out what the other side says without dollar signs: `N` for `$N$`, "zero" for `$0$`. */
function notInProse(formulas: readonly Placed[], other: Prose, own: Prose): readonly Placed[] {
  if (formulas.length === 0 || formulas.length > MOST_SEARCHED) return formulas;
  // Some languages use "one" as an article too, where the other side has no number.
  const said = numbersIn(own).filter(({ text }) => !ARTICLE.test(text));
  const values = spareValues(numbersIn(other), said);
  return formulas.filter(({ value }) => {
    const key = formulaKey(value);
    // Words alone are prose, and a claim alone is another rule's matter.
    if (key === '' || key === '\\payoff') return false;
    if (/^(?:- )?\d(?:[\d ,/%]|\\times (?=\d))*$/.test(key)) {
      const found = readDigits(plainFormula(value), 'und');
      return !found.every((numeral) => numeral.values.some((one) => values.has(one)));
    }
    const plain = plainPattern(key, other.language);
    return (
      !plain || countOf(plain, other.text) <= (key.length === 1 ? 0 : countOf(plain, own.text))
    );
  });
}

const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );
const SIGNS: Readonly<Record<string, string>> = {
  times: '[×x*]',
  le: '≤',
  ge: '≥',
  ne: '≠',
  approx: '≈',
  to: '→',
  infty: '∞',
};

function plainPattern(key: string, language: string): RegExp | undefined {
  if (key.length > 80 || (key.length === 1 && packOf(language).letterWords?.includes(key)))
    return undefined;
  const symbols = key.split(' ').map((symbol) => {
    if (/^[_^{}]$/.test(symbol)) return `\\${symbol}?`;
    if (!/^\\[a-z]/i.test(symbol)) return symbol.replace(/[^\w]/g, '\\$&');
    const name = symbol.slice(1).replace(/\W/g, '');
    const greek = GREEK.indexOf(name);
    return greek >= 0 ? `(?:${String.fromCharCode(0x3b1 + greek)}|${name})` : (SIGNS[name] ?? name);
  });
  return new RegExp(`(?<![A-Za-zÀ-ÿ\\d'’])${symbols.join(' ?')}(?![A-Za-zÀ-ÿ\\d])`, 'g');
}

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

function describe(pair: Pair, was: Placed | undefined, now: Placed | undefined): Issue {
  const summary = summaryOf(was, now);
  const areDisplays = was?.segment.kind === 'formula' && now?.segment.kind === 'formula';
  if (!areDisplays) return quotedIssue('math-mismatch', summary, { pair, at: now });
  const place: Message = { key: 'mathMismatch.sourceLine', values: { line: was.segment.line } };
  return issueAt('math-mismatch', now, sentences(summary, place));
}

function summaryOf(was: Placed | undefined, now: Placed | undefined): Message {
  // Long formulas are shown from just before their first difference.
  let same = 0;
  while (was && now && same < was.value.length && was.value[same] === now.value[same]) same++;
  const show = ({ value }: Placed): string =>
    `$${same > 50 ? `…${shorten(value.slice(same - 20))}` : shorten(value)}$`;
  if (!now) return { key: 'mathMismatch.lost', values: { expected: show(was!) } };
  if (!was) return { key: 'mathMismatch.added', values: { found: show(now) } };
  return { key: 'mathMismatch.changed', values: { expected: show(was), found: show(now) } };
}
