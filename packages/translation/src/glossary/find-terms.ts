import type { Range } from '@payoffwiki/messages';
import { formsIn, wordingIn, type Form } from './forms.ts';
import { tokensOf, UNSPACED, type Match } from './phrase-index.ts';
import type { Glossary, Term } from './types.ts';

/** A discouraged form, as it stands in a text. Its replacement has the same capitals. */
export interface Misuse extends Form {
  readonly index: number;
  readonly text: string;
}

export function findMisuses(text: string, glossary: Glossary, language: string): Misuse[] {
  const matches = formsIn(glossary, language).find(tokensOf(text));
  return matches.flatMap(({ index, length, value: form }) => {
    const found = text.slice(index, index + length);
    if (!form.isDiscouraged || straddlesWords(text, index, found)) return [];
    const replacement = form.replacement && inCaseOf(found, form.replacement);
    const guess = form.guess && inCaseOf(found, form.guess);
    return { ...form, index, text: found, replacement, guess };
  });
}

const languages = new WeakMap<Glossary, readonly string[]>();

export interface Mention extends Range {
  readonly term: Term;
}

/**
 * Where a text mentions terms. With a language, only that language's right names count, as whole
 * words. Without one, any form in any of the glossary's languages does.
 */
export function findTerms(text: string, glossary: Glossary, language?: string): Mention[] {
  const tokens = tokensOf(text);
  const matches = language
    ? formsIn(glossary, language)
        .find(tokens)
        .filter((match) => isName(match, text, language))
    : languagesOf(glossary).flatMap((tag) => formsIn(glossary, tag).find(tokens));
  return matches.map(({ index, length, value: { term } }) => {
    return { term, start: index, end: index + length };
  });
}

function languagesOf(glossary: Glossary): readonly string[] {
  if (!languages.has(glossary)) {
    const tags = glossary.terms.flatMap(({ wordings }) => [...wordings.keys()]);
    languages.set(glossary, [...new Set(tags)]);
  }
  return languages.get(glossary)!;
}

function isName({ index, length, value: form }: Match<Form>, text: string, tag: string): boolean {
  const found = text.slice(index, index + length);
  // A "p-value" is no value, and a "non-zero-sum game" no zero-sum game.
  const endsCompound = /\p{L}[-‐‑]$/u.test(text.slice(Math.max(0, index - 2), index));
  if (form.isDiscouraged || endsCompound || straddlesWords(text, index, found)) return false;
  // A phrase that is accepted only to excuse the discouraged form in it is about something else.
  const has = (words: string) => found.toLowerCase().includes(words.toLowerCase());
  const { discouraged } = wordingIn(form.term, tag)!;
  return has(form.preferred) || !discouraged.some((each) => has(each.form));
}

let segmenter: Intl.Segmenter | undefined;

/** Two characters can meet by chance: 针对策略 holds 对策, but reads 针对 策略. */
function straddlesWords(text: string, index: number, found: string): boolean {
  if (found.length > 2 || !UNSPACED.test(found)) return false;
  const start = Math.max(0, index - 8);
  const words = (segmenter ??= new Intl.Segmenter('und', { granularity: 'word' })).segment(
    text.slice(start, index + 10),
  );
  const first = words.containing(index - start)!;
  const end = first.index + first.segment.length;
  if (found.length === 1) return first.segment.length > 1;
  return (
    end === index - start + 1 &&
    (first.segment.length > 1 || words.containing(end)!.segment.length > 1)
  );
}

function inCaseOf(found: string, replacement: string): string {
  if (found === found.toLowerCase()) return replacement;
  if (found.length > 1 && found === found.toUpperCase()) return replacement.toUpperCase();
  const isCapital = found[0] !== found[0]!.toLowerCase();
  return isCapital ? replacement[0]!.toUpperCase() + replacement.slice(1) : replacement;
}
