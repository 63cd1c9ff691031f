import type { Subject } from '../claim.ts';
import { readMove, readPlayer } from './names.ts';
import { readPlays } from './plays.ts';
import type { Reader } from './reader.ts';
import { slice, type Span } from './span.ts';
import { readBehaviour, readSet } from './tree-plays.ts';
import { readTwoProfiles } from './two-profiles.ts';

/** What a claim takes in its brackets, as its usage shows it. */
export type Takes =
  | ''
  | 'PROFILE then PROFILE'
  | 'PLAYER'
  | 'PLAYER, MOVE'
  | 'PLAYER, MIX'
  | 'PLAYER, PROFILE'
  | 'SET, PROFILE';

const NOBODY: Subject = { player: 0, move: 0, plays: [] };

/** The player, and all that follows. `forms` are what the claims of this name take. */
export function operandsOf(span: Span | undefined, forms: readonly Takes[]): Span[] {
  if (!span || span.text === '') return [];
  if (forms.includes('PROFILE then PROFILE')) return [span];
  const comma = span.outline.search(/[,;]/);
  return comma < 0 ? [span] : [slice(span, 0, comma), slice(span, comma + 1)];
}

export function operandCount(takes: Takes): number {
  return takes === '' ? 0 : takes.split(',').length;
}

export function readSubject([name, rest]: readonly Span[], takes: Takes, reader: Reader): Subject {
  if (!name) return NOBODY;
  if (takes === 'PROFILE then PROFILE') return { ...NOBODY, plays: readTwoProfiles(name, reader) };
  const behaviour = () => readBehaviour(rest!, { ...reader, isInQuestion: true });
  if (takes === 'SET, PROFILE')
    return { ...NOBODY, set: readSet(name, reader), plays: behaviour() };
  const player = readPlayer(name, reader);
  if (!rest) return { ...NOBODY, player };
  if (reader.example.tree) return { ...NOBODY, player, plays: behaviour() };
  if (takes === 'PLAYER, MOVE') return { ...NOBODY, player, move: readMove(rest, reader, player) };
  const everyone = [...reader.example.game.players.keys()];
  const players = takes === 'PLAYER, MIX' ? everyone.filter((other) => other !== player) : everyone;
  const plays = readPlays(rest, { ...reader, isInQuestion: true }, players);
  if (takes === 'PLAYER, MIX') plays.splice(player, 0, { move: 0 });
  return { ...NOBODY, player, plays };
}
