import { writingOf } from '@payoffwiki/messages';
import { baseLanguage, packOf } from '../languages/index.ts';
import { PhraseIndex } from './phrase-index.ts';
import type { Glossary, Term, Wording } from './types.ts';

/** One way to write a term, right or wrong, in one of its inflections. */
export interface Form {
  readonly term: Term;
  readonly preferred: string;
  readonly isDiscouraged: boolean;
  /** The preferred form in the same inflection, where the glossary says that it is safe. */
  readonly replacement?: string | undefined;
  /** The same, safe or not, for an author to confirm. */
  readonly guess?: string | undefined;
}

const indexes = new WeakMap<Glossary, Map<string, PhraseIndex<Form>>>();

/** Every form that a language has. Each index is built once, when it is first needed. */
export function formsIn(glossary: Glossary, language: string): PhraseIndex<Form> {
  if (!indexes.has(glossary)) indexes.set(glossary, new Map());
  const known = indexes.get(glossary)!;
  if (!known.has(language)) known.set(language, indexOf(glossary, language));
  return known.get(language)!;
}

/** `zh` serves `zh-CN`, and the other way round. It does not serve `zh-TW`, which has another script. */
export function wordingIn({ wordings }: Term, language: string): Wording | undefined {
  if (wordings.has(language)) return wordings.get(language);
  const base = baseLanguage(language);
  const tags = [...wordings.keys()].filter((tag) => writingOf(tag) === writingOf(language));
  const exact = tags.find((tag) => tag.toLowerCase() === language.toLowerCase());
  const tag = exact ?? tags.find((each) => each === base || language === base);
  return tag === undefined ? undefined : wordings.get(tag);
}

function indexOf({ terms }: Glossary, language: string): PhraseIndex<Form> {
  const { inflect } = packOf(language);
  const inflections = (form: string) => [form, ...(inflect?.(form) ?? [])];
  const index = new PhraseIndex<Form>();
  for (const term of terms) {
    const wording = wordingIn(term, language);
    if (!wording) continue;
    const { preferred, accepted, discouraged } = wording;
    const replacements = inflections(preferred);
    const right = { term, preferred, isDiscouraged: false };
    for (const form of replacements.concat(accepted.flatMap(inflections)))
      if (form) index.set(form, right);
    for (const { form: listed, safe } of discouraged) {
      for (const [at, form] of inflections(listed).entries()) {
        // What one term discourages may be another's own name. And a listed form wins over a derived one.
        const earlier = form ? index.get(form) : undefined;
        if (!form || (earlier && (at > 0 || !earlier.isDiscouraged))) continue;
        const guess = replacements[at] ?? preferred;
        const replacement = safe ? replacements[at] : undefined;
        index.set(form, { term, preferred, isDiscouraged: true, replacement, guess });
      }
    }
  }
  return index;
}
