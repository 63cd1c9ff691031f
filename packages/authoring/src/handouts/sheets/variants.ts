import { newNumbers } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';

/** Each seed of a sheet owns this many seeds of games, far more than it can use. */
const GAMES_A_SEED = 1_000_000;
/** After this many repeats in a row, the kind is taken to have no more games. */
const MOST_REPEATS = 40;

/**
 * Up to `count` games of the exercise's kind that differ from each other and from those `taken`,
 * which it adds them to. A larger count gives the same games first.
 */
export function distinctGames(
  original: AnyExample,
  count: number,
  seed: number,
  taken: Set<string>,
): AnyExample[] {
  const games: AnyExample[] = [];
  taken.add(payoffsOf(original));
  for (let draw = 1, repeats = 0; games.length < count && repeats < MOST_REPEATS; draw++) {
    const game = newNumbers(original, seed * GAMES_A_SEED + draw);
    repeats = taken.has(payoffsOf(game)) ? repeats + 1 : 0;
    if (repeats === 0) games.push(game);
    taken.add(payoffsOf(game));
  }
  return games;
}

function payoffsOf(example: AnyExample): string {
  if (!('tree' in example)) return example.game.payoffs.join(';');
  return example.tree.nodes
    .map((node) => (node.kind === 'leaf' ? node.payoffs.join() : ''))
    .join(';');
}
