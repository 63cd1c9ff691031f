import { excerpt, nearest, sentences, type Message } from '@payoffwiki/messages';
import type { Notation } from '../claim.ts';
import { writeName } from '../write-name.ts';
import { faultAt, misspelt } from './fault.ts';
import { labelsFor, lookUp, lookUpInAnyCase } from './labels.ts';
import type { Reader } from './reader.ts';
import { insideQuotes, type Span } from './span.ts';

const NAMES_LISTED = 12;

export function readPlayer(span: Span, reader: Reader): number {
  const player = readName(span, reader, undefined);
  reader.tokens.push({ type: 'name', span, player });
  return player;
}

export function readMove(span: Span, reader: Reader, player: number): number {
  const move = readName(span, reader, player);
  reader.tokens.push({ type: 'name', span, player, move });
  return move;
}

export function namesMove(span: Span, notation: Notation, player: number): boolean {
  return lookUpInAnyCase(spellingsOf(span), labelsFor(notation, player), notation).length > 0;
}

/** `none`, in any letter case. `rivals` says whose labels could stand in its place. */
export function isNone(span: Span, notation: Notation, rivals?: number | 'players'): boolean {
  if (span.outline === 'none') return true;
  if (span.outline.toLowerCase() !== 'none') return false;
  if (rivals === undefined) return true;
  const lists = labelsFor(notation, rivals === 'players' ? undefined : rivals);
  if (lookUp([span.text], lists).length > 0) return false;
  if (lookUpInAnyCase([span.text], lists, notation).length === 0) return true;
  throw faultAt(span, { key: 'claim.noneOrName', values: { text: span.text } });
}

/** A move of `owner`, or with no owner a player. */
function readName(span: Span, notation: Notation, owner: number | undefined): number {
  const lists = labelsFor(notation, owner);
  const spellings = spellingsOf(span);
  const found = lookUpInAnyCase(spellings, lists, notation).sort((a, b) => a - b);
  if (found.length === 1) return found[0]!;
  const player = owner === undefined ? undefined : excerpt(notation.example.game.players[owner]!);
  const name = excerpt(spellings[0]!);
  if (lookUp(spellings, lists).length > 1) {
    const fix = lists.length > 1 ? 'claim.relabelBoth' : 'claim.relabel';
    throw faultAt(span, sentences(twoNames(name, player, found), { key: fix }));
  }
  const fault = unknownName(name, player);
  const close = name && found.length === 0 && nearest(spellings[0]!, lists.flat());
  if (close) throw misspelt(span, fault, excerpt(close), writeName(close));
  const labels = found.length > 0 ? found.map((index) => lists[0]![index]!) : lists[0]!;
  const items = labels.slice(0, NAMES_LISTED).map(excerpt);
  if (labels.length > NAMES_LISTED) items.push('…');
  const names = { join: 'commas', items } as const;
  throw faultAt(span, sentences(fault, { key: 'claim.writeOneOf', values: { names } }));
}

function twoNames(name: string, player: string | undefined, found: readonly number[]): Message {
  const values = { name, first: found[0]! + 1, second: found[1]! + 1 };
  return player === undefined
    ? { key: 'claim.twoPlayers', values }
    : { key: 'claim.twoMoves', values: { ...values, player } };
}

function unknownName(name: string, player: string | undefined): Message {
  if (player === undefined)
    return name ? { key: 'claim.notPlayer', values: { name } } : { key: 'claim.noPlayer' };
  return name
    ? { key: 'claim.notMove', values: { name, player } }
    : { key: 'claim.noMove', values: { player } };
}

function spellingsOf(span: Span): string[] {
  const quoted = insideQuotes(span);
  return quoted === undefined ? [span.text] : [quoted, span.text];
}
