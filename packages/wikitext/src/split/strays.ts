import type { Account } from '../account.ts';
import { headingOf } from '../syntax/lines.ts';
import { isSameTranslation, numbersOf } from './pairing.ts';
import type { Unit } from './unit.ts';

const REACH = 40;

/** Moves each translation that stands away from its source, where its wording or its numbers say where it belongs. */
export function placeStrays(units: readonly Unit[], account: Account): Unit[] {
  for (const [at, unit] of units.entries()) pairHeadings(unit, units[at + 1]);
  const keys = units.map(({ kind, source }) =>
    kind === 'prose' && source[0] ? numbersOf(source[0]) : undefined,
  );
  const fits = (at: number) => units[at]!.translations.some((line) => numbersOf(line) === keys[at]);
  for (const [at, unit] of units.entries()) {
    const stray = unit.translations.at(-1);
    if (unit.kind !== 'prose' || !stray) continue;
    const numbers = numbersOf(stray);
    const isOrphan = unit.source.length === 0;
    // Machine translation loses numbers, so only a number that the source lacks is a sign.
    const own = new Set(keys[at]?.split(','));
    if (!isOrphan && numbers.split(',').every((number) => number === '' || own.has(number)))
      continue;
    const near = Array.from({ length: 2 * REACH }, (_, step) => at - REACH + step).filter(
      (index) => keys[index] !== undefined,
    );
    const rival = isOrphan
      ? near.find((index) =>
          units[index]!.translations.some((other) => isSameTranslation(other, stray, 'far')),
        )
      : undefined;
    const index =
      rival ??
      near.find(
        (each) =>
          numbers !== '' &&
          keys[each] === numbers &&
          !fits(each) &&
          (!isOrphan || units[each]!.translations.length === 0),
      );
    if (index === undefined) continue;
    const home = units[index]!;
    [home.translations, unit.translations] =
      rival === undefined
        ? [unit.translations, home.translations]
        : [[...home.translations, ...unit.translations].sort((a, b) => a.line - b.line), []];
    account.note('repaired', stray, {
      key: 'split.outOfOrder',
      values: { line: home.source[0]!.line },
    });
  }
  return units.filter(({ source, translations }) => source.length + translations.length > 0);
}

/** The translation of a heading may stand above it. */
function pairHeadings(above: Unit, below: Unit | undefined): void {
  if (above.kind !== 'heading' || below?.kind !== 'heading') return;
  if (above.source.length > 0 || below.translations.length > 0) return;
  if (headingOf(above.translations[0]!)?.depth !== headingOf(below.source[0]!)?.depth) return;
  [below.translations, above.translations] = [above.translations, []];
}
