import { expect, test } from 'vitest';
import { analyse, Rational, type Game, type Remaining } from '../src/index.ts';

import {
  anyGames,
  constantSumGames,
  upTo,
  forAll,
  games,
  movesOf,
  of,
  payoffAt,
  plain,
  prefer,
  product,
  rows,
} from './support/games.ts';

function leads(
  game: Game,
  left: Remaining,
  player: number,
  by: number | readonly Rational[],
  move: number,
) {
  return product(left.with(player, [move])).map((outcome) => {
    const paid = (own: number) => payoffAt(game, player, outcome.with(player, own));
    const rival =
      typeof by === 'number'
        ? paid(by)
        : Rational.sum(by.map((chance, own) => chance.times(paid(own))));
    return prefer(game, rival, paid(move));
  });
}

function dominatorsOf(game: Game, left: Remaining, player: number, move: number, least: number) {
  return left[player]!.filter(
    (by) => by !== move && Math.min(...leads(game, left, player, by, move)) >= least,
  );
}

/** Where every possible order of single weak removals ends. */
function allEnds(game: Game): Remaining[] {
  const states = new Map<string, Remaining>([['', movesOf(game)]]);
  const ends: Remaining[] = [];
  for (const left of states.values()) {
    const next = left.flatMap((moves, player) =>
      moves
        .filter((move) => dominatorsOf(game, left, player, move, 0).length > 0)
        .map((move) =>
          left.with(
            player,
            moves.filter((other) => other !== move),
          ),
        ),
    );
    for (const state of next) states.set(state.join('|'), state);
    if (next.length === 0) ends.push(left);
  }
  return ends;
}

test.each(['weak', 'strict', 'mixed'] as const)(
  'every round of %s dominance replays, to the end',
  (kind) =>
    forAll(anyGames, (game) => {
      const { rounds, survivors } = analyse(game).reduction(kind);
      const least = kind === 'weak' ? 0 : 1;
      let left: Remaining = movesOf(game);
      for (const { player, before, removed } of rounds) {
        expect(before).toEqual(left);
        left = left.with(
          player,
          left[player]!.filter((move) => !removed.some((gone) => gone.move === move)),
        );
        for (const domination of removed) {
          const { move, by, relation } = domination;
          const signs = leads(game, before, player, by, move);
          expect(Math.min(...signs)).toBeGreaterThanOrEqual(least);
          expect(relation).toBe(
            signs.every(Boolean) ? 'strict' : signs.some(Boolean) ? 'weak' : 'identical',
          );
          const used =
            typeof by === 'number' ? [by] : by.flatMap((chance, own) => (chance.sign ? own : []));
          expect(left[player]).toEqual(expect.arrayContaining(used));
          const entries = analyse(game).comparisons(domination, before);
          expect(
            entries.map(({ dominating, dominated }) => prefer(game, dominating, dominated)),
          ).toEqual(signs);
        }
      }
      expect(survivors).toEqual(left);
      expect(
        left.flatMap((moves, k) =>
          moves.flatMap((move) => dominatorsOf(game, left, k, move, least)),
        ),
      ).toEqual([]);
    }),
);

test('the dominators of a move are those of the definition', () =>
  forAll(anyGames, (game) => {
    const found = (kind: 'weak' | 'strict') =>
      analyse(game)
        .dominators(1, 0, kind)
        .map(({ by }) => by);
    expect([found('weak'), found('strict')]).toEqual(
      [0, 1].map((least) => dominatorsOf(game, movesOf(game), 1, 0, least)),
    );
  }));

test.each([
  ['two players', games(2, [1, 4], ['many ties', 'small integers'])],
  ['three players', games(3, [1, 3], ['many ties'])],
  ['a constant sum', constantSumGames([1, 4], ['many ties', 'small integers'])],
])('a set can survive exactly when some order leaves it, with %s', (_, arbitrary) =>
  forAll(
    arbitrary,
    (game) => {
      const [analysis, ends] = [analyse(game), allEnds(game)];
      movesOf(game).forEach((moves, player) => {
        const sets = upTo(2 ** moves.length).map((bits) =>
          moves.filter((move) => bits & (1 << move)),
        );
        expect(sets.filter((set) => analysis.canSurvive(player, set, 'weak'))).toEqual(
          sets.filter((set) => ends.some((end) => end[player]!.join() === set.join())),
        );
      });
    },
    100,
  ),
);

test('rows go first, and of identical moves the first is kept', () => {
  const { rounds, survivors } = of(rows('1 1', '1 1')).reduction();
  expect(rounds.flatMap(({ removed }) => removed)).toEqual(
    [0, 1].map((player) => ({ player, move: 1, by: 0, relation: 'identical' })),
  );
  expect(survivors).toEqual([[0], [0]]);
});

test('a mix dominates where no single move does', () => {
  const analysis = of(rows('3 0', '0 3', '1 1'));
  expect(analysis.dominators(0, 2, 'strict')).toEqual([]);
  expect(plain(analysis.dominators(0, 2, 'mixed')[0]!.by)).toEqual(['1/2', '1/2', '0']);
  expect(analysis.reduction('mixed').survivors).toEqual([
    [0, 1],
    [0, 1],
  ]);
});

test('weak dominance can drop an equilibrium, and strict dominance cannot', () => {
  const analysis = of(rows('1 0', '0 0'), rows('1 0', '0 0'));
  expect(plain(analysis.droppedEquilibrium('weak')!.strategies)).toEqual([
    ['0', '1'],
    ['0', '1'],
  ]);
  expect(analysis.droppedEquilibrium('strict')).toBeUndefined();
  expect(of(rows('1 0', '0 1', '0 1')).droppedEquilibrium()!.strategies[0]![2]).toEqual(
    Rational.of(1, 2),
  );
});
