import type { Entry } from './record.ts';
import type { Sides } from './regroup.ts';
import { digest, essenceOf } from './wording.ts';

const OPENING = /^:{3,}[\p{L}\p{N}_-]+ /u;
const CLOSING = / ?:{3,}$/;

/**
 * Older records hold `:::tip Title` and the lines below it as one paragraph, with the fences among
 * its words. Such an entry becomes one for each part of the aside, so that they stay current.
 */
export function withAsidesSplit(entries: readonly Entry[], sides: Sides): readonly Entry[] {
  return entries.flatMap((entry) => {
    const [wording = ''] = entry.source;
    if (entry.source.length > 1 || !(OPENING.test(wording) || CLOSING.test(wording))) return entry;
    const parts = partsOf(wording, sides);
    if (!parts) return entry;
    return parts.map((segment, at) => ({
      ...entry,
      id: at === 0 ? entry.id : digest(`${entry.id} ${at}`, 8),
      source: [sides.wordingOf(segment)],
      kind: segment.kind,
    }));
  });
}

/** The segments of an aside that say just what the old paragraph said. */
function partsOf(wording: string, { source, wordingOf }: Sides): Sides['source'] | undefined {
  const said = essenceOf(wording.replace(OPENING, '').replace(CLOSING, ''));
  const inAsides = source.filter(({ parents }) => parents.some((parent) => 'name' in parent));
  return inAsides
    .flatMap((_, at) => [inAsides.slice(at, at + 1), inAsides.slice(at, at + 2)])
    .find((parts) => essenceOf(parts.map(wordingOf).join(' ')) === said);
}
