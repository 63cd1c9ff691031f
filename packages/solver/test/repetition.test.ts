import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, Rational, type Outcome } from '../src/index.ts';
import { CHICKEN, mix, of, plain, pure, rows, tabled, upTo } from './support/games.ts';

const DILEMMA = of(rows('3 0', '5 1'), rows('3 5', '0 1'));
const both = (move: number) => [pure(2, move), pure(2, move)];

test('the dilemma, with its steps', () => {
  const { least, temptations } = DILEMMA.threshold(both(0), both(1));
  expect(String(least)).toBe('1/2');
  expect(plain(temptations[1])).toEqual({
    player: 1,
    move: 1,
    keeping: '3',
    leaving: '5',
    punished: '1',
    keeps: 'at-least',
    bound: '1/2',
  });
});

test('a punishment may be mixed, and must be an equilibrium', () => {
  const mixed = [mix('2/3', '1/3'), mix('2/3', '1/3')];
  expect(String(of(...CHICKEN).threshold(both(0), mixed).least)).toBe('3/7');
  expect(() => DILEMMA.threshold(both(1), both(0))).toThrow('a punishment that is an equilibrium');
});

test('a punishment that is no worse than the path deters nobody', () => {
  expect(
    of(rows('1 0', '5 1'), rows('3 5', '0 1')).threshold(both(0), both(1)).least,
  ).toBeUndefined();
});

test('a player who likes the punishment sets an upper bound', () => {
  const found = (leaving: number) =>
    of(rows('3 0', '4 1'), rows(`2 ${leaving}`, '0 4')).threshold(both(0), both(1));
  expect(plain(found(0))).toMatchObject({ least: '1/3', greatest: '1/2' });
  expect(plain(found(1))).toMatchObject({ least: '1/3', greatest: '1/3' });
  expect(found(2).least).toBeUndefined();
});

test('agrees with trying every departure at many discount factors', async () => {
  const games = fc.record({
    sizes: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 }),
    numbers: fc.array(fc.nat(4), { minLength: 61, maxLength: 61 }),
    costs: fc.boolean(),
  });
  const check = fc.property(games, ({ sizes, numbers, costs }) => {
    let drawn = 0;
    const game = { ...tabled(sizes, () => numbers[drawn++ % numbers.length]!), costs };
    const analysis = analyse(game);
    const profile = (outcome: Outcome) => outcome.map((move, who) => pure(sizes[who]!, move));
    const gain = (outcome: Outcome, player: number) =>
      analysis.payoffs(profile(outcome))[player]!.toNumber() * (costs ? -1 : 1);
    const path = sizes.map(() => 0);
    for (const punishment of analysis.pureEquilibria().slice(0, 2)) {
      // Payoffs differ by at most 4, so every bound is a whole number of twelfths.
      const lasting = upTo(12).filter((twelfths) =>
        sizes.every((size, player) =>
          upTo(size)
            .slice(1)
            .every(
              (move) =>
                12 * gain(path, player) >=
                (12 - twelfths) * gain(path.with(player, move), player) +
                  twelfths * gain(punishment, player),
            ),
        ),
      );
      const { least, greatest } = analysis.threshold(profile(path), profile(punishment));
      expect(least).toEqual(lasting.length > 0 ? Rational.of(lasting[0]!, 12) : undefined);
      if (least) expect(greatest ?? Rational.of(11, 12)).toEqual(Rational.of(lasting.at(-1)!, 12));
    }
  });
  await fc.assert(check, { numRuns: 150 });
});
