import { findTerms } from '../glossary/find-terms.ts';
import type { Glossary } from '../glossary/types.ts';
import { meaningsOf } from '../languages/common-words.ts';
import { PACKS } from '../languages/index.ts';
import { sentencesOf } from '../segment/size.ts';
import type { Inline, Segment } from '../segment/types.ts';

/** What a translation keeps of a segment, whatever the language. */
export interface Clues {
  /** Of the prose, in Latin letters. */
  readonly length: number;
  readonly sentences: number;
  /** Hashes. An odd one is firm: a number, formula, code or link. An even one is a word or a term. */
  readonly tokens: readonly number[];
}

const STEM_LETTERS = 5;
const [QUESTION, LEAD_IN] = [2, 4];
const CODE_LINES = 3;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) & 0x1fffffff;
const SEED = 0x011c9dc5;

/** For each character below U+0530, its letter without case or accent, else 0. */
const LETTERS = Uint16Array.from({ length: 0x530 }, (_, code) => {
  const letter = String.fromCharCode(code).toLowerCase().normalize('NFD')[0]!;
  return /\p{L}/u.test(letter) ? letter.charCodeAt(0) : 0;
});
const LETTER_S = 0x73;

/** Hashes the first letters of a word, so that cognates and inflections meet. */
function stemOf(text: string, start: number, end: number): number {
  const isPlural = end - start > 3 && LETTERS[text.charCodeAt(end - 1)] === LETTER_S;
  const stop = isPlural ? end - 1 : end;
  let hash = SEED;
  for (let at = start, last = 0, taken = 0; at < stop && taken < STEM_LETTERS; at++) {
    const letter = LETTERS[text.charCodeAt(at)]!;
    if (letter === last) continue;
    hash = mix(hash, letter);
    last = letter;
    taken++;
  }
  return hash;
}

let meanings: Map<number, number> | undefined;
/** For each Chinese character, the lengths of the forms that it starts, as bits. It spares most lookups. */
const formLengths = new Uint8Array(0xa000);

/** From the hash of each common word, in any language, to that of its meaning's name. */
function readMeanings(): Map<number, number> {
  const table = new Map<number, number>();
  const lists = [...PACKS.keys()].map(meaningsOf);
  for (const meaning of lists[0]!.keys()) {
    const forms = lists
      .flatMap((list) => list.get(meaning) ?? [])
      .map((form) => {
        if (!isHan(form.charCodeAt(0))) return stemOf(form, 0, form.length);
        const first = mix(SEED, form.charCodeAt(0));
        formLengths[form.charCodeAt(0)]! |= Math.min(form.length, 2);
        return form.length === 1 ? first : mix(first, form.charCodeAt(1));
      });
    for (const form of forms) if (!table.has(form)) table.set(form, forms[0]!);
  }
  return table;
}

const isHan = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isLetter = (code: number): boolean => code < LETTERS.length && LETTERS[code] !== 0;

const known = new WeakMap<Segment, { glossary: Glossary | undefined; clues: Clues }>();

/** Remembered, since a source is aligned with each of its translations. */
export function cluesOf(segment: Segment, glossary: Glossary | undefined): Clues {
  const earlier = known.get(segment);
  if (earlier && earlier.glossary === glossary) return earlier.clues;
  const clues = readClues(segment, glossary);
  known.set(segment, { glossary, clues });
  return clues;
}

function readClues(segment: Segment, glossary: Glossary | undefined): Clues {
  const { prose } = segment;
  const tokens = firmCluesOf(segment);
  for (let at = 0, end = 1; at < prose.length; at = end++) {
    const code = prose.charCodeAt(at);
    if (isLetter(code)) {
      while (end < prose.length && isLetter(prose.charCodeAt(end))) end++;
      addWord(tokens, prose, at, end);
    } else if (isDigit(code)) {
      while (end < prose.length && isDigit(prose.charCodeAt(end))) end++;
      tokens.push(firmToken(prose.slice(at, end)));
    } else if (isHan(code))
      end = at + addHan(tokens, code, end < prose.length ? prose.charCodeAt(end) : 0);
    else if (code === 0x3f || code === 0xff1f) tokens.push(QUESTION);
  }
  if (prose.endsWith(':') || prose.endsWith('：')) tokens.push(LEAD_IN);
  if (glossary)
    for (const { term } of findTerms(prose, glossary)) tokens.push(2 * hashOf(`term:${term.id}`));
  return { length: segment.size, sentences: sentencesOf(segment), tokens };
}

export function firmCluesOf({ kind, inlines }: Segment): number[] {
  return kind === 'code' ? codeTokens(inlines[0]!.value) : inlines.map(inlineToken);
}

function addWord(tokens: number[], prose: string, start: number, end: number): void {
  const stem = stemOf(prose, start, end);
  const meaning = (meanings ??= readMeanings()).get(stem);
  // Short words coincide across languages, unless they are initials or the names of moves.
  const isCapital = prose.charCodeAt(end - 1) <= 0x5a;
  if (meaning !== undefined) tokens.push(2 * meaning);
  else if (end - start > 3 || isCapital) tokens.push(2 * stem);
}

/** Returns how many characters it took. */
function addHan(tokens: number[], code: number, next: number): 1 | 2 {
  meanings ??= readMeanings();
  const single = mix(SEED, code);
  const double =
    formLengths[code]! & 2 && isHan(next) ? meanings.get(mix(single, next)) : undefined;
  const meaning = double ?? (formLengths[code]! & 1 ? meanings.get(single) : undefined);
  if (meaning !== undefined) tokens.push(2 * meaning);
  return double === undefined ? 1 : 2;
}

/** The part that a translator leaves alone: a file's name, a formula's symbols, a claim's answer. */
function inlineToken({ kind, value }: Inline): number {
  if (kind === 'link') return firmToken(value.slice(value.lastIndexOf('/', value.length - 2) + 1));
  if (kind === 'math') return firmToken(value.replace(/\\text\w{0,2}\{[^{}]*\}/g, ''));
  return firmToken(value.replace(/\([^()]*\)/g, ''));
}

/** A block's `id`, or else its first lines without their comments. */
function codeTokens(code: string): number[] {
  const id = /^id[ \t]*:.*/m.exec(code);
  const lines = id ? [id[0]] : code.split('\n', CODE_LINES);
  return lines.map((line) => firmToken(line.replace(/(?:\/\/|#).*/, '')));
}

function firmToken(text: string): number {
  return 2 * hashOf(text) + 1;
}

/** It leaves out white space and braces. */
function hashOf(text: string): number {
  let hash = SEED;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x20 && code !== 0x7b && code !== 0x7d) hash = mix(hash, code);
  }
  return hash;
}
