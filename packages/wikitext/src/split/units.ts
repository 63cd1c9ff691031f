import type { Account } from '../account.ts';
import { headingOf, type Line } from '../syntax/lines.ts';
import { isPayoffMatrix } from '../syntax/template.ts';
import type { Item } from './items.ts';
import { isCopyOf, proseOf, wordsOf } from './likeness.ts';
import { attach } from './pairing.ts';
import { placeStrays } from './strays.ts';
import type { Unit } from './unit.ts';

/** How many lines back a copy may lie: pages drift, and a long line does not recur by chance. */
const REACH = { short: 2, long: 40 };
const LONG_LINE = 6;

/** Collapses the repeats, and gives each translation to the line that it translates. */
export function unitsOf(items: readonly Item[], account: Account): Unit[] {
  const units: Unit[] = [];
  let [waiting, run]: [Unit[], Line[]] = [[], []];
  const settle = () => {
    if (run.length === 0) return;
    for (const orphan of attach(run, waiting)) units.push(orphan);
    [waiting, run] = [[], []];
  };
  for (const item of items) {
    if (item.kind === 'line' && item.side === 'translation') {
      run.push(item.line);
      continue;
    }
    // A note between a line and its translation does not part them.
    if (
      item.kind === 'line' &&
      item.line.nodes.every(({ type, raw }) => type === 'comment' || raw.trim() === '')
    ) {
      if (!units.slice(-2).some(({ source }) => source[0]?.raw === item.line.raw))
        units.push({ kind: 'comment', source: [item.line], translations: [] });
      continue;
    }
    settle();
    if (item.kind === 'table') {
      addTable(item, units);
      waiting = [];
      continue;
    }
    const line = item.kind === 'pair' ? item.source : item.line;
    const original = originalOf(line, units);
    const unit = original ?? { kind: kindOf(item, line), source: [line], translations: [] };
    if (original) collapse(original, line, account);
    else units.push(unit);
    if (item.kind === 'pair') unit.translations.push(item.translation);
    if (original || item.kind === 'pair') waiting = original ? [unit] : [];
    else waiting.push(unit);
  }
  settle();
  return placeStrays(units, account);
}

function kindOf(item: Item, line: Line): Unit['kind'] {
  if (line.nodes.some(isPayoffMatrix)) return 'matrix';
  if (headingOf(line)) return 'heading';
  return item.kind === 'line' && item.side === 'both' ? 'wordless' : 'prose';
}

function addTable({ side, source, translation }: Item & { kind: 'table' }, units: Unit[]): void {
  const twin = units.slice(-4).findLast(({ kind }) => kind === 'table' || kind === 'heading');
  const repeats = twin?.source.map(({ raw }) => raw).join() === source.map(({ raw }) => raw).join();
  if (
    twin?.kind === 'table' &&
    twin.source.length > 0 &&
    (side === 'translation' || (repeats && twin === units.at(-1))) &&
    !twin.twinned
  ) {
    if (!repeats) Object.assign(twin, { translations: translation, twinned: true });
  } else
    units.push({
      kind: 'table',
      source: side === 'source' ? source : [],
      translations: translation,
    });
}

function originalOf(line: Line, units: readonly Unit[]): Unit | undefined {
  const long = wordsOf(proseOf(line.nodes)).length >= LONG_LINE;
  const near = units
    .slice(long ? -REACH.long : -REACH.short)
    .filter(({ kind }) => kind !== 'comment');
  return near.findLast((unit, at) => {
    const [earlier] = unit.source;
    if (!earlier || unit.kind === 'table' || (headingOf(line) && unit.kind !== 'heading'))
      return false;
    // Further back, a short line is a copy only if it has lost markup.
    if (
      !long &&
      at < near.length - 1 &&
      (line.raw === earlier.raw || wordsOf(line.raw).length === 0)
    )
      return false;
    return isCopyOf(line, earlier) || isCopyOf(earlier, line);
  });
}

function collapse(unit: Unit, line: Line, account: Account): void {
  const [earlier] = unit.source as [Line];
  const [kept, dropped] = line.raw.length > earlier.raw.length ? [line, earlier] : [earlier, line];
  unit.source = [kept];
  account.note('set-aside', dropped, { key: 'split.repeatedLine' });
}
