import type { Example } from '@payoffwiki/notation';
import { Rational, type Game } from '@payoffwiki/solver';
import { cellOf, outcomeOf } from '@payoffwiki/solver/internal';

/**
 * The game with other players or moves. A new player gets 0, and changes nothing for the others. A
 * new move pays everyone 0. A player who leaves is held to their first move.
 */
export function reshaped(
  example: Example,
  { players, moves }: Pick<Game, 'players' | 'moves'>,
): Example {
  const { game, single } = example;
  const length = moves.reduce((cells, own) => cells * own.length, 1);
  const sources = Array.from({ length }, (_, cell) => {
    const outcome = outcomeOf({ moves }, cell);
    const old = game.moves.map((_, player) => outcome[player] ?? 0);
    return old.every((move, player) => move < game.moves[player]!.length) ? cellOf(game, old) : -1;
  });
  const payoffs = players.map((_, player) =>
    sources.map((cell) => game.payoffs[player]?.[cell] ?? Rational.ZERO),
  );
  const spellings = players.map((_, player) =>
    sources.map((cell) => example.spellings[single && player === 1 ? 0 : player]?.[cell]),
  );
  const changed = { ...game, players, moves, payoffs };
  return { ...example, game: changed, spellings, single: false, implied: undefined };
}
