import { readGame, writeBlock, type Example } from '@payoffwiki/notation';
import { analyse } from '@payoffwiki/solver';
import { analyseTree } from '@payoffwiki/solver/tree';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeLine, newNumbers } from '../src/index.ts';

const RED_BLUE = 'players: Red, Blue\ncolumns: A, B, C\n30 -10 20\n-10 20 -20';
const THREE_PLAYERS = `players: A, B, C
when C: 1
3,0,2 0,2,0
0,1,0 1,0,0
when C: 2
1,0,0 0,1,0
0,3,0 2,0,3`;

const exampleOf = (text: string) => readGame(text).example!;
const ENTRY =
  'players: Ana, Ben\ntree: Ana\n\tOut -> 0, 4\n\tIn -> Ben\n\t\tFight -> -1, 1\n\t\tShare -> 2, 2';
const COIN =
  'players: A, B\ntree: A\n L -> B @g\n  L -> -1\n  R -> 1\n R -> B @g\n  L -> 1\n  R -> -1';
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe('new numbers', () => {
  function kind({ game }: Example) {
    const analysis = analyse(game);
    return {
      total: String(analysis.constantSum()),
      reducible: analysis.reduction().rounds.length > 0,
      pure: analysis.pureEquilibria().length > 0,
    };
  }

  test('keep the kind of any game, and are the same for the same seed', async () => {
    const shape = fc.tuple(...[0, 1].map(() => fc.integer({ min: 1, max: 5 })));
    const games = fc.tuple(shape, fc.boolean()).chain(([[rows, columns], isSingle]) => {
      const payoff = fc.integer({ min: -20, max: 20 });
      const cell = isSingle ? payoff.map(String) : fc.tuple(payoff, payoff).map(String);
      const row = fc.array(cell, { minLength: columns! + 1, maxLength: columns! + 1 });
      return fc.array(row, { minLength: rows!, maxLength: rows! });
    });
    await fc.assert(
      fc.property(games, fc.boolean(), fc.integer({ min: 1 }), (rows, costs, seed) => {
        const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
        const original = exampleOf(`payoffs: ${costs ? 'costs' : 'gains'}\n${table}`);
        const drawn = newNumbers(original, seed);
        expect(kind(drawn)).toEqual(kind(original));
        expect(writeBlock(drawn)).not.toBe(writeBlock(original));
        expect(writeBlock(drawn)).toBe(writeBlock(newNumbers(original, seed)));
      }),
      { numRuns: 30 },
    );
  });

  test.for([
    ['completely-mixed', '1 -1 0\n-1 2 -1\n0 -1 1'],
    ['diagonal', '2 0 0\n0 4 0\n0 0 4'],
    ['skew-symmetric', '0 -1 2\n1 0 -3\n-2 3 0'],
    ['latin-square', '1 2 4\n2 4 1\n4 1 2'],
  ] as const)('keep a game %s', ([name, table]) => {
    for (let seed = 1; seed <= 10; seed++) {
      const classes = analyse(newNumbers(exampleOf(table), seed).game).specialClasses();
      expect(classes.map((each) => each.name)).toContain(name);
    }
  });

  test('keep the kind of a game of three players', () => {
    const original = exampleOf(THREE_PLAYERS);
    expect(kind(newNumbers(original, 1))).toEqual(kind(original));
  });

  test('make a question about a number true of some games and false of others', () => {
    const original = exampleOf(`${RED_BLUE}\nask value = 20/7\nask strategy(Red) ≈ 0.57, 0.43`);
    const verdicts = Array.from({ length: 12 }, (_, seed) => {
      const drawn = exampleOf(writeBlock(newNumbers(original, seed)));
      return drawn.asks.map((line, at) => at + judgeLine(line, drawn, analyse(drawn.game)).status);
    });
    expect(new Set(verdicts.flat())).toEqual(new Set(['0right', '0wrong', '1right', '1wrong']));
  });
});

test('new numbers keep questions about evolution and repetition worth asking', () => {
  const threshold = 'ask threshold(1 | 1 then 2 | 2) > 0';
  const originals = [
    'payoffs: symmetric\n2 0 0\n2 1 4\n0 3 1\nask ess ≠ none',
    `3,3 0,5\n5,0 1,1\nask ess = 2\n${threshold}`,
    `4,3 0,7\n5,0 1,1\n${threshold}`,
  ].map(exampleOf);
  for (const original of originals) {
    for (let seed = 1; seed <= 8; seed++) {
      const example = newNumbers(original, seed);
      for (const line of example.asks) {
        const { status } = judgeLine(line, example, analyse(example.game));
        expect(line.text.startsWith('ess') ? ['right', 'wrong'] : ['right']).toContain(status);
      }
    }
  }
});

test('new payoffs keep one answer, and an empty threat beside it', () => {
  const original = readGame(ENTRY).tree!;
  const blocks = SEEDS.map((seed) => writeBlock(newNumbers(original, seed)));
  expect(new Set(blocks).size).toBeGreaterThan(15);
  expect(writeBlock(newNumbers(original, 1))).toBe(blocks[0]);
  for (const block of blocks) {
    const analysis = analyseTree(readGame(block).tree!.tree);
    expect(analysis.pureSubgamePerfect().count, block).toBe(1n);
    expect(analysis.pureEquilibria().count, block).toBeGreaterThan(1n);
  }
});

test('new payoffs keep a zero-sum game that needs mixing', () => {
  for (const seed of SEEDS) {
    const analysis = analyseTree(newNumbers(readGame(COIN).tree!, seed).tree);
    expect([analysis.constantSum()?.sign, analysis.pureEquilibria().count]).toEqual([0, 0n]);
  }
});

describe('the scale', () => {
  const cellsOf = (block: string) =>
    [...block.matchAll(/(?<=\| |-> )-?\d[\d.,;/% -]*(?=\||$)/gm)].map(([cell]) => cell.trim());

  test.for([
    ['40 80\n90 70', /^[4-8][05]$/],
    ['96 99\n100 97', /^(?:9\d|100)$/],
    ['40% 80%\n90% 70%', /^[4-8][05]%$/],
    ['58.30 94.97\n92.91 69.92', /^[5-9]\d\.\d\d$/],
    ['0.4 0.8\n0.9 0.7', /^(?:0\.\d|1\.0)$/],
    ['decimal: comma\n0,4 0,8\n0,9 0,7', /^(?:0,\d|1,0)$/],
    ['sum: 1\n1 1/2\n0 1', /^(?:[01]|\d+\/\d+)$/],
    ['players: A, B\ntree: A\n L -> 1, 2\n R -> 3, 0', /^\d, -?\d$/],
    ['sum: 100\n50 70 20\n30 50 60\n80 40 50', /^[2-8][05]$/],
    ['3000 -1000\n-2000 1000', /^(?:0|-?\d+00)$/],
    ['-1,-1 -3,0\n0,-3 -2,-2', /^(?:0|-\d), (?:0|-\d)$/],
    ['400,4 0,3\n300,0 200,2', /^\d*0, \d$/],
    ['players: A, B\ntree: A\n L -> 40%, 2000\n R -> 90%, 9000', /^[4-8][05]%, \d+00$/],
  ] as const)('of %j is kept', ([text, pattern]) => {
    const { example, tree } = readGame(text);
    const original = (example ?? tree)!;
    for (const seed of SEEDS.slice(0, 8)) {
      const drawn = newNumbers(original, seed);
      const block = writeBlock(drawn).replace(/^\| +\|.*$|^\| \d/gm, '');
      expect(cellsOf(block).length).toBeGreaterThan(1);
      for (const cell of cellsOf(block)) expect(cell).toMatch(pattern);
      if ('tree' in drawn) continue;
      expect(exampleOf(writeBlock(drawn)).game.payoffs.join()).toBe(drawn.game.payoffs.join());
    }
  });

  test('labels and the decimal mark do not change the games', () => {
    const [english, spanish] = [
      '0.4 0.8\n0.9 0.7',
      'decimal: comma\nplayers: Ana; Ben\n0,4 0,8\n0,9 0,7',
    ];
    const payoffs = (text: string) => newNumbers(exampleOf(text), 17).game.payoffs.join();
    expect(payoffs(spanish)).toBe(payoffs(english));
  });

  test('seed 0, and a game with letters, give the original', () => {
    const [plain, lettered] = ['1 2\n3 0', 'let: x = 1\n| x | 2 |\n| 3 | 0 |'].map(exampleOf);
    expect(newNumbers(plain, 0)).toBe(plain);
    expect(newNumbers(lettered, 1)).toBe(lettered);
  });
});
