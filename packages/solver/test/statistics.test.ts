import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { describeWith } from '../../../test/support/programs.ts';
import { observe, Rational, type Play } from '../src/index.ts';
import { chiSquareTail, fTail } from '../src/statistics/distributions.ts';
import { runsTest } from '../src/statistics/tests.ts';
import { CHICKEN, mix, of, plain, product, RED_BLUE, rows, upTo } from './support/games.ts';
import { draws } from './support/matrices.ts';

const python = ['python3', '/usr/bin/python3'].find(
  (name) => spawnSync(name, ['-c', 'import scipy']).status === 0,
);

const WELCH = `
import numpy
def welch(groups):
    k, n = len(groups), numpy.array([len(g) for g in groups])
    m, w = numpy.array([numpy.mean(g) for g in groups]), n / [numpy.var(g, ddof=1) for g in groups]
    h = sum((1 - w / sum(w)) ** 2 / (n - 1)) / (k * k - 1)
    f = sum(w * (m - numpy.average(m, weights=w)) ** 2) / (k - 1) / (1 + 2 * (k - 2) * h)
    return f, stats.f.sf(f, k - 1, 1 / (3 * h))`;

function scipy(expression: string, data: unknown): number[] {
  const script = `import json, sys\nfrom scipy import stats\n${WELCH}\ndata = json.load(sys.stdin)\nprint(json.dumps([float(x) for x in ${expression}]))`;
  return JSON.parse(
    execFileSync(python!, ['-c', script], { input: JSON.stringify(data), encoding: 'utf8' }),
  );
}

function expectClose(ours: number[], theirs: number[]) {
  expect(ours).toHaveLength(theirs.length);
  ours.forEach((value, index) =>
    expect(Math.abs(value - theirs[index]!)).toBeLessThanOrEqual(1e-8 * theirs[index]! + 1e-300),
  );
}

describeWith('SciPy', python, 'statistics', () => {
  test('tail probabilities', () => {
    const cases = product([
      [0, 0.001, 0.5, 1, 3.84, 10, 55, 400, 1010],
      [1, 2, 3, 10, 51, 1000],
      [1, 7, 200, 100_000],
    ]);
    expectClose(
      cases.flatMap(([x, a, b]) => [chiSquareTail(x!, a!), fTail(x!, a!, b!)]),
      scipy('[p for x, a, b in data for p in (stats.chi2.sf(x, a), stats.f.sf(x, a, b))]', cases),
    );
  });

  test.each([
    [2, rows('9 -9', '-1 1')],
    [3, rows('0 -10 20', '1 0 -1', '-2 1 0')],
  ])("Welch's test of %i moves", (size, table) => {
    const draw = draws(7);
    const plays = upTo(2000).map(() => ({ moves: upTo(2).map(() => (draw(30) + 30) % size) }));
    const recorded = plays.map(({ moves }) => ({ moves, result: draw(10 ** moves[0]!) }));
    const test = observe(of(table), recorded)!.players[0]!.payoffTest!;
    const groups = upTo(size).map((move) =>
      recorded.filter(({ moves }) => moves[0] === move).map(({ result }) => result),
    );
    // Debian's SciPy has Welch's test for two groups only, so more groups follow his formula.
    const twoGroups = '(lambda t: (t[0] ** 2, t[1]))(stats.ttest_ind(*data, equal_var=False))';
    expectClose(
      [test.statistic, test.pValue],
      scipy(size === 2 ? twoGroups : 'welch(data)', groups),
    );
  });

  test('frequencies and equal success rates', () => {
    const [draw, table] = [
      draws(5),
      [
        [0, -1, 2],
        [1, 0, -1],
        [-2, 1, 0],
      ],
    ];
    const plays = upTo(300).map(() => ({
      moves: [draw(1) + 1, draw(1) + 1],
      result: Number(draw(2) > 0),
    }));
    const byMove = upTo(3).map((move) => plays.filter(({ moves }) => moves[0] === move));
    const unrecorded = observe(
      of(table),
      plays.map(({ moves }) => ({ moves })),
    )!.players[0]!;
    const tests = [unrecorded.frequencyTest!, observe(of(table), plays)!.players[0]!.payoffTest!];
    expectClose(
      tests.flatMap(({ statistic, pValue }) => [statistic, pValue]),
      scipy(
        '[*stats.chisquare(data[0], [75, 150, 75]),  *stats.chi2_contingency(data[1], correction=False)[:2]]',
        [
          byMove.map(({ length }) => length),

          byMove.map((own) =>
            [0, 1].map((value) => own.filter(({ result }) => result === value).length),
          ),
        ],
      ),
    );
  });
});

test.each([[[4, 3]], [[3, 2, 2]]])(
  'over all orders of %j plays, the runs statistic has mean 0 and variance 1',
  (counts) => {
    const scores = product(upTo(7).map(() => upTo(counts.length)))
      .filter((order) =>
        counts.every((count, move) => order.filter((each) => each === move).length === count),
      )
      .map((order) => runsTest(order, counts)!.statistic);
    const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
    expect(mean(scores)).toBeCloseTo(0, 12);
    expect(mean(scores.map((z) => z * z))).toBeCloseTo(1, 12);
  },
);

test('moves of unequal spread are compared by their own variances, with a warning', () => {
  const counts = [13, 7, 90, 90];
  const plays = counts.map((count, cell) => ({ moves: [cell >> 1, cell % 2], count }));
  const { players } = observe(of(rows('9 -9', '-1 1')), plays)!;
  expect(players[0]!.payoffTest).toMatchObject({
    method: 'anova',
    pValue: expect.closeTo(0.19, 2),
    rejected: false,
    smallCounts: true,
  });
});

test('a rare result that never came up is no evidence', () => {
  const chicken = of(rows('0 -1', '1 -10'), rows('0 1', '-1 -10'));
  const plays = [
    { moves: [0, 0], count: 60 },
    { moves: [1, 0], count: 8 },
    { moves: [0, 1], count: 7 },
  ];
  expect(observe(chicken, plays)!.players[0]!.payoffTest).toMatchObject({
    predictedSpread: true,
    rejected: false,
    smallCounts: true,
  });
});

test('recorded results that may lack a rare one get no test', () => {
  const plays = product([upTo(2), upTo(3)]).map(([move, result]) => {
    return { moves: [0, move!], result: result! + 5 * move!, count: 5 };
  });
  expect(observe(of(rows('9 -9', '-1 1')), plays)!.players[1]!.payoffTest).toBeUndefined();
});

test('taking turns fits the frequencies and fails the runs test', () => {
  const plays: Play[] = upTo(40).map((turn) => ({ moves: [turn % 2, Math.floor(turn / 2) % 2] }));
  const [first, second] = observe(of(rows('1 -1', '-1 1')), plays, { ordered: true })!.players;
  expect(first).toMatchObject({
    frequencyTest: { pValue: 1 },
    runsTest: { runs: 40, expectedRuns: 21, rejected: true, smallCounts: false },
  });
  expect(second!.runsTest).toMatchObject({ runs: 20, rejected: false });
});

test('shares without a number of plays get no test, and few plays get a warning', () => {
  const { players } = observe(of(RED_BLUE), {
    shares: [mix(0.5, 0.5), mix(0.2, 0.4, 0.4)],
    plays: [undefined, Rational.of(10)],
  })!;
  expect(players[0]).toMatchObject({
    frequencyTest: undefined,
    moves: [{ payoff: 10 }, { payoff: -2 }],
  });
  expect(players[1]).toMatchObject({
    unpredicted: [0],
    frequencyTest: { degreesOfFreedom: 1, smallCounts: true },
  });
});

test('of many equilibria the nearest is tested, also inside a continuum', () => {
  const predicted = (...[analysis, record]: Parameters<typeof observe>) => {
    const { unique, players } = observe(analysis, record)!;
    return [unique, plain(players[1]!.moves.map((move) => move.predicted))];
  };
  expect(predicted(of(...CHICKEN), { shares: [mix(0.6, 0.4), mix(0.7, 0.3)], plays: [] })).toEqual([
    false,
    ['2/3', '1/3'],
  ]);
  expect(
    predicted(of(rows('1 1 0', '0 0 1')), {
      shares: [mix(0.5, 0.5), mix(0.1, 0.3, 0.6)],
      plays: [],
    }),
  ).toEqual([false, ['1/8', '3/8', '1/2']]);
});
