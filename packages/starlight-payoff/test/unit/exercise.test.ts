import { readGame } from '@payoffwiki/notation';
import { plain, sceneOf, type Scene } from '@payoffwiki/render/internal';
import { analyse } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeCells } from '../../src/exercise/judge/cells.ts';
import { judgeReduced, judgeStrike } from '../../src/exercise/judge/dominance.ts';
import * as mixes from '../../src/exercise/judge/mixes.ts';
import { readTyped, type TypedNumber } from '../../src/exercise/judge/typed-number.ts';
import { judgeValue } from '../../src/exercise/judge/value.ts';
import type { Verdict } from '../../src/exercise/judge/verdict.ts';
import strings from '@payoffwiki/messages/site/en.json' with { type: 'json' };

const RED_BLUE = 'players: Red, Blue\ncolumns: A, B, C\n30 -10 20\n-10 20 -20';
const PENALTY = '40 80\n90 70';
const STAG_HUNT = '4,4 0,3\n3,0 2,2';
const THREE_PLAYERS = `players: A, B, C
when C: 1
3,0,2 0,2,0
0,1,0 1,0,0
when C: 2
1,0,0 0,1,0
0,3,0 2,0,3`;

function identity(length: number): string {
  const moves = [...Array(length).keys()];
  return moves.map((row) => moves.map((column) => Number(row === column)).join(' ')).join('\n');
}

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
        expect(judgeValue(game, number).status).not.toBe('open');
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
    expect(said(judgeValue(game, typed(game, text)[0]!))).toContain(verdict);
  });

  test.for([
    [PENALTY, '73.33%', 'right'],
    [PENALTY, '73.33', 'right'],
    [PENALTY, '73.3', 'open: That is close'],
    [PENALTY, '73.3%', 'open: That is close'],
    [PENALTY, '73', 'open: That is close'],
    [PENALTY, '73.4', 'lower'],
    [PENALTY, '80%', 'lower'],
    [PENALTY, '0.7333', 'higher'],
    ['40% 80%\n90% 70%', '73.33%', 'right'],
    ['40% 80%\n90% 70%', '73.33', 'right'],
    ['40% 80%\n90% 70%', '0.73', 'right'],
    ['0.4 0.8\n0.9 0.7', '73%', 'right'],
    ['0.4 0.8\n0.9 0.7', '0.7', 'open: That is close'],
    [RED_BLUE, '2.9', 'open: That is close'],
    [RED_BLUE, '2.86%', 'wrong'],
  ] as const)('in %j the value %s gets "%s"', ([table, text, verdict]) => {
    const game = scene(table);
    expect(said(judgeValue(game, typed(game, text)[0]!))).toContain(verdict);
  });

  test('a small value does not round to nothing', () => {
    const game = scene('1/300 0\n0 1/300');
    expect(judgeValue(game, typed(game, '0.00')[0]!).status).toBe('wrong');
    expect(judgeValue(game, typed(game, '0.002')[0]!).status).toBe('right');
  });

  test('with costs, it is the column player who holds the value up', () => {
    const game = scene('payoffs: costs\n1 3\n3 1');
    expect(said(judgeValue(game, typed(game, '1')[0]!))).toContain('Column can keep');
  });

  test.for([
    [RED_BLUE, '4/7 3/7', 'right'],
    [RED_BLUE, '57% 43%', 'rounded'],
    [RED_BLUE, '0.6 0.4', 'Blue plays B, and the average entry is 2.'],
    [RED_BLUE, '.5 .5', 'Blue plays C, and the average entry is 0.'],
    [RED_BLUE, '1 1', 'add up to 2'],
    [identity(3), '0.33 0.33 0.33', 'rounded'],
    [identity(3), '0.33 0.33 0.34', 'right: Right.'],
    [identity(3), '34% 33% 33%', 'right: Right.'],
    [identity(3), '0.34 0.34 0.32', 'wrong'],
    [identity(3), '0.34 0.34 0.34', 'wrong'],
    [identity(3), '0.3 0.3 0.3', 'give at least two decimals'],
    [identity(4), '0.26 0.25 0.25 0.24', 'wrong'],
    [identity(6), '0.17 0.17 0.17 0.17 0.17 0.15', 'right: Right.'],
    [identity(6), '0.16 0.16 0.17 0.17 0.17 0.17', 'right: Right.'],
    [RED_BLUE, '0.58 0.42', 'wrong'],
    ['1 4 0\n1 0 4', '1/4 3/4', 'right'],
    ['1 4 0\n1 0 4', '0.6 0.4', 'right'],
    ['players: "A, (b)", 2\n1 4 0\n1 0 4', '0.2 0.8', 'wrong'],
  ] as const)('in %j the mix %s gets "%s"', ([text, mix, verdict]) => {
    const game = scene(text);
    expect(said(mixes.judgeMix(game, 0, typed(game, mix)))).toContain(verdict);
  });

  test.for([
    [STAG_HUNT, '2/3 1/3|0.67 0.33', 'right'],
    [identity(3).replace(/\d/g, '$&,$&'), '0.33 0.33 0.34|0.34 0.33 0.33', 'right: Right.'],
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
