import type { Issue } from '@payoffwiki/messages';
import { proseIssues, silence, type SyncRecord } from '@payoffwiki/translation/internal';
import { pairStates, syncIssues, type Document } from '@payoffwiki/workspace';
import { claimMismatches } from './claim-mismatch.ts';
import { labelClashes } from './label-clash.ts';
import { labelsAsTerms } from './labels-as-terms.ts';
import { lostMarks } from './lost-marks.ts';
import { unboundNumbers } from './unbound-number.ts';

export interface ProseOptions {
  readonly record?: SyncRecord | undefined;
  /** Rules that cannot run in full, so that a comment which silences one is not called unused. */
  readonly skipped?: readonly string[] | undefined;
}

/** The issues of a document's games, claims and prose, but for those that its comments silence. */
export function documentIssues(document: Document, { record, skipped }: ProseOptions): Issue[] {
  const { source, context } = document;
  const { glossary } = context;
  if (!source) {
    const issues = [
      ...document.issues,
      ...labelClashes(document),
      ...proseIssues(document, { glossary }),
      ...unboundNumbers(document),
    ];
    return silence(issues, document, { skipped });
  }
  const pairs = pairStates(document, source, record);
  // A copy of an older source differs from today's in ways that `untranslated` already covers.
  const translated = pairs.filter(
    ({ state }) => !['missing', 'extra', 'untranslated'].includes(state),
  );
  const issues = [
    ...document.issues,
    ...labelClashes(document),
    ...proseIssues(document, { glossary, source: { language: source.language, pairs } }),
    ...claimMismatches(translated, document, source),
    ...labelsAsTerms(translated, document, source),
    ...lostMarks(translated, document, source),
    ...unboundNumbers(document, pairs),
    ...syncIssues(document, source, record),
  ];
  return silence(issues, document, { pairs, skipped });
}
