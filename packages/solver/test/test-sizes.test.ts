import { expect, test } from 'vitest';
import { observe, type Analysis, type Play } from '../src/index.ts';
import { of, rows, upTo } from './support/games.ts';
import { draws } from './support/matrices.ts';

const SAMPLES = 1000;
const GRAIN = 100_000;

const GAMES = {
  'matching pennies': of(rows('1 -1', '-1 1')),
  'a game of unequal spread': of(rows('9 -9', '-1 1')),
  Chicken: of(rows('0 -1', '1 -10'), rows('0 1', '-1 -10')),
  'a safe move against a risky one': of(rows('0 0', '1 -9'), rows('0 1', '0 -9')),
  'a game of three moves': of(rows('0 -1 6', '1 0 -1', '-6 1 0')),
};

/** The share of samples in which each of the first player's tests rejects. */
function rejections(analysis: Analysis, mixes: number[][], length: number, noise = 0) {
  const draw = draws(11);
  const uniform = () => (draw(GRAIN) + GRAIN) / (2 * GRAIN + 1);
  const choose = (mix: number[]) => {
    let rest = uniform();
    return mix.findIndex((chance) => (rest -= chance) < 0);
  };
  const play = (): Play => {
    const moves = mixes.map(choose);
    const payoff = analysis.game.payoffs[0]![moves[0]! * mixes[1]!.length + moves[1]!]!;
    return { moves, result: noise ? payoff.toNumber() + noise * (uniform() - 0.5) : undefined };
  };
  const players = upTo(SAMPLES).map(
    () => observe(analysis, upTo(length).map(play), { ordered: true })!.players[0]!,
  );
  const rate = (name: string) => players.filter((own) => own[name]?.rejected).length / SAMPLES;
  return {
    frequencies: rate('frequencyTest'),
    payoffs: rate('payoffTest'),
    runs: rate('runsTest'),
  };
}

function fullyMixed(analysis: Analysis): number[][] {
  return analysis
    .equilibria()
    .equilibria.map(({ strategies }) => strategies.map((mix) => mix.map((each) => each.toNumber())))
    .find((mixes) => mixes.flat().every((chance) => chance > 0))!;
}

// With 1,000 samples, a true rate of 5% has a standard error of 0.7%.
function expectAboutFivePercent(rates: Record<string, number>) {
  for (const [name, rate] of Object.entries(rates)) {
    expect.soft(rate, name).toBeGreaterThan(0.02);
    expect.soft(rate, name).toBeLessThan(0.08);
  }
}

test.each(Object.keys(GAMES))(
  'each test rejects about 1 in 20 samples of true play of %s',
  (name) => {
    expectAboutFivePercent(rejections(GAMES[name], fullyMixed(GAMES[name]), 200));
  },
);

test('so it does when Chicken is played long enough for Welch’s test', () => {
  expectAboutFivePercent(rejections(GAMES.Chicken, fullyMixed(GAMES.Chicken), 1500));
});

test('so it does when the results are recorded with noise', () => {
  const game = GAMES['a game of unequal spread'];
  expectAboutFivePercent(rejections(game, fullyMixed(game), 200, 4));
});

test('play of Chicken far from its equilibrium is rejected', () => {
  const mix = [0.7, 0.3];
  const { frequencies, payoffs } = rejections(GAMES.Chicken, [mix, mix], 200);
  expect(Math.min(frequencies, payoffs)).toBeGreaterThan(0.9);
});
