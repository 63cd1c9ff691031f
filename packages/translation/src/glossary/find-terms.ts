import { formsIn, type Form } from './forms.ts';
import { tokensOf, UNSPACED } from './phrase-index.ts';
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
    return { ...form, index, text: found, replacement };
  });
}

const languages = new WeakMap<Glossary, readonly string[]>();

/** The terms that a text mentions, in any form and in any of the glossary's languages. */
export function findTerms(text: string, glossary: Glossary): Term[] {
  if (!languages.has(glossary)) {
    const tags = glossary.terms.flatMap(({ wordings }) => [...wordings.keys()]);
    languages.set(glossary, [...new Set(tags)]);
  }
  const tokens = tokensOf(text);
  const matches = languages.get(glossary)!.flatMap((tag) => formsIn(glossary, tag).find(tokens));
  return matches.map(({ value }) => value.term);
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
