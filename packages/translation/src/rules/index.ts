import type { Issue } from '@payoffwiki/messages';
import type { Pair } from '../align/pair.ts';
import type { Glossary } from '../glossary/types.ts';
import { baseLanguage } from '../languages/index.ts';
import { duplicatesAgainst, duplicatesIn } from './duplicate.ts';
import { extraText } from './extra-text.ts';
import { linkMismatch } from './link-mismatch.ts';
import { markupResidue } from './markup-residue.ts';
import { mathMismatch } from './math-mismatch.ts';
import { missingText } from './missing-text.ts';
import { numberMismatch } from './number-mismatch.ts';
import { structureMismatch } from './structure-mismatch.ts';
import { term } from './term.ts';
import { untranslated } from './untranslated.ts';
import type { Page, PairRule } from './types.ts';

const PAIR_RULES: readonly PairRule[] = [
  numberMismatch,
  mathMismatch,
  linkMismatch,
  structureMismatch,
];

/** What a translation is compared with. */
interface Source {
  readonly language: string;
  readonly pairs: readonly Pair[];
}

export interface ProseOptions {
  readonly glossary?: Glossary | undefined;
  /** Without it the page is an original, and only the rules that need no source run. */
  readonly source?: Source | undefined;
}

/** Applies every rule that needs no game and no sync record. */
export function proseIssues(page: Page, { glossary, source }: ProseOptions = {}): Issue[] {
  return source ? translationIssues(page, source, glossary) : originalIssues(page, glossary);
}

function originalIssues({ segments, language }: Page, glossary: Glossary | undefined): Issue[] {
  return [
    ...duplicatesIn(segments).map(({ issue }) => issue),
    ...segments.flatMap((segment) => markupResidue(segment)),
    ...(glossary ? segments.flatMap((segment) => term(segment, glossary, language)) : []),
  ];
}

function translationIssues(
  page: Page,
  { language: sourceLanguage, pairs }: Source,
  glossary: Glossary | undefined,
): Issue[] {
  const languages = {
    source: baseLanguage(sourceLanguage),
    translation: baseLanguage(page.language),
  };
  // Two regions of one language share most of their words.
  const isRegional = languages.source === languages.translation && sourceLanguage !== page.language;
  const rules = isRegional ? PAIR_RULES : [untranslated, ...PAIR_RULES];
  const repeats = duplicatesAgainst(pairs, page.segments);
  const spare = new Set(repeats.map((repeat) => repeat.spare));
  const byPair = pairs.flatMap(({ source, translation: all }) => {
    const translation = all.length > 1 ? all.filter((segment) => !spare.has(segment)) : all;
    const isWhole = source.length > 0 && translation.length > 0;
    return [
      ...(isWhole ? rules.flatMap((rule) => rule({ source, translation }, languages)) : []),
      ...all.flatMap((segment) => markupResidue(segment, source)),
      ...(glossary
        ? all.flatMap((segment) => term(segment, glossary, page.language, sourceLanguage))
        : []),
    ];
  });
  return [
    ...missingText(pairs, page.text),
    ...extraText(pairs, spare),
    ...repeats.map(({ issue }) => issue),
    ...byPair,
  ];
}
