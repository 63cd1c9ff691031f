import { readGame, writeBlock, type Example } from '@payoffwiki/notation';
import { judgeLine } from '@payoffwiki/claims';
import { plain, sceneOf, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newNumbers } from '../../src/exercise/draw/new-numbers.ts';
import { judgeCells } from '../../src/exercise/judge/cells.ts';
import { judgeReduced, judgeStrike } from '../../src/exercise/judge/dominance.ts';
import * as mixes from '../../src/exercise/judge/mixes.ts';
import { readTyped, type TypedNumber } from '../../src/exercise/judge/typed-number.ts';
import type { Verdict } from '../../src/exercise/judge/verdict.ts';
import strings from '@payoffwiki/messages/site/en.json' with { type: 'json' };

const RED_BLUE = 'players: Red, Blue\ncolumns: A, B, C\n30 -10 20\n-10 20 -20';
const STAG_HUNT = '4,4 0,3\n3,0 2,2';
const THREE_PLAYERS = `players: A, B, C
when C: 1
3,0,2 0,2,0
0,1,0 1,0,0
when C: 2
1,0,0 0,1,0
0,3,0 2,0,3`;

const exampleOf = (text: string) => readGame(text).example!;
const said = ({ status, words }: Verdict) => `${status}: ${plain(words)}`;

function scene(text: string, language = 'en'): Scene {
  const example = exampleOf(text);
  return sceneOf(example, analyse(example.game), { language, strings });
}

function typed(within: Scene, numbers: string): TypedNumber[] {
  return numbers.split(' ').map((number) => readTyped(within, number) as TypedNumber);
}

describe('typed numbers', () => {
  test.for([
    ['en', '1,200', '1200'],
    ['en', '−.5', '-1/2'],
    ['en', '½', '1/2'],
    ['es', '2,857', '2857/1000'],
    ['es', '0.57', '57/100'],
    ['es', '1.012,5', '2025/2'],
    ['es', '57 %', '57/100'],
    ['es', '2.857', 'practice.ambiguous'],
    ['zh', '０。５', '1/2'],
    ['zh', '－３／４', '-3/4'],
    ['en', '2 6/7', '20/7'],
    ['en', '−1 1/2', '-3/2'],
    ['en', '2½', '5/2'],
    ['es', '≈ 2,86', '143/50'],
    ['en', '2 1/0', 'practice.notNumber'],
    ['en', '1/0', 'practice.notNumber'],
    ['en', 'sqrt(2), 1', 'practice.notNumber'],
  ] as const)('in %s, %s is %s', ([language, text, meaning]) => {
    const reading = readTyped(scene(RED_BLUE, language), text);
    expect(typeof reading === 'string' ? reading : String(reading.value)).toBe(meaning);
  });

  test('whatever is read can be judged', async () => {
    const game = scene(RED_BLUE, 'es');
    const unit = fc.constantFrom(...'0 1 25 . , / - % e √ ( ) | ; = "'.split(' '), ' ');
    await fc.assert(
      fc.property(fc.string({ unit, maxLength: 6 }), (text) => {
        const number = readTyped(game, text);
        if (typeof number === 'string') return;
        expect(mixes.judgeValue(game, number).status).not.toBe('open');
      }),
      { numRuns: 1000 },
    );
  });
});

describe('values and mixes', () => {
  test.for([
    ['40/14', 'right: Right.'],
    ['2.86', 'right: Right. That is a right answer, rounded.'],
    ['3', 'wrong: Not quite. Blue can keep the average entry lower'],
    ['2.85', 'wrong: Not quite. Red can keep the average entry higher'],
  ] as const)('the value %s is %s', ([text, verdict]) => {
    const game = scene(RED_BLUE);
    expect(said(mixes.judgeValue(game, typed(game, text)[0]!))).toContain(verdict);
  });

  test('a small value does not round to nothing', () => {
    const game = scene('1/300 0\n0 1/300');
    expect(mixes.judgeValue(game, typed(game, '0.00')[0]!).status).toBe('wrong');
    expect(mixes.judgeValue(game, typed(game, '0.002')[0]!).status).toBe('right');
  });

  test('with costs, it is the column player who holds the value up', () => {
    const game = scene('payoffs: costs\n1 3\n3 1');
    expect(said(mixes.judgeValue(game, typed(game, '1')[0]!))).toContain('Column can keep');
  });

  test.for([
    [RED_BLUE, '4/7 3/7', 'right'],
    [RED_BLUE, '57% 43%', 'rounded'],
    [RED_BLUE, '0.6 0.4', 'Blue plays B, and the average entry is 2.'],
    [RED_BLUE, '.5 .5', 'Blue plays C, and the average entry is 0.'],
    [RED_BLUE, '1 1', 'add up to 2'],
    ['1 4 0\n1 0 4', '1/4 3/4', 'right'],
    ['1 4 0\n1 0 4', '0.6 0.4', 'right'],
    ['players: "A, (b)", 2\n1 4 0\n1 0 4', '0.2 0.8', 'wrong'],
  ] as const)('in %j the mix %s gets "%s"', ([text, mix, verdict]) => {
    const game = scene(text);
    expect(said(mixes.judgeMix(game, 0, typed(game, mix)))).toContain(verdict);
  });

  test.for([
    [STAG_HUNT, '2/3 1/3|0.67 0.33', 'right'],
    [STAG_HUNT, '1 0|1 0', 'but a pure one'],
    [STAG_HUNT, '1/2 1/2|1/2 1/2', 'Row does better by switching to 2'],
    [THREE_PLAYERS, '0.62 0.38|0.48 0.52|0.38 0.62', 'right'],
    [
      THREE_PLAYERS,
      '(53-√601)/46 (√601-7)/46|(√601-13)/24 (37-√601)/24|(√601-23)/4 (27-sqrt(601))/4',
      'right',
    ],
  ] as const)('in %j the profile %s gets "%s"', ([text, profile, verdict]) => {
    const game = scene(text);
    const each = profile.split('|').map((mix) => typed(game, mix));
    expect(said(mixes.judgeMixedEquilibrium(game, each))).toContain(verdict);
  });

  test('"there is no mixed equilibrium" is judged too', () => {
    const games = [STAG_HUNT, '3,3 0,5\n5,0 1,1', '1,1 1,1\n0,0 0,2'];
    const verdicts = games.map((text) => mixes.judgeNoneMixed(scene(text)).status);
    expect(verdicts).toEqual(['wrong', 'right', 'wrong']);
  });
});

describe('strikes and cells', () => {
  test('either of two identical moves may go, but not both', () => {
    const game = scene('1 2\n1 2');
    const [first, second] = [0, 1].map((move) => ({ player: 0, move }));
    expect(judgeStrike(game, [], first!).status).toBe('right');
    expect(judgeStrike(game, [], second!).status).toBe('right');
    expect(said(judgeStrike(game, [first!], second!))).toContain('the only move');
    expect(said(judgeReduced(game, [first!]))).toContain('Column still has');
  });

  test('a move that only a mix dominates goes only under mixed dominance', () => {
    const [table, move] = ['3 0\n0 3\n1 1', { player: 0, move: 2 }];
    expect(judgeStrike(scene(`dominance: mixed\n${table}`), [], move).status).toBe('right');
    expect(said(judgeStrike(scene(table), [], move))).toContain(
      'it beats 1 against Column’s 2; it beats 2 against Column’s 1',
    );
  });

  test('every strike in every small game has a verdict in words', async () => {
    const cell = fc.tuple(fc.nat(2), fc.nat(2)).map((pair) => pair.join());
    const row = fc.tuple(cell, cell).map((cells) => cells.join(' '));
    const settings = ['weak', 'strict', 'mixed'].flatMap((kind) =>
      ['gains', 'costs'].map((payoffs) => `dominance: ${kind}\npayoffs: ${payoffs}`),
    );
    await fc.assert(
      fc.property(fc.tuple(fc.constantFrom(...settings), row, row, row), (lines) => {
        const game = scene(lines.join('\n'));
        const moves = game.game.moves.flatMap((own, player) =>
          own.map((_, move) => ({ player, move })),
        );
        const verdicts = moves.map((move) => said(judgeStrike(game, [], move)));
        expect(verdicts.join()).not.toMatch(/[{}]/);
        const canStrike = verdicts.some((verdict) => verdict.startsWith('right'));
        expect(judgeReduced(game, []).status).toBe(canStrike ? 'wrong' : 'right');
      }),
    );
  });

  test.for([
    [[0, 1], 'right'],
    [[1], 'at least one more'],
    [[], 'Look for a cell'],
    [[0, 2], 'Column does better by switching to 1: the entry goes from 5 to 2'],
  ] as const)('the cells %j get "%s"', ([cells, verdict]) => {
    expect(said(judgeCells(scene('2 2 5\n1 0 4'), cells))).toContain(verdict);
  });
});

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
      fc.property(games, fc.boolean(), fc.nat(), (rows, costs, seed) => {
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
