import type { Segment } from '@payoffwiki/translation';
import { anyGameWord } from '@payoffwiki/translation/internal';
import { claimsOf, type Document } from '@payoffwiki/workspace';
import { blockAbove, isDistinctive, mentionIn, MOST_MOVES, type Block } from './lookup.ts';

/** The block above a segment, and how sure it is that the segment speaks of that game. */
export interface Subject {
  readonly segment: Segment;
  readonly block: Block;
  readonly certainty: 'sure' | 'likely' | 'unlikely';
}

/** How far the text has come since a block. */
interface Trail {
  readonly block: Block;
  /** Paragraphs since the block, or since the last one that was tied to it. A list counts as one. */
  readonly untied: Set<Segment['node']>;
  /** A heading or another table has come since the block. */
  hasMovedOn: boolean;
  /** Text was tied to the block after the last such heading or table. */
  hasReturned: boolean;
}

const MOST_UNTIED_PARAGRAPHS = 4;
const MATRIX = /\\begin\{(?:\w?matrix|array)\}|<table/;
/** Every game in a chapter has players with these names. */
const GENERIC_NAME = new RegExp(`^${anyGameWord('genericPlayer')}`, 'iu');
const GAME_WORDS = new RegExp(anyGameWord('gameTalk'), 'iu');

/** The subject of each piece of prose below a block. */
export function subjectsOf(document: Document): Subject[] {
  const subjects: Subject[] = [];
  let trail: Trail | undefined;
  for (const segment of document.segments) {
    const block = blockAbove(document, segment);
    if (!block) continue;
    if (trail?.block !== block)
      trail = { block, untied: new Set(), hasMovedOn: false, hasReturned: false };
    if (segment.kind === 'code') continue;
    if (mayChangeSubject(segment)) [trail.hasMovedOn, trail.hasReturned] = [true, false];
    const claims = claimsOf(document, segment);
    const isClaimed = claims.some((claim) => claim.block === block);
    if (isClaimed || namesGame(segment, block)) {
      trail.untied.clear();
      trail.hasReturned = true;
    } else if (segment.kind !== 'formula' && segment.kind !== 'heading') {
      trail.untied.add(segment.parents[1] ?? segment.node);
    }
    if (segment.kind === 'heading') continue;
    // Claims say for sure which game their paragraph is about.
    const byClaims = isClaimed ? 'sure' : 'unlikely';
    const certainty = claims.length > 0 ? byClaims : certaintyOf(segment, trail);
    subjects.push({ segment, block, certainty });
  }
  return subjects;
}

function certaintyOf(segment: Segment, trail: Trail): Subject['certainty'] {
  if (trail.untied.size > MOST_UNTIED_PARAGRAPHS) return 'unlikely';
  if (!trail.hasMovedOn) return 'sure';
  return trail.hasReturned || GAME_WORDS.test(segment.prose) ? 'likely' : 'unlikely';
}

function mayChangeSubject({ kind, raw }: Segment): boolean {
  return kind === 'heading' || kind === 'row' || MATRIX.test(raw);
}

function namesGame(segment: Segment, { solved }: Block): boolean {
  if (!solved) return false;
  const { title, namedPlayers, game } = solved.example;
  const isNamed = (label: string, kind: 'player' | 'move'): boolean =>
    isDistinctive(label, kind) &&
    !GENERIC_NAME.test(label) &&
    mentionIn([segment], label, kind === 'move') !== undefined;
  return (
    (!!title && mentionIn([segment], title, false) !== undefined) ||
    (namedPlayers && game.players.some((player) => isNamed(player, 'player'))) ||
    game.moves.some((all) => all.length <= MOST_MOVES && all.some((one) => isNamed(one, 'move')))
  );
}
