import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse, createGame, OutOfBudget, Rational, type Mix } from '../src/index.ts';
import { mix, of, plain, pure, RED_BLUE, upTo } from './support/games.ts';

type Table = number[][];

const mirrored = (table: Table) => table.map((row, i) => row.map((_, j) => table[j]![i]!));
const gameOf = (table: Table, costs = false) =>
  createGame({ payoffs: [table, mirrored(table)], costs });
const symmetric = (table: Table, costs = false) => analyse(gameOf(table, costs));
const table = (...lines: string[]) => lines.map((line) => line.split(' ').map(Number));
const square = (size: number, entry: (i: number, j: number) => number) =>
  upTo(size).map((i) => upTo(size).map((j) => entry(i, j)));
const tables = (size: number, limit: number) => {
  const exactly = { minLength: size, maxLength: size };
  return fc.array(fc.array(fc.integer({ min: -limit, max: limit }), exactly), exactly);
};

const HAWK_DOVE = table('-1 4', '0 2');
const scissors = (win: number, loss: number) =>
  square(3, (i, j) => [0, win, -loss][(i - j + 3) % 3]!);

function form(gains: Table, x: Mix, y: Mix): Rational {
  return Rational.sum(
    gains.flatMap((row, i) => row.map((gain, j) => x[i]!.times(y[j]!).times(Rational.of(gain)))),
  );
}

function cofactors(matrix: Rational[][]): Rational[] {
  return matrix.map((_, j) => {
    const minor = determinant(matrix.slice(1).map((row) => row.toSpliced(j, 1)));
    return j % 2 === 0 ? minor : minor.negated();
  });
}

function determinant(matrix: Rational[][]): Rational {
  if (matrix.length === 0) return Rational.ONE;
  return Rational.sum(cofactors(matrix).map((cofactor, j) => cofactor.times(matrix[0]![j]!)));
}

/** Motzkin's test of strict copositivity, on each face of best replies that does not hold the mix. */
function isStable(gains: Table, x: Mix): boolean {
  const moves = upTo(x.length);
  const lead = moves.map((move) => form(gains, pure(x.length, move), x).compare(form(gains, x, x)));
  if (lead.includes(1)) return false;
  const away = moves.map((move) => pure(x.length, move).map((share, at) => share.minus(x[at]!)));
  const losses = away.map((y) => away.map((z) => form(gains, y, z).plus(form(gains, z, y))));
  return upTo(2 ** x.length).every((bits) => {
    const face = moves.filter((move) => (bits >> move) & 1);
    const holdsMix = moves.every((move) => x[move]!.sign === 0 || face.includes(move));
    if (bits === 0 || holdsMix || face.some((move) => lead[move] !== 0)) return true;
    const matrix = face.map((i) => face.map((j) => losses[i]![j]!.negated()));
    return determinant(matrix).sign > 0 || cofactors(matrix).some(({ sign }) => sign <= 0);
  });
}

describe('evolutionarily stable strategies', () => {
  test.each<[string, Table, string[]]>([
    ['Hawk-Dove', HAWK_DOVE, ['2/3,1/3']],
    ['a stag hunt', table('4 0', '3 3'), ['1,0', '0,1']],
    ['a tie that the second condition settles', table('1 1', '1 0'), ['1,0']],
    ['equal moves', table('1 1', '1 1'), []],
    ['rock, paper, scissors', scissors(1, 1), []],
    ['the same, where a win outweighs a loss', scissors(2, 1), ['1/3,1/3,1/3']],
    ['one move', [[5]], ['1']],
    ['copositive but not definite', table('0 0 0', '0 -1 -3', '0 -3 -1'), ['1,0,0']],
  ])('%s', (_, gains, stable) => {
    expect(symmetric(gains).stableStrategies().map(String)).toEqual(stable);
  });

  test('a mix can invade where no single move can', () => {
    expect(plain(symmetric(table('1 1 1', '1 0 3', '1 3 0')).invasion(mix(1, 0, 0)))).toEqual({
      mutant: ['0', '2/3', '1/3'],
      againstResident: { resident: '1', mutant: '1' },
      againstMutant: { resident: '1', mutant: '4/3' },
    });
  });

  test('Horn’s matrix is on the edge: any gain against itself decides', () => {
    const horn = (diagonal: number) =>
      square(6, (i, j) => {
        if (i === 0 || j === 0) return 0;
        return i === j ? -diagonal : [1, 4].includes(Math.abs(i - j)) ? 100 : -100;
      });
    expect(symmetric(horn(100)).invasion(pure(6, 0))).toBeDefined();
    expect(symmetric(horn(101)).invasion(pure(6, 0))).toBeUndefined();
  });

  test('agree with an independent test, in games full of ties', async () => {
    const games = fc.tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 3 }));
    const tied = games.chain(([size, limit]) => fc.tuple(tables(size, limit), fc.nat(2)));
    const check = ([drawn, ties]: [Table, number]) => {
      // Equal columns make every move a best reply, so that the second condition decides.
      const gains = drawn.map((row, i) =>
        row.map((gain, j) => (j < ties && i >= ties ? 0 : gain - (i === j && ties ? 2 : 0))),
      );
      if (ties > 0) gains[0]![0] = 0;
      const analysis = symmetric(gains);
      const candidates = analysis.equilibria().equilibria.map(({ strategies }) => strategies[0]);
      const stable = new Set<string>();
      for (const x of candidates as Mix[]) {
        const found = analysis.invasion(x);
        expect(found === undefined).toBe(isStable(gains, x));
        if (!found) {
          stable.add(String(x));
          continue;
        }
        const y = mix(...found.mutant);
        expect(y).not.toEqual(x);
        const first = form(gains, y, x).compare(form(gains, x, x));
        expect(first || form(gains, y, y).compare(form(gains, x, y))).not.toBe(-1);
      }
      expect(analysis.stableStrategies().map(String).sort()).toEqual([...stable].sort());
      const asCosts = symmetric(
        gains.map((row) => row.map((gain) => 7 - gain)),
        true,
      );
      expect(asCosts.stableStrategies()).toEqual(analysis.stableStrategies());
    };
    await fc.assert(fc.property(tied, check), { numRuns: 100 });
  });

  test('large games with structure need few steps, and others meet the budget', () => {
    const within = (gains: Table, budget: number) =>
      analyse(gameOf(gains), { budget }).stableStrategies();
    const crowding = square(24, (i, j) => (i === j ? -30 : 0) - i);
    expect(within(crowding, 1e9)).toHaveLength(1);
    expect(
      within(
        square(24, (i, j) => Number(i === j)),
        1e9,
      ),
    ).toHaveLength(24);
    expect(() => within(crowding, 1000)).toThrow(OutOfBudget);
  });

  test('other games are refused', () => {
    expect(() => of(RED_BLUE).stableStrategies()).toThrow('a symmetric game');
    const zeros = [square(2, () => 0), square(2, () => 0)];
    const three = analyse(createGame({ payoffs: [zeros, zeros, zeros] }));
    expect(() => three.stableStrategies()).toThrow('of two players');
    expect(() => symmetric(square(4, () => 0)).restPoints()).toThrow('two or three moves');
  });
});

describe('rest points', () => {
  const listed = (gains: Table) => {
    const { points, lines } = symmetric(gains).restPoints();
    return [
      ...points.map((point) => `${point.mix.join(' ')} ${point.stability}`),
      ...lines.map((line) => `${line.from.join(' ')} to ${line.to.join(' ')} ${line.stability}`),
    ];
  };

  test('on a line', () => {
    expect(listed(HAWK_DOVE)).toEqual(['1 0 unstable', '0 1 unstable', '2/3 1/3 stable']);
    expect(listed(table('1 1', '1 0'))).toEqual(['1 0 stable', '0 1 unstable']);
    expect(symmetric(table('1 2', '1 2')).restPoints().everywhere).toBe(true);
  });

  test.each([
    [2, 1, 'stable'],
    [1, 1, 'neutral'],
    [1, 2, 'unstable'],
  ])('rock, paper, scissors with %i for a win and %i for a loss is %s', (win, loss, stability) => {
    expect(listed(scissors(win, loss)).at(-1)).toBe(`1/3 1/3 1/3 ${stability}`);
  });

  test('a point can be stable without being an ESS', () => {
    const gains = table('0 6 -4', '-3 0 5', '-1 3 0');
    expect(listed(gains)).toContain('1/3 1/3 1/3 stable');
    expect(symmetric(gains).stableStrategies().map(String)).toEqual(['1,0,0']);
  });

  test('a line of rest points is cut where its stability changes', () => {
    expect(listed(table('3 3 0', '3 3 1', '4 1 1')).slice(-2)).toEqual([
      '1 0 0 to 2/3 1/3 0 unstable',
      '2/3 1/3 0 to 0 1 0 neutral',
    ]);
    expect(listed(table('0 0 1', '0 0 1', '1 1 0'))).toContain('1/2 0 1/2 to 0 1/2 1/2 neutral');
  });

  /** How far populations that start near a point get, and how far away they end. */
  function simulate(gains: Table, rest: number[]): { furthest: number; last: number } {
    // In the logarithms of the shares, where the implicit midpoint rule keeps closed paths closed.
    const [a, b, c, d, e, f] = gains
      .slice(1)
      .flatMap((row) => row.map((g, j) => g - gains[0]![j]!));
    let [furthest, last] = [0, 0];
    for (const toward of table('9 1 0.1', '1 9 0.1', '0.1 1 9', '5 0.1 5', '3 4 3', '1 0.1 9')) {
      const [x, y, z] = rest.map((share, move) => 0.998 * share + 0.0002 * toward[move]!);
      let [u, v, du, dv, distance] = [Math.log(y! / x!), Math.log(z! / x!), 0, 0, 0];
      for (let step = 0; step < 30_000 && distance < 0.15; step++) {
        for (let round = 0; round < 3; round++) {
          const top = Math.max(0, u, v);
          const o = Math.exp(-top);
          const p = Math.exp(u + du / 2 - top);
          const q = Math.exp(v + dv / 2 - top);
          const total = o + p + q;
          du = (a! * o + b! * p + c! * q) / total / 2;
          dv = (d! * o + e! * p + f! * q) / total / 2;
          distance = Math.abs(p / total - rest[1]!) + Math.abs(q / total - rest[2]!);
        }
        u += du;
        v += dv;
        furthest = Math.max(furthest, distance);
      }
      last = Math.max(last, distance);
    }
    return { furthest, last };
  }

  test('their stability agrees with a simulation, in games full of ties', async () => {
    const check = (gains: Table) => {
      const analysis = symmetric(gains);
      const { points, lines, everywhere } = analysis.restPoints();
      for (const { mix: rest, stability } of points) {
        const payoffs = analysis.movePayoffs(0, [rest, rest]);
        expect(new Set(payoffs.filter((_, move) => rest[move]!.sign > 0).map(String)).size).toBe(1);
        if (!analysis.invasion(rest)) expect(stability).toBe('stable');
        const { furthest, last } = simulate(
          gains,
          rest.map((share) => share.toNumber()),
        );
        const isAlone = !everywhere && lines.every(({ from, to }) => ![from, to].includes(rest));
        const staying = isAlone && last < 0.0006 ? 'stable' : 'neutral';
        // Each population starts within 0.004, and some leave too slowly to get far.
        const hasLeft = furthest >= (stability === 'unstable' ? 0.006 : 0.15);
        expect(hasLeft ? 'unstable' : staying).toBe(stability);
      }
    };
    await fc.assert(fc.property(tables(3, 1), check), { numRuns: 10 });
  });
});
