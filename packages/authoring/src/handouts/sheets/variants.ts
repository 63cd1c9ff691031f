import { drawNumbers } from '@payoffwiki/claims';
import type { AnyExample } from '@payoffwiki/notation';

/** Each seed of a sheet owns this many seeds of games, far more than it can use. */
const GAMES_A_SEED = 1_000_000;
/** After this many repeats in a row, the kind is taken to have no more games. */
const MOST_REPEATS = 40;
/** A sheet takes a game that is only near the kind once this many such draws came in a row. */
const MOST_MISSES = 4;

type Drawn = ReturnType<typeof drawNumbers<AnyExample>>;

/**
 * Up to `count` games of the exercise's kind that differ from each other and from the article's.
 * A larger count gives the same games first.
 */
export function distinctGames(
  original: AnyExample,
  count: number,
  seed: number,
  inArticle: readonly AnyExample[],
): Drawn[] {
  const games: Drawn[] = [];
  const taken = new Set(inArticle.map(payoffsOf));
  let [repeats, misses] = [0, 0];
  for (let draw = 1; games.length < count && repeats < MOST_REPEATS; draw++) {
    const drawn = drawNumbers(original, seed * GAMES_A_SEED + draw);
    const payoffs = payoffsOf(drawn.example);
    repeats = taken.has(payoffs) ? repeats + 1 : 0;
    if (repeats > 0 || (!drawn.isAlike && ++misses < MOST_MISSES)) continue;
    games.push(drawn);
    taken.add(payoffs);
    misses = 0;
  }
  return games;
}

function payoffsOf(example: AnyExample): string {
  if (!('tree' in example)) return example.game.payoffs.join(';');
  return example.tree.nodes
    .map((node) => (node.kind === 'leaf' ? node.payoffs.join() : ''))
    .join(';');
}
