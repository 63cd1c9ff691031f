import { damage, readRecord } from './read-record.ts';
import type { Entry, SyncRecord } from './record.ts';

/**
 * Merges the two sides of a record that git left in conflict. Where they differ on an entry it is
 * marked as disputed, and keeps a source that `isCurrent` rejects, so that its changes can be shown.
 */
export function resolveRecord(text: string, isCurrent: (wording: string) => boolean): SyncRecord {
  const [ours, theirs] = sidesOf(text).map((side) => readRecord(side).entries) as [
    Entry[],
    Entry[],
  ];
  const ourIds = new Set(ours.map(({ id }) => id));
  const theirsById = new Map(theirs.map((entry) => [entry.id, entry]));
  const added = new Map<string | undefined, Entry[]>();
  let run: Entry[] = [];
  added.set(undefined, run);
  for (const entry of theirs) {
    if (!ourIds.has(entry.id)) run.push(entry);
    else if (!added.has(entry.id)) added.set(entry.id, (run = []));
  }
  const merged = ours.flatMap((entry) => {
    const other = theirsById.get(entry.id) ?? entry;
    const following = added.get(entry.id) ?? [];
    added.delete(entry.id);
    if (JSON.stringify(other) === JSON.stringify(entry)) return [entry, ...following];
    const older = entry.source.every(isCurrent) ? other : entry;
    return [{ ...older, mark: 'disputed' as const }, ...following];
  });
  return { entries: [...added.get(undefined)!, ...merged] };
}

type Part = 'both' | 'ours' | 'base' | 'theirs';

const STEPS: Readonly<Record<string, { from: Part[]; to: Part }>> = {
  '<': { from: ['both'], to: 'ours' },
  '|': { from: ['ours'], to: 'base' },
  '=': { from: ['ours', 'base'], to: 'theirs' },
  '>': { from: ['theirs'], to: 'both' },
};

/** Lines of the other side become spaces, so that an issue has its offsets in the real file. */
function sidesOf(text: string): [string, string] {
  let [ours, theirs] = ['', ''];
  let part: Part = 'both';
  let range = { start: 0, end: 0 };
  for (const line of text.replace(/^\ufeff/, ' ').split(/(?<=\n)/)) {
    const marker = ours === '' ? line.trimStart() : line;
    const step = /^(?:<{7}|\|{7}|={7}|>{7})/.test(marker) ? STEPS[marker[0]!] : undefined;
    range = { start: ours.length, end: ours.length + line.trimEnd().length };
    if (step && !step.from.includes(part))
      throw damage({ key: 'recordFile.markersOutOfOrder' }, range);
    part = step?.to ?? part;
    const blank = line.replace(/[^\r\n]/g, ' ');
    ours += !step && (part === 'both' || part === 'ours') ? line : blank;
    theirs += !step && (part === 'both' || part === 'theirs') ? line : blank;
  }
  if (part !== 'both') throw damage({ key: 'recordFile.conflictOpen' }, range);
  return [ours, theirs];
}
