import type { Play } from '../answer.ts';
import { ClaimFault, type Subject } from '../claim.ts';
import { compare, equal, sum } from '../exact.ts';
import { exactOf } from '../numerals.ts';
import { Rational } from '@payoffwiki/solver';
import { excerpt } from '@payoffwiki/messages';
import { readMove, readPlayer } from './names.ts';
import { readPlays } from './plays.ts';
import type { Reader } from './reader.ts';
import { slice, type Span } from './span.ts';

/** What a claim takes in its brackets, as its usage shows it. */
export type Takes = '' | 'PLAYER' | 'PLAYER, MOVE' | 'PLAYER, MIX' | 'PLAYER, PROFILE';

const NOBODY: Subject = { player: 0, move: 0, plays: [] };

/** The player, and all that follows. */
export function operandsOf(span: Span | undefined): Span[] {
  if (!span || span.text === '') return [];
  const comma = span.outline.search(/[,;]/);
  return comma < 0 ? [span] : [slice(span, 0, comma), slice(span, comma + 1)];
}

export function operandCount(takes: Takes): number {
  return takes === '' ? 0 : takes.split(',').length;
}

export function readSubject([name, rest]: readonly Span[], takes: Takes, reader: Reader): Subject {
  if (!name) return NOBODY;
  const player = readPlayer(name, reader);
  if (!rest) return { ...NOBODY, player };
  if (takes === 'PLAYER, MOVE') return { ...NOBODY, player, move: readMove(rest, reader, player) };
  const everyone = [...reader.example.game.players.keys()];
  const players = takes === 'PLAYER, MIX' ? everyone.filter((other) => other !== player) : everyone;
  const plays = readPlays(rest, reader, players);
  for (const play of plays) requireMix(play, rest);
  if (takes === 'PLAYER, MIX') plays.splice(player, 0, { move: 0 });
  return { ...NOBODY, player, plays };
}

/** A mix in the brackets is part of the question, so it is exact even under `≈`. */
function requireMix(play: Play, span: Span): void {
  if (!('mix' in play)) return;
  const mix = play.mix.map(exactOf);
  if (mix.some((probability) => compare(probability, Rational.ZERO) < 0)) {
    throw new ClaimFault(`"${excerpt(span.text)}" holds a negative probability.`, span.start);
  }
  const total = sum(mix);
  if (equal(total, Rational.ONE)) return;
  const message = `A mix in "${excerpt(span.text)}" adds up to ${excerpt(total.toString())}, not 1. Write it exactly, with fractions if need be.`;
  throw new ClaimFault(message, span.start);
}
