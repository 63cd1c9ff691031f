import { writeName, writeNumber } from '@payoffwiki/notation/internal';
import { Rational, type Outcome } from '@payoffwiki/solver';
import type { Numeral, Play, Statement } from './answer.ts';
import type { Notation } from './context.ts';
import { continues, exactOf } from './numerals.ts';
import { writeBehaviour, writePath } from './trees/write.ts';

const LONGEST_LIST = 240;

/** Short enough for a message. */
export function shorten(text: string): string {
  return text.length > LONGEST_LIST ? `${text.slice(0, LONGEST_LIST)}…` : text;
}

export function writeNumeral(numeral: Numeral, { decimal }: Notation): string {
  const { value, spelling, root } = numeral;
  if (numeral.expression !== undefined)
    return decimal === 'comma' ? numeral.expression.replaceAll('.', ',') : numeral.expression;
  if (root) return exactOf(numeral).toString();
  if (spelling?.form === 'fraction' && spelling.mixed) {
    const whole = value.numerator / value.denominator;
    return `${whole} ${writeNumber(value.minus(Rational.of(whole)).abs(), spelling)}`;
  }
  const text = writeNumber(value, spelling, decimal);
  return continues(numeral) ? text.replace(/%?$/, '…$&') : text;
}

export function writeMove(player: number, move: number, { example }: Notation): string {
  return writeName(example.game.moves[player]![move]!);
}

export function writeOutcome(outcome: Outcome, notation: Notation): string {
  return `(${outcome.map((move, player) => writeMove(player, move, notation)).join(', ')})`;
}

export function writePlay(play: Play, player: number, notation: Notation): string {
  if (!('mix' in play)) return writeMove(player, play.move, notation);
  const separator = notation.decimal === 'comma' ? '; ' : ', ';
  return play.mix.map((numeral) => writeNumeral(numeral, notation)).join(separator);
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
