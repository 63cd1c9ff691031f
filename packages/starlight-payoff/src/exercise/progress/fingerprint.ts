// These name things in saved records, so changing what they give would lose readers' answers.

import { rewriteClaim } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';

/** Depends on a game's shape and numbers, and so is the same in every language. */
export function gameFingerprint(example: AnyExample): string {
  const { moves, costs } = example.game;
  if (!('tree' in example)) {
    const shape = moves.map(({ length }) => length);
    return hash(JSON.stringify([shape, costs, example.game.payoffs]));
  }
  const nodes = example.tree.nodes.map((node) => {
    if (node.kind === 'decision') return [node.depth, node.player, node.set];
    return [node.depth, node.kind === 'leaf' ? node.payoffs : node.probabilities];
  });
  return hash(JSON.stringify([nodes, costs]));
}

/** Depends on what a line asks, but not on its labels, its decimal mark or its place in the block. */
export function askFingerprint(example: AnyExample, line: AnyExample['asks'][number]): string {
  const labels = {
    players: example.game.players.map((_, player) => `p${player}`),
    moves: example.game.moves.map((own, player) => own.map((_, move) => `p${player}m${move}`)),
  };
  const from = { example, decimal: line.decimal };
  const text = rewriteClaim(line.text, from, { example: { game: labels }, decimal: 'point' });
  return hash(text.replace(/\s/g, '').replaceAll(';', ','));
}

/** FNV-1a. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (const character of text) state = Math.imul(state ^ character.codePointAt(0)!, 0x01000193);
  return (state >>> 0).toString(36);
}
