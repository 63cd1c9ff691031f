import { writeName } from '@payoffwiki/notation/internal';
import type { Outcome } from '@payoffwiki/solver';
import type { Play, Statement } from './answer.ts';
import type { Notation } from './context.ts';
import { writeBehaviour, writePath } from './trees/write.ts';
import { writeMix, writeNumeral } from './write-numeral.ts';

const LONGEST_LIST = 240;

/** Short enough for a message. */
export function shorten(text: string): string {
  return text.length > LONGEST_LIST ? `${text.slice(0, LONGEST_LIST)}…` : text;
}

export function writeMove(player: number, move: number, { example }: Notation): string {
  return writeName(example.game.moves[player]![move]!);
}

export function writeOutcome(outcome: Outcome, notation: Notation): string {
  return `(${outcome.map((move, player) => writeMove(player, move, notation)).join(', ')})`;
}

export function writePlay(play: Play, player: number, notation: Notation): string {
  if (!('mix' in play)) return writeMove(player, play.move, notation);
  return writeMix(play.mix, notation);
}

/** An answer as a claim would state it. */
export function writeStatement(statement: Statement, notation: Notation): string {
  switch (statement.kind) {
    case 'number':
      return writeNumeral(statement.number, notation);
    case 'numbers':
      return writePlay({ mix: statement.numbers }, 0, notation);
    case 'player':
      return writeName(notation.example.game.players[statement.player]!);
    case 'moves':
      return statement.moves.map((move) => writeMove(statement.player, move, notation)).join(', ');
    case 'outcomes':
      return statement.outcomes.map((outcome) => writeOutcome(outcome, notation)).join(', ');
    case 'path':
      return writePath(statement, notation);
    case 'profile':
      if (notation.example.tree) return writeBehaviour(statement, notation);
      return statement.plays.map((play, player) => writePlay(play, player, notation)).join(' | ');
    case 'class':
    case 'type':
      return statement.name;
    default:
      return statement.kind;
  }
}
