import { writeText } from '@payoffwiki/algebra';
import { expect, test } from 'vitest';
import { readBlocks, readGame, writeBlock, writeGame } from '../src/index.ts';

const cellsOf = ({ letters }) =>
  letters.payoffs.map((own) => own.map(({ value }) => writeText(value)).join('; '));
const problemOf = (text: string) => readGame(text).problems[0]?.message;
const COINS = 'id: coins\nlet: a > 0, b\n| | H | T |\n| H | a | -1 |\n| T | b | 1.50 |';

test.each([
  'a | -1\nb | 1',
  '| a | -1 |\n| b | 1 |',
  'a\t-1\nb\t1',
  'a & -1 \\\\\nb & 1',
  '| | a | b |\n|---|---|---|\n| a | a | -1 |\n| b | b | 1 |',
  '| Ann \\ Bob | L | R |\n|---|---|---|\n| U | $a$ | −1 |\n| D | **b** | 1 |',
  '\\begin{pmatrix} a & -1 \\\\ b & 1 \\end{pmatrix}',
  '| | L | R |\n| U | (a, -a) | (-1, 1) |\n| D | b; -b | 1, -1 |',
  'rows: U, D\na | -1\nb | 1',
])('reads the letters in %j', (table) => {
  const { example, problems } = readGame(`let: a, b\n${table}`);
  expect(problems).toEqual([]);
  expect(cellsOf(example)).toEqual(['a; -1; b; 1', '-a; 1; -b; -1']);
});

test.each([
  COINS,
  'let: a, b, c\nat: a = 1, b = 2, c = 3\na | b\nc | 0',
  'let: T > R > P > S\npayoffs: symmetric, costs\nR | S\nT | P',
  'let: V = 4, C = 2V\nsum: 1\n(V - C)/2 | V\n0 | V/2',
  'let: 0,5 < δ < 1; cost\ndecimal: comma\n1,5δ; cost | 0; 0\n1/(1 - δ); 2 | 0,5; 1',
  'let: x\nplayers: A, B, C\nwhen C: 1\nx, 0, 1 | 0, 0, 0\nwhen C: 2\n1, 1, x | 0, x, 0',
])('writes %j so that it reads back', (text) => {
  const { example, problems } = readGame(text);
  expect(problems).toEqual([]);
  const again = readGame(writeBlock(example)).example;
  expect([cellsOf(again), again.game, again.letters.free]).toEqual([
    cellsOf(example),
    example.game,
    example.letters.free,
  ]);
  expect(writeBlock(again)).toBe(writeBlock(example));
});

test.each([
  ['let: a\na | c\n1 | 2', '"c" is not declared'],
  ['let: a\na -1\n-1 1', 'need bars'],
  ['let: a\n1/a | 1\n1 | 2', 'divides by zero at a = 0'],
  ['let: a\n1/(a^2 - 2) | 1\n1 | 2', 'may divide by zero'],
  ['let: a > b > a\na | 1\n1 | 2', 'No whole numbers or fractions'],
  ['let: a >\na | 1\n1 | 2', 'is not a condition'],
  ['let: a\n1/2a | 1\n1 | 2', 'two ways'],
  ['let: a > 0\nat: a = 0\na | 1\n1 | 2', 'outside the range'],
  ['at: a = 0\n1 | 1\n1 | 2', 'has no letters'],
])('refuses %j', (text, message) => expect(problemOf(text)).toContain(message));

test('a block with "from" takes the letters through its steps', () => {
  const [, some, all, turned, narrow] = readBlocks([
    COINS,
    'from: coins\nat: a = 2',
    'from: coins\nat: a = 2, b = 1/2',
    'from: coins\ntransform: transpose, scale 2\nonly: Row: H',
    'from: coins\nlet: a > b > 1',
  ]).map(({ example }) => example);
  expect([some.letters.free, some.show]).toEqual([['b'], ['table', 'cases']]);
  expect([all.game.payoffs[0].join(), all.show]).toEqual(['2,-1,1/2,3/2', ['marks', 'solution']]);
  expect(cellsOf(turned)).toEqual(['2a; 2b', '-2a; -2b']);
  expect(narrow.letters.range[0].text).toBe('a > b > 1');
  expect(writeGame(all, 'csv').text).toContain('H,2,-1');
  expect(() => writeGame(some, 'nfg')).toThrow(/numbers only.*"at: a = 2, b = 0"/);
});

test('a translation keeps the letters of its source', () => {
  const source = readBlocks([COINS]);
  const rules = (text: string) =>
    readBlocks([text], { source })[0].problems.map(({ rule }) => rule);
  expect(cellsOf(readBlocks(['id: coins\nrows: H = Cara'], { source })[0].example)[0]).toBe(
    'a; -1; b; 3/2',
  );
  expect(rules(COINS.replace('| H | a', '| Cara | a'))).toEqual([]);
  expect(rules(COINS.replace('let: a > 0, b\n', ''))).toEqual([]);
  // At the sample, where a is 1, the numbers are the same.
  expect(rules(COINS.replace('| H | a', '| H | a^2'))).toEqual(['game-mismatch']);
  expect(rules('id: coins\nlet: a > 1, b')).toEqual(['game-mismatch']);
});

test('quotes a cell with too many payoffs as it was typed', () => {
  expect(problemOf('let: a\na, 1 | 0, 0\n1, 1 | 2a, 0, a')).toContain('"2a, 0, a" holds 3 payoffs');
});

test('a comparison that starts with its number is an expect line, and no row', () => {
  const { example, problems } = readGame('let: a\na | 0\n0 | 1\nexpect 0 < value');
  expect([problems, example.expects.map(({ text }) => text)]).toEqual([[], ['0 < value']]);
});
