import type { Claim, Subject } from './claim.ts';
import { readClass, readCount, readType } from './read/keywords.ts';
import { faultAt } from './read/fault.ts';
import { isNone, readPlayer } from './read/names.ts';
import { readNumeral, readProbabilities } from './read/numbers.ts';
import {
  isMix,
  listsMoves,
  readMix,
  readMoves,
  readOutcomes,
  readPlay,
  readPlays,
} from './read/plays.ts';
import type { Reader } from './read/reader.ts';
import type { Span } from './read/span.ts';
import { readAssessment, readBehaviour, readBelief, readPath } from './read/tree-plays.ts';
import type { Stated } from './statement.ts';

/** What each shape of answer is read as. */
export interface Written {
  payoff: Stated<'number'>;
  probability: Stated<'number'>;
  count: Stated<'number' | 'infinite'>;
  player: Stated<'player' | 'none'>;
  move: Stated<'moves'>;
  moves: Stated<'moves'>;
  mix: Stated<'numbers' | 'moves'>;
  'mix-or-none': Stated<'numbers' | 'moves' | 'none'>;
  factor: Stated<'number' | 'none'>;
  'moves-mix-or-none': Stated<'moves' | 'numbers' | 'none'>;
  'moves-or-mix': Stated<'moves' | 'numbers'>;
  'moves-or-none': Stated<'moves' | 'none'>;
  cells: Stated<'outcomes'>;
  'cells-or-none': Stated<'outcomes' | 'none'>;
  equilibrium: Stated<'profile'>;
  distribution: Stated<'numbers'>;
  behaviour: Stated<'profile'>;
  assessment: Stated<'profile'>;
  belief: Stated<'numbers'>;
  path: Stated<'path' | 'none'>;
  class: Stated<'class' | 'none'>;
  type: Stated<'type' | 'none'>;
}

export type Gives = keyof Written;

type Read<Answer> = (span: Span, reader: Reader, subject: Subject) => Answer;

export interface Shape<Answer> {
  /** The answer, as a message shows it. */
  readonly usage: string;
  readonly numbers?: Claim['numbers'];
  /** The answer is one number, so the claim can be compared. */
  readonly isNumber?: true;
  readonly read: Read<Answer>;
}

const number: Read<Stated<'number'>> = (span, reader) => ({
  kind: 'number',
  number: readNumeral(span, reader),
});

const moves: Read<Stated<'moves'>> = (span, reader, { player }) => ({
  kind: 'moves',
  player,
  moves: readMoves(span, reader, player),
});

const cells: Read<Stated<'outcomes'>> = (span, reader) => ({
  kind: 'outcomes',
  outcomes: readOutcomes(span, reader),
});

export const SHAPES: { readonly [Each in Gives]: Shape<Written[Each]> } = {
  payoff: { usage: 'NUMBER', numbers: 'payoffs', isNumber: true, read: number },
  probability: { usage: 'PROBABILITY', numbers: 'probabilities', isNumber: true, read: number },
  count: { usage: 'COUNT', isNumber: true, read: readCount },
  player: {
    usage: 'PLAYER',
    read: (span, reader) =>
      isNone(span, reader, 'players')
        ? { kind: 'none' }
        : { kind: 'player', player: readPlayer(span, reader) },
  },
  move: { usage: 'MOVE', read: moves },
  moves: { usage: 'MOVE, MOVE', read: moves },
  mix: {
    usage: 'MIX',
    numbers: 'probabilities',
    read(span, reader, { player }) {
      const play = readPlay(span, reader, player);
      return 'mix' in play
        ? { kind: 'numbers', numbers: play.mix }
        : { kind: 'moves', player, moves: [play.move] };
    },
  },
  'mix-or-none': {
    usage: 'MIX',
    numbers: 'probabilities',
    read(span, reader, subject) {
      const { player } = subject;
      if (isNone(span, reader, player)) return { kind: 'none' };
      const isList = listsMoves(span, reader, player) && !isMix(span, reader, player);
      if (!isList) return SHAPES.mix.read(span, reader, subject);
      const listed = moves(span, reader, subject);
      if (listed.moves.length > 1) throw faultAt(span, { key: 'evolution.oneAtATime' });
      return listed;
    },
  },
  factor: {
    usage: 'NUMBER',
    // A discount factor is shown as a decimal, like a payoff, and not as a percentage.
    numbers: 'payoffs',
    isNumber: true,
    read: (span, reader, subject) =>
      isNone(span, reader) ? { kind: 'none' } : number(span, reader, subject),
  },
  'moves-mix-or-none': {
    usage: 'MOVE',
    numbers: 'probabilities',
    read(span, reader, subject) {
      if (isNone(span, reader, subject.player)) return { kind: 'none' };
      if (!isMix(span, reader, subject.player)) return moves(span, reader, subject);
      return { kind: 'numbers', numbers: readMix(span, reader, subject.player) };
    },
  },
  'moves-or-mix': {
    usage: 'MOVE',
    numbers: 'probabilities',
    read(span, reader, subject) {
      const { player } = subject;
      if (listsMoves(span, reader, player) || !isMix(span, reader, player))
        return moves(span, reader, subject);
      return { kind: 'numbers', numbers: readMix(span, reader, player) };
    },
  },
  'moves-or-none': {
    usage: 'MOVE',
    read: (span, reader, subject) =>
      isNone(span, reader, subject.player) ? { kind: 'none' } : moves(span, reader, subject),
  },
  cells: { usage: 'MOVE | MOVE', read: cells },
  'cells-or-none': {
    usage: '(MOVE, MOVE)',
    read: (span, reader, subject) =>
      isNone(span, reader) ? { kind: 'none' } : cells(span, reader, subject),
  },
  equilibrium: {
    usage: 'PROFILE',
    numbers: 'probabilities',
    read(span, reader) {
      if (isNone(span, reader)) throw faultAt(span, { key: 'claim.alwaysAnEquilibrium' });
      const everyone = [...reader.example.game.players.keys()];
      return { kind: 'profile', plays: readPlays(span, reader, everyone) };
    },
  },
  behaviour: {
    usage: 'PROFILE',
    numbers: 'probabilities',
    read(span, reader) {
      if (isNone(span, reader)) throw faultAt(span, { key: 'claim.alwaysAnEquilibrium' });
      return { kind: 'profile', plays: readBehaviour(span, reader) };
    },
  },
  assessment: {
    usage: 'PROFILE given SET: BELIEF',
    numbers: 'probabilities',
    read: readAssessment,
  },
  belief: {
    usage: 'PROBABILITIES',
    numbers: 'probabilities',
    read: (span, reader, { set }) => ({ kind: 'numbers', numbers: readBelief(span, reader, set!) }),
  },
  path: {
    usage: 'MOVE, MOVE',
    read: (span, reader) => (span.outline === 'none' ? { kind: 'none' } : readPath(span, reader)),
  },
  distribution: {
    usage: 'PROBABILITIES',
    numbers: 'probabilities',
    read(span, reader) {
      const count = reader.example.game.moves.reduce((all, { length }) => all * length, 1);
      return { kind: 'numbers', numbers: readProbabilities(span, reader, { count }) };
    },
  },
  class: { usage: 'CLASS', read: readClass },
  type: { usage: 'TYPE', read: readType },
};
