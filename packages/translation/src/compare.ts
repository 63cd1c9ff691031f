import { Lines, type RuleId } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import { align } from './align/align.ts';
import type { Pair } from './align/pair.ts';
import { Detector } from './languages/detector.ts';
import { findingOf, type Finding } from './finding.ts';
import type { Glossary } from './glossary/types.ts';
import { proseIssues } from './rules/index.ts';
import { asParsed, segment } from './segment/segment.ts';
import { silence } from './silence.ts';

export interface MarkdownFile {
  readonly tree: Root;
  /** What `tree` was parsed from. */
  readonly text: string;
  /** A language tag. Without one the language is detected. */
  readonly language?: string | undefined;
}

export interface CompareOptions {
  readonly glossary?: Glossary | undefined;
}

export interface Comparison {
  readonly pairs: readonly Pair[];
  /** In the order of the translation. */
  readonly findings: readonly Finding[];
}

/** These need a game or a sync record, so a comment for one of them may well be needed. */
const SKIPPED: readonly RuleId[] = [
  'stale',
  'claim-mismatch',
  'unbound-number',
  'term',
  'ambiguous-claim',
  'unchecked-claim',
  'doubtful-reading',
  'wrong-math',
];

/** Aligns a translation with its source, and applies every rule that needs no game or record. */
export function compare(
  source: MarkdownFile,
  translation: MarkdownFile,
  { glossary }: CompareOptions = {},
): Comparison {
  const originals = segment(source.tree, source.text);
  const segments = segment(translation.tree, translation.text);
  const sourceLanguage = source.language ?? new Detector().languageOf(originals);
  const language = translation.language ?? new Detector().languageOf(segments, sourceLanguage);
  const page = { tree: translation.tree, text: asParsed(translation.text), segments, language };
  const pairs = align(originals, segments, { glossary });
  const found = proseIssues(page, { glossary, source: { language: sourceLanguage, pairs } });
  const issues = silence(found, page, { pairs, skipped: SKIPPED });
  const lines = new Lines(page.text);
  const findings = issues.sort((a, b) => a.start - b.start).map((issue) => findingOf(issue, lines));
  return { pairs, findings };
}
