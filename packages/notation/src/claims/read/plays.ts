import type { Outcome } from '@payoffwiki/solver';
import { excerpt } from '@payoffwiki/messages';
import type { Numeral, Play } from '../statement.ts';
import { isInDeclaredLetters } from './expressions.ts';
import { faultAt } from './fault.ts';
import { namesMove, readMove } from './names.ts';
import { readProbabilities } from './numbers.ts';
import type { Reader } from './reader.ts';
import { insideBrackets, split, unwrap, type Span } from './span.ts';

const COMMA = /[,;]/g;
const BAR = /\\?\||\\mid(?![a-z])/g;
const VERSUS = /(?<![\p{sc=Latin}_])vs(?![\p{sc=Latin}_])\.?/giu;
const BETWEEN_BRACKETS = /(?<=[)\]])\s*(?:[,;]\s*)?(?=[([])/g;

function listed(span: Span): Span[] {
  return split(span, COMMA).items;
}

export function readMix(span: Span, reader: Reader, player: number): Numeral[] {
  const { players, moves } = reader.example.game;
  const wanted = { count: moves[player]!.length, player: players[player]! };
  return readProbabilities(span, reader, wanted);
}

/** A mix of one item is a move's name. */
export function readPlay(span: Span, reader: Reader, player: number): Play {
  const single = listed(span).length === 1;
  if (single && namesMove(span, reader, player)) return { move: readMove(span, reader, player) };
  const inner = unwrap(span);
  const hasChoice = reader.example.game.moves[player]!.length > 1;
  const isName = hasChoice ? listed(inner).length === 1 : !/^\d/.test(inner.outline);
  if (isName || (/^\p{L}/u.test(inner.text) && namesMove(inner, reader, player))) {
    return { move: readMove(inner, reader, player) };
  }
  return { mix: readMix(span, reader, player) };
}

/** One play for each of `players`. */
export function readPlays(span: Span, reader: Reader, players: readonly number[]): Play[] {
  return partsFor(span, reader, players).map((part, at) => readPlay(part, reader, players[at]!));
}

/** The part of a profile that belongs to each of `players`. */
export function partsFor(span: Span, reader: Reader, players: readonly number[]): Span[] {
  const parts = players.length === 1 ? [span] : partsOf(span, players.length);
  if (parts.length !== players.length) {
    const names = players.map((player) => excerpt(reader.example.game.players[player]!));
    const form = names.join(' | ');
    const values = { wanted: players.length, form, text: excerpt(span.text), found: parts.length };
    throw faultAt(span, { key: 'claim.profileCount', values });
  }
  return parts;
}

/** `a | b`, `a vs b`, `(a, b)` or `(1/2, 1/2), (1, 0)`. */
function partsOf(span: Span, count: number): Span[] {
  const inner = insideBrackets(span);
  for (const separator of [BAR, VERSUS, BETWEEN_BRACKETS]) {
    const { items } = split(inner ?? span, separator);
    if (items.length > 1) return items;
  }
  return inner && listed(inner).length === count ? listed(inner) : [span];
}

/** `(3, 2)`, several of those, or `3 | 2`. */
export function readOutcomes(span: Span, reader: Reader): Outcome[] {
  const { players } = reader.example.game;
  const outer = span.outline.startsWith('{') ? unwrap(span) : span;
  const isProfile = [BAR, VERSUS].some((separator) => outer.outline.search(separator) >= 0);
  const cells = isProfile ? [outer] : split(outer, BETWEEN_BRACKETS).items;
  const outcomes = cells.map((cell) => {
    const parts = partsOf(cell, players.length);
    const names = parts.length > 1 ? parts : listed(unwrap(cell));
    if (names.length === players.length) {
      return names.map((name, player) => readMove(name, reader, player));
    }
    const values = { text: excerpt(cell.text), form: `(${players.map(excerpt).join(', ')})` };
    throw faultAt(cell, { key: 'claim.notCell', values });
  });
  refuseRepeats(outcomes.map(String), cells);
  return outcomes;
}

export function readMoves(span: Span, reader: Reader, player: number): number[] {
  const names = movesListed(span, reader, player);
  const moves = names.map((name) => readMove(name, reader, player));
  refuseRepeats(moves, names);
  return moves;
}

/** Tells a mix from a list of moves, where either may stand. */
export function isMix(span: Span, reader: Reader, player: number): boolean {
  const items = movesListed(span, reader, player);
  const numeric = items.every(({ outline }) => /^[-\d.\\½¼¾⅐-⅞]/.test(outline));
  const all = items.length >= reader.example.game.moves[player]!.length;
  const inLetters =
    all &&
    items.every((item) => isInDeclaredLetters(item, reader)) &&
    !items.every((item) => namesMove(item, reader, player));
  // A list of all the moves would hold the dominated one too.
  return (
    (numeric || inLetters) &&
    items.length > 1 &&
    (all || !items.some((item) => namesMove(item, reader, player)))
  );
}

/** Every item names a move, and no item comes twice. */
export function listsMoves(span: Span, reader: Reader, player: number): boolean {
  const items = movesListed(span, reader, player);
  const distinct = new Set(items.map(({ text }) => text)).size === items.length;
  return distinct && items.every((item) => namesMove(item, reader, player));
}

/** A label with a comma is taken whole, unless its parts are moves too. */
function movesListed(span: Span, reader: Reader, player: number): Span[] {
  const parts = listed(unwrap(span));
  const allMoves = parts.every((part) => namesMove(part, reader, player));
  return namesMove(span, reader, player) && (parts.length === 1 || !allMoves) ? [span] : parts;
}

function refuseRepeats(keys: readonly unknown[], spans: readonly Span[]): void {
  const seen = new Set<unknown>();
  for (const [index, key] of keys.entries()) {
    const span = spans[index]!;
    if (seen.has(key))
      throw faultAt(span, { key: 'claim.repeated', values: { text: excerpt(span.text) } });
    seen.add(key);
  }
}
