import type { Segment, SegmentKind, Term } from '@payoffwiki/translation';
import { findTerms, type TrackedPair } from '@payoffwiki/translation/internal';
import { mislabelling, type Document } from '@payoffwiki/workspace';
import { portable, targetOf } from '../catalog/units.ts';
import type { Copier } from '../edit/copy.ts';
import { wordingsOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { labelForm, type LabelField } from './label-form.ts';

/** Text that is still in the source's words counts as `missing`. */
export type RowState = Exclude<TrackedPair['state'], 'untranslated'>;

/** One paragraph as a translator sees it. It is plain data. */
export interface Row {
  /** The id of its entry in the sync record, which outlasts changes to either text. */
  readonly id: string | undefined;
  readonly kind: SegmentKind;
  readonly state: RowState;
  /** The source's text, as a translation starts from it. */
  readonly original: string;
  /** The source's wording when this was translated and now, if they differ. */
  readonly change: { readonly before: string; readonly after: string } | undefined;
  /** Only for a block whose labels can be filled in. */
  readonly labels: readonly Omit<LabelField, 'value'>[] | undefined;
  /** The translation: one text, or one for each label. What is missing is empty. */
  readonly values: readonly string[];
  /** The glossary's terms that the source uses. */
  readonly terms: readonly { readonly original: string; readonly preferred: string }[];
  /** The last line in each file. */
  readonly sourceEndLine: number | undefined;
  readonly endLine: number | undefined;
}

export interface PairRow {
  readonly row: Row;
  readonly pair: TrackedPair;
  /** The Markdown for a row's values. */
  readonly write: (values: readonly string[]) => string;
}

export function rowsOf(translation: Translation, copier: Copier): PairRow[] {
  const { source, document } = translation;
  return pairsOf(translation).map((pair): PairRow => {
    const state = stateOf(pair, document);
    const original = portable(pair.source.map((segment) => copier.text(segment)).join('\n\n'));
    const target = targetOf(pair, translation);
    const form = labelForm(pair, translation, target || original);
    const isBlank = ({ role }: Partial<LabelField>) => state === 'missing' && role !== 'rest';
    const fields: readonly Partial<LabelField>[] = form?.fields ?? [{ value: target }];
    const after = wordingsOf(pair, source).join('\n\n');
    const row: Row = {
      id: pair.entry?.id,
      kind: (pair.source[0] ?? pair.translation[0])!.kind,
      state,
      original,
      change: state === 'stale' && pair.previous ? { before: pair.previous, after } : undefined,
      labels: form?.fields.map(({ role, original, player }) => ({ role, original, player })),
      values: fields.map((field) => (isBlank(field) ? '' : field.value!)),
      terms: termsIn(pair.source, translation),
      sourceEndLine: pair.source.at(-1)?.endLine,
      endLine: pair.translation.at(-1)?.endLine,
    };
    return { row, pair, write: form?.write ?? (([text]) => text!) };
  });
}

export function stateOf(pair: TrackedPair, document: Document): RowState {
  if (mislabelling(pair, document)) return 'stale';
  return pair.state === 'untranslated' ? 'missing' : pair.state;
}

function termsIn(segments: readonly Segment[], { source, document }: Translation): Row['terms'] {
  const { glossary } = source.context;
  if (!glossary) return [];
  const preferredIn = ({ wordings }: Term, language: string): string | undefined =>
    (wordings.get(language) ?? wordings.get(language.split('-')[0]!))?.preferred;
  const mentions = segments.flatMap(({ prose }) => findTerms(prose, glossary, source.language));
  const terms = new Set(mentions.map(({ term }) => term));
  return [...terms].flatMap((term) => {
    const original = preferredIn(term, source.language);
    const preferred = preferredIn(term, document.language);
    return original && preferred ? { original, preferred } : [];
  });
}
