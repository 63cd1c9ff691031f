import { sentences, type Message } from '@payoffwiki/messages';
import type { Pair } from '@payoffwiki/translation';
import { countWords, SyncRecord, type TrackedPair } from '@payoffwiki/translation/internal';
import { blockOf, type Document } from '@payoffwiki/workspace';
import { Copier } from '../edit/copy.ts';
import { textOf } from '../edit/segment-text.ts';
import { withUniqueIds, wordingsOf } from '../entries.ts';
import { pairsOf, type Translation } from '../translation.ts';
import type { Unit } from './formats/catalog.ts';

export interface PairUnit extends Omit<Unit, 'note'> {
  readonly pair: TrackedPair;
}

/** The pairs that a translator has anything to do with. */
export function unitsOf(translation: Translation): PairUnit[] {
  const { source } = translation;
  const copier = new Copier(source, translation.document);
  const units = pairsOf(translation).flatMap((pair): PairUnit[] => {
    if (pair.state === 'extra') return [];
    const text = portable(pair.source.map((segment) => copier.text(segment)).join('\n\n'));
    const target = pair.state === 'untranslated' ? '' : targetOf(pair, translation);
    if (text === '' || (pair.state === 'current' && target === text && !pair.source.some(hasWords)))
      return [];
    const unit = {
      id: pair.entry?.id ?? SyncRecord.idOf(wordingsOf(pair, source)),
      source: text,
      target,
      fuzzy: pair.state === 'stale' || pair.entry?.mark === 'machine',
      previous: target && pair.previous ? portable(pair.previous) : undefined,
    };
    return [{ ...unit, pair }];
  });
  return withUniqueIds(units);
}

/** Tells the translator what kind of text a unit is. */
export function noteOn(pair: TrackedPair, source: Document): Message {
  const kind = blockOf(source, pair.source) ? 'game' : pair.source[0]!.kind;
  return sentences(
    kind === 'formula'
      ? { key: 'exchange.note.formula', values: { command: '\\text{}' } }
      : { key: `exchange.note.${kind}` },
    pair.entry?.mark === 'machine' && { key: 'exchange.note.machine' },
  );
}

export function targetOf(pair: Pair, { document }: Translation): string {
  return portable(pair.translation.map((segment) => textOf(segment, document)).join('\n\n'));
}

function hasWords(segment: Pair['source'][number]): boolean {
  return segment.kind === 'code' || countWords(segment) > 0 || /\\text|!\[/.test(segment.raw);
}

/** gettext reserves U+0004, and wants both sides of a message to agree on outer line breaks. */
export function portable(text: string): string {
  return text.replaceAll('\u0004', '\ufffd').replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
}
