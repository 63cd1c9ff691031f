import { diagnosticOf, inFile, type Issue } from '@payoffwiki/messages';
import type { Finding, Glossary } from '@payoffwiki/translation';
import {
  originalFindings,
  silenceFindings as silence,
  translationFindings,
  type Page,
  type Replacement,
  type SyncRecord,
} from '@payoffwiki/translation/internal';
import type { Diagnostic } from '../diagnostic.ts';
import type { Document } from '../document.ts';
import { segmentsOf } from '../segments.ts';
import { pairStates, syncDiagnostics } from '../status/index.ts';
import { claimMismatch } from './claim-mismatch.ts';
import { labelsAsTerms } from './labels-as-terms.ts';
import { statedInSource, unboundNumbers } from './unbound-number.ts';

export interface ProseOptions {
  readonly document: Document;
  /** The default is the document's own source, if it has one. */
  readonly source?: Document | undefined;
  readonly glossary?: Glossary | undefined;
  readonly record?: SyncRecord | undefined;
  /** Rules that cannot run in full, so that a comment which silences one is not called unused. */
  readonly skipped?: readonly string[] | undefined;
}

/** Every warning about one file's prose, but for those that its comments silence. */
export function proseDiagnostics(options: ProseOptions): Diagnostic[] {
  const file = options.document.path;
  return proseFindings(options)
    .map(({ line, column, rule, message }): Diagnostic => {
      const severity = rule === 'game-mismatch' ? 'error' : 'warning';
      return { file, line, column, rule, severity, message };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

/** The replacements that the glossary calls safe, in order, at their offsets in `document.text`. */
export function termFixes(
  document: Document,
  { glossary }: Pick<ProseOptions, 'source' | 'glossary'>,
): Replacement[] {
  const page = pageOf(document);
  const fixable = glossary ? originalFindings(page, glossary).filter(({ fix }) => fix) : [];
  if (fixable.length === 0) return [];
  const pairs = document.source && pairStates(document, document.source, undefined);
  return silence(fixable, page, { pairs }).flatMap(({ fix }) => fix ?? []);
}

function proseFindings({
  document,
  source = document.source,
  glossary,
  record,
  skipped,
}: ProseOptions): Finding[] {
  const page = pageOf(document);
  const worded = (issues: Issue[]): Finding[] =>
    inFile(issues, document.path, document.text).map((issue) => diagnosticOf(issue));
  if (!source) {
    return silence(
      originalFindings(page, glossary).concat(worded(unboundNumbers(document))),
      page,
      {
        skipped,
      },
    );
  }
  const pairs = pairStates(document, source, record);
  // A copy of an older source differs from today's in ways that `untranslated` already covers.
  const translated = pairs.filter(
    ({ state }) => !['missing', 'extra', 'untranslated'].includes(state),
  );
  const findings = [
    ...translationFindings(page, { sourceLanguage: source.language, pairs, glossary }),
    ...worded(translated.flatMap((pair) => claimMismatch(pair, document, source))),
    ...worded(labelsAsTerms(translated, document, source)),
    ...worded(unboundNumbers(document, statedInSource(pairs, source))),
    ...syncDiagnostics(document, source, record),
  ];
  return silence(findings, page, { pairs, skipped });
}

function pageOf(document: Document): Page {
  const { text, tree, language } = document;
  return { text, tree, language, segments: segmentsOf(document) };
}
