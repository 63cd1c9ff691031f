import type { Message } from '@payoffwiki/messages';
import type { Glossary, Term } from '@payoffwiki/translation';
import { findTerms } from '@payoffwiki/translation/internal';
import type { Masked } from './mask.ts';
import { review } from './review.ts';

export interface Languages {
  readonly source: string;
  readonly target: string;
}

/** What a text stands among. It helps a language model, and is not to be translated. */
export interface Setting {
  /** Such as `paragraph`, `heading` or `label`. */
  readonly kind: string;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** For a stale paragraph: its source as it was, and the translation that was made from that. */
  readonly previous?: { readonly source: string; readonly translation: string } | undefined;
}

/** One text for an engine. */
export interface Question extends Setting {
  /** With a token in the place of all that is not words. */
  readonly text: string;
  readonly tokens: Masked['tokens'];
  readonly languages: Languages;
  /** The glossary's terms that occur in the text. */
  readonly terms: readonly Term[];
  /** Why this answer cannot be used, if it cannot. */
  readonly faultIn: (answer: string) => Message | undefined;
}

export function questionOf(
  passage: Masked,
  setting: Setting,
  languages: Languages,
  glossary: Glossary | undefined,
): Question {
  const { text, tokens, prose } = passage;
  return {
    ...setting,
    text,
    tokens,
    languages,
    terms: glossary ? [...new Set(findTerms(prose, glossary).map(({ term }) => term))] : [],
    faultIn(answer) {
      const restored = passage.restore(answer);
      return 'failure' in restored
        ? restored.failure
        : review(passage, answer, languages, glossary);
    },
  };
}
