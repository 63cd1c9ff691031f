import type { Segment, SegmentKind, Term } from '@payoffwiki/translation';
import { findTerms, type TrackedPair } from '@payoffwiki/translation/internal';
import { blockOf, mislabelling, type Document } from '@payoffwiki/workspace';
import { portable, targetOf } from '../catalog/units.ts';
import type { Copier } from '../edit/copy.ts';
import { wordingsOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import { labelForm, type LabelField } from './label-form.ts';
import { looseTextsOf, type LooseText } from './loose-text.ts';

/** Text that is still in the source's words counts as `missing`. */
export type RowState = Exclude<TrackedPair['state'], 'untranslated'>;

/** One paragraph, or one loose text, as a translator sees it. It is plain data. */
export interface Row {
  /** The id of its entry in the sync record, which outlasts changes to either text. */
  readonly id?: string | undefined;
  readonly kind: SegmentKind | LooseText['kind'];
  readonly state: RowState;
  /** The source's text, as a translation starts from it. */
  readonly original: string;
  /** The source's wording when this was translated and now, if they differ. */
  readonly change?: { readonly before: string; readonly after: string } | undefined;
  /** The source's block, which shows what the labels name. */
  readonly game?: string | undefined;
  /** Only for a block whose labels can be filled in. */
  readonly labels?: readonly Omit<LabelField, 'value'>[] | undefined;
  /** The translation: one text, or one for each label. What is missing is empty. */
  readonly values: readonly string[];
  /** The glossary's terms that the source uses. */
  readonly terms: readonly { readonly original: string; readonly preferred: string }[];
  /** The last line in each file. */
  readonly sourceEndLine?: number | undefined;
  readonly endLine?: number | undefined;
}

export interface PairRow {
  readonly row: Row;
  readonly pair: TrackedPair;
  /** The Markdown for a row's values. */
  readonly write: (values: readonly string[]) => string;
}

export interface LooseRow {
  readonly row: Row;
  readonly loose: LooseText;
}

/** In the order of the translation. */
export function rowsOf(translation: Translation, copier: Copier): (PairRow | LooseRow)[] {
  const waiting = looseRows(translation);
  const rows = pairRows(translation, copier).flatMap((row) => {
    const start = row.pair.translation[0]?.start ?? 0;
    const above = waiting.filter(({ loose }) => loose.start < start);
    return [...waiting.splice(0, above.length), row];
  });
  return [...rows, ...waiting];
}

function looseRows({ source, document }: Translation): LooseRow[] {
  const settings = looseTextsOf(source).filter(({ kind }) => kind === 'setting');
  return looseTextsOf(document).map((loose) => {
    const { kind, key, text } = loose;
    const row: Row = {
      kind,
      state: 'current',
      original: settings.find((each) => each.key === key)?.text ?? text,
      values: [text],
      terms: [],
    };
    return { row, loose };
  });
}

function pairRows(translation: Translation, copier: Copier): PairRow[] {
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
      game: form && blockOf(source, pair.source)!.node.value.replace(/\r\n?/g, '\n'),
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
