import type { Labels } from '../../example.ts';
import { nearest } from '@payoffwiki/messages';
import { toAscii } from '../../numbers/plain.ts';
import { excerpt } from '@payoffwiki/messages';
import { ClaimFault, type Notation } from '../claim.ts';
import type { Reader } from './reader.ts';
import { insideQuotes, type Span } from './span.ts';

const NAMES_LISTED = 12;

export function readPlayer(span: Span, reader: Reader): number {
  const player = readName(span, labelsFor(reader), 'player');
  reader.tokens.push({ type: 'name', span, player });
  return player;
}

export function readMove(span: Span, reader: Reader, player: number): number {
  const noun = `move of ${excerpt(reader.example.game.players[player]!)}`;
  const move = readName(span, labelsFor(reader, player), noun);
  reader.tokens.push({ type: 'name', span, player, move });
  return move;
}

export function namesMove(span: Span, notation: Notation, player: number): boolean {
  return lookUp(spellingsOf(span), labelsFor(notation, player)).length > 0;
}

/** The players' names, or one player's moves: the page's own, then those of its source. */
export function labelsFor({ example }: Notation, player?: number): (readonly string[])[] {
  const pick = (labels: Labels) => (player === undefined ? labels.players : labels.moves[player]!);
  return example.sourceLabels
    ? [pick(example.game), pick(example.sourceLabels)]
    : [pick(example.game)];
}

/** Every index that the name could mean. A label as it was typed wins over a look-alike. */
export function lookUp(spellings: readonly string[], lists: (readonly string[])[]): number[] {
  for (const index of [EXACT, ALIKE]) {
    for (const spelling of spellings) {
      const found = new Set(lists.flatMap((labels) => index(labels, spelling)));
      if (found.size > 0) return [...found];
    }
  }
  return [];
}

function readName(span: Span, lists: (readonly string[])[], noun: string): number {
  const spellings = spellingsOf(span);
  const found = lookUp(spellings, lists);
  if (found.length === 1) return found[0]!;
  const name = spellings[0]!;
  if (found.length > 1) {
    const [first, second] = found.sort((a, b) => a - b).map((index) => index + 1);
    const message = `"${excerpt(name)}" could name more than one ${noun}: number ${first} or number ${second}. Give them labels that differ${lists.length > 1 ? ", from the source's too" : ''}.`;
    throw new ClaimFault(message, span.start);
  }
  const close = name && nearest(name, lists.flat());
  const fix = close ? `Did you mean "${excerpt(close)}"?` : `Write one of: ${listOf(lists[0]!)}.`;
  const fault = name ? `"${excerpt(name)}" is not a ${noun}.` : `A ${noun} is missing here.`;
  throw new ClaimFault(`${fault} ${fix}`, span.start);
}

function spellingsOf(span: Span): string[] {
  const quoted = insideQuotes(span);
  return quoted === undefined ? [span.text] : [quoted, span.text];
}

function listOf(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map(excerpt).join(', ');
  return names.length > NAMES_LISTED ? `${shown}, …` : shown;
}

/** A table of labels by key, built once for each list, since a game may have a million moves. */
function indexBy(key: (name: string) => string) {
  const tables = new WeakMap<readonly string[], Map<string, number[]>>();
  return (labels: readonly string[], name: string): number[] => {
    let table = tables.get(labels);
    if (!table) {
      tables.set(labels, (table = new Map()));
      for (const [index, label] of labels.map(key).entries()) {
        if (table.has(label)) table.get(label)!.push(index);
        else table.set(label, [index]);
      }
    }
    return table.get(key(name)) ?? [];
  };
}

const EXACT = indexBy((name) => name);

/** Keyboards differ in these, and a claim inside a formula cannot hold a label's dollar signs. */
const ALIKE = indexBy((name) =>
  toAscii(name.normalize('NFC'))
    .replace(/[‘’′]/g, "'")
    .replace(/\$|\\(?=[|%&#_])/g, '')
    .replace(/ +/g, ' ')
    .trim(),
);
