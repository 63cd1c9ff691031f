import { SegmentWording, SyncRecord } from '@payoffwiki/translation/internal';
import type { Translation } from '../translation.ts';
import type { Unit } from './formats/catalog.ts';
import { portable, unitsOf, type PairUnit } from './units.ts';

/** A unit as it came back, and what its translator started from. */
export interface UnitChange {
  readonly unit: Unit;
  readonly was: PairUnit;
  /** The version of the article that `was` belongs to. */
  readonly basis: Translation;
}

/**
 * The units that a translator changed, and those whose source is in neither version. `msgmerge`
 * keeps the old skeleton beside newer units, so a unit that it lacks is looked for in `live`.
 * An emptied target is no change: nothing that was translated is dropped.
 */
export function changesIn(
  units: readonly Unit[],
  exported: Translation,
  live: Translation,
): { changes: UnitChange[]; unknown: Unit[] } {
  const [old, fresh] = [unitsOf(exported), unitsOf(live)];
  const [findOld, findFresh] = [finder(old), finder(fresh)];
  const usesOf = new Map<string, Set<string>>();
  for (const { source, target } of [...old, ...fresh, ...units]) {
    usesOf.set(
      squeezed(target),
      (usesOf.get(squeezed(target)) ?? new Set<string>()).add(squeezed(source)),
    );
  }
  // `msgmerge` offers another paragraph's translation, marked fuzzy, for a source that it has not seen.
  const isGuess = ({ fuzzy, target }: Unit): boolean =>
    fuzzy && usesOf.get(squeezed(target))!.size > 1;
  // An older export may have cut the article into other units, as it did with `:::tip Title`.
  const isUntouched = ({ source, target }: Unit): boolean =>
    squeezed(exported.source.text).includes(squeezed(source)) &&
    squeezed(exported.document.text).includes(squeezed(target));
  const [changes, unknown]: [UnitChange[], Unit[]] = [[], []];
  for (const raw of units.flatMap((unit) => (findOld(unit) ? unit : recut(unit, old)))) {
    const unit = { ...raw, target: portable(raw.target) };
    const known = findOld(unit);
    if (unit.target === '' || (!known && isGuess(unit))) continue;
    const was = known ?? findFresh(unit);
    if (!was && !isUntouched(unit)) unknown.push(unit);
    if (!was) continue;
    if (unit.target !== was.target || unit.fuzzy !== was.fuzzy) {
      changes.push({ unit, was, basis: known ? exported : live });
    }
  }
  return { changes, unknown };
}

/** An older export made one unit of an aside's fences, title and text. Each part is a unit now. */
function recut(unit: Unit, known: readonly PairUnit[]): Unit[] {
  if (!unit.source.includes(':::')) return [unit];
  const labels = known.filter(({ pair }) => pair.source[0]!.kind === 'label');
  const [sources, targets] = (['source', 'target'] as const).map((side) =>
    SegmentWording.asideParts(unit[side], labels.map((label) => label[side]).filter(Boolean)),
  );
  if (!sources || sources.length !== targets?.length) return [unit];
  return sources.map((source, at) => ({ ...unit, source, target: targets[at]! }));
}

function finder(units: readonly PairUnit[]): (unit: Unit) => PairUnit | undefined {
  const essenceOf = ({ source }: Pick<Unit, 'source'>): string =>
    new SegmentWording(source).essence;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const bySource = new Map(units.map((unit) => [essenceOf(unit), unit]));
  return (unit) =>
    [byId.get(unit.id), bySource.get(essenceOf(unit))].find(
      (known) => known && squeezed(known.source) === squeezed(unit.source),
    );
}

/** What the record keeps of an imported unit: a digest of its target, then one of the rest. */
export function stampOf({ source, target, fuzzy }: Unit): string {
  return stampOfText(target) + SyncRecord.idOf([squeezed(source), String(fuzzy)]);
}

export function stampOfText(target: string): string {
  return SyncRecord.idOf([squeezed(target)]);
}

/** Writing a text into an article may wrap it, or escape a character. */
function squeezed(text: string): string {
  return portable(text).replace(/\s|\\(?=[^a-z\s])/gi, '');
}
