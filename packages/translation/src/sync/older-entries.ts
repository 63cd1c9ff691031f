// Older records and catalogs hold `:::tip Title` and the lines below it as one paragraph, with the
// fences among its words. They are cut up here as the article now is.
import type { Segment } from '../segment/types.ts';
import type { Entry } from './record.ts';
import type { Sides } from './regroup.ts';
import { digest, essenceOf, fingerprintOf, fingerprintOfWording, wordingOf } from './wording.ts';

const FENCE = /(?<=^|\s)(:{3,}[\p{L}\p{N}_-]*)(?=\s|$)/u;

interface Piece {
  readonly kind: 'fence' | 'label' | 'text';
  readonly text: string;
}

/** An older entry becomes one for each of its parts, so that they stay as current as they were. */
export function withAsidesSplit(entries: readonly Entry[], sides: Sides): readonly Entry[] {
  const { source, translation } = sides;
  if (!entries.some((entry) => FENCE.test(entry.source[0] ?? ''))) return entries;
  const titles = source.filter(({ kind }) => kind === 'label').map(sides.wordingOf);
  const kinds = new Map(source.map((one) => [essenceOf(sides.wordingOf(one)), one.kind]));
  const fingerprints = new Set(translation.map(fingerprintOf));
  return entries.flatMap((entry) => {
    const [wording = '', ...others] = entry.source;
    // Where a file still has the whole text as one paragraph, the colons are only words.
    const isWhole = kinds.has(essenceOf(wording)) || fingerprints.has(entry.translation[0] ?? '');
    const isOlder = others.length === 0 && FENCE.test(wording) && !isWhole;
    const pieces = isOlder && titles.length > 0 && piecesOf(wording, titles);
    if (!pieces) return entry;
    const untouched = translationOf(entry, pieces, translation);
    return pieces.filter(isWords).map(({ kind, text }, at) => ({
      ...entry,
      id: at === 0 ? entry.id : digest(`${entry.id} ${at}`, 8),
      source: [text],
      translation: untouched ? [fingerprintOf(untouched[at]!)] : entry.translation,
      kind: kinds.get(essenceOf(text)) ?? (kind === 'label' ? kind : entry.kind),
    }));
  });
}

/** The titles and paragraphs in an older text, or nothing if one of its titles is not in `titles`. */
export function asideParts(text: string, titles: readonly string[]): string[] | undefined {
  return piecesOf(text, titles)
    ?.filter(isWords)
    .map((piece) => piece.text);
}

/** Nothing marks the end of a title, so it has to be known. */
function piecesOf(wording: string, titles: readonly string[]): Piece[] | undefined {
  const longestFirst = titles.toSorted((a, b) => b.length - a.length);
  const pieces: Piece[] = [];
  for (const [at, chunk] of wording.split(FENCE).entries()) {
    const text = chunk.trim();
    if (at % 2 === 1) {
      pieces.push({ kind: 'fence', text });
      continue;
    }
    const opensAside = text !== '' && /[^:]$/.test(pieces.at(-1)?.text ?? '');
    const title = opensAside ? longestFirst.find((known) => text.startsWith(known)) : '';
    if (title === undefined) return undefined;
    pieces.push(
      { kind: 'label', text: title },
      { kind: 'text', text: text.slice(title.length).trim() },
    );
  }
  return pieces.filter(({ text }) => text !== '');
}

/** The segments that the entry's fingerprint was made from, unless they have been edited since. */
function translationOf(
  entry: Entry,
  pieces: readonly Piece[],
  translation: readonly Segment[],
): Segment[] | undefined {
  const count = pieces.filter(isWords).length;
  return translation
    .map((_, at) => translation.slice(at, at + count))
    .find((run) => {
      const wordings = run.map(wordingOf);
      const asOne = pieces.map((piece) => (isWords(piece) ? wordings.shift() : piece.text));
      return fingerprintOfWording(asOne.join(' ')) === entry.translation.join();
    });
}

function isWords({ kind }: Piece): boolean {
  return kind !== 'fence';
}
