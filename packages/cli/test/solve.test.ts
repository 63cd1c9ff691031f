import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { bin, folderWith, payoff } from '../../../test/support/command.ts';
import { run } from './run.ts';

const RED_BLUE =
  'players: Red, Blue\n| | A | B | C |\n| 1 | 30 | -10 | 20 |\n| 2 | -10 | 20 | -20 |\n';

const solve = (input: string, ...flags: string[]) => run(['solve', '-', ...flags], { input });
const solved = async (input: string, ...flags: string[]) =>
  JSON.parse((await solve(input, '--json', ...flags)).stdout);

function scrambled(size: number, cell: (seed: number) => string): string {
  const row = (i: number) =>
    Array.from({ length: size }, (_, j) => cell((i * size + j + 7) ** 3 % 10_007)).join(' ');
  return Array.from({ length: size }, (_, i) => row(i)).join('\n');
}

const pairs = (seed: number) => `(${seed % 97},${seed % 101})`;

test('--json gives the game, its value and an optimal pair, and is valid input', async () => {
  const { stdout, status } = await solve(RED_BLUE, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    players: ['Red', 'Blue'],
    moves: [
      ['1', '2'],
      ['A', 'B', 'C'],
    ],
    payoffs: [
      [
        ['30', '-10', '20'],
        ['-10', '20', '-20'],
      ],
      [
        ['-30', '10', '-20'],
        ['10', '-20', '20'],
      ],
    ],
    value: '20/7',
    saddles: [],
    complete: true,
    equilibria: [
      {
        strategies: [
          ['4/7', '3/7'],
          ['0', '4/7', '3/7'],
        ],
        payoffs: ['20/7', '-20/7'],
      },
    ],
  });
  expect((await solve(stdout, '--json')).stdout).toBe(stdout);
});

test('--all lists every extreme optimal pair', async () => {
  expect(await solved('1 1\n1 1')).toMatchObject({ complete: false, equilibria: { length: 1 } });
  expect(await solved('1 1\n1 1', '--all')).toMatchObject({
    complete: true,
    equilibria: { length: 4 },
  });
});

test('the answer is worded in the language asked for, even where the block hides it', async () => {
  expect((await solve(`show: table\n${RED_BLUE}`)).stdout).toContain(
    'The value of the game is 20/7',
  );
  expect((await solve(RED_BLUE, '--lang', 'es')).stdout).toMatch(/valor.*20\/7/);
  expect((await solve(RED_BLUE, '--show', 'table')).stdout).not.toContain('20/7');
});

test('--html is a whole page in which labels are text', async () => {
  const { stdout } = await solve('| | <script>x</script> |\n| U | 1 |', '--html');
  expect(stdout).toMatch(/^<!doctype html>[^]*<table/);
  expect(stdout).not.toContain('<script>x');
});

test('a UTF-16 file from a spreadsheet is read', async () => {
  const cwd = folderWith({
    'game.TSV': Buffer.from('\ufeff\tCafé\t石头\r\nU\t1,5 ; 0\t2 ; 3\r\n', 'utf16le'),
  });
  const { stdout } = await run(['solve', 'game.TSV', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    moves: [['U'], ['Café', '石头']],
    payoffs: [[['3/2', '2']], [['0', '3']]],
  });
});

test('a wrong expect line fails at its place, after the answer', async () => {
  const cwd = folderWith({ 'game.payoff': `${RED_BLUE}expect value = 3` });
  const { status, stdout, stderr } = await run(['solve', 'game.payoff'], { cwd });
  expect([status, stdout.includes('20/7')]).toEqual([1, true]);
  expect(stderr).toMatch(/^game\.payoff:5:\d+: error wrong-answer\n.*20\/7/);
});

test('every bad cell is reported, and nothing is solved', async () => {
  const { status, stdout, stderr } = await solve('1 2 x\n3 4 5\n6 1/0 7');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.match(/^\S+ error \S+/gm)).toEqual([
    '<stdin>:1:5: error bad-block',
    '<stdin>:3:3: error bad-block',
  ]);
});

test.each([
  [['missing.csv'], 'missing.csv: There is no such file'],
  [['.'], 'This is a folder'],
  [['article.md'], 'is an article'],
  [['-', '--show', 'dominanse'], 'Did you mean "dominance"'],
  [['-', '--show', 'best-responses'], '2×2'],
  [['-', '--json', '--html'], 'Keep one'],
  [['-', '--lang', '../x'], 'language tag'],
])('%j is a wrong call', async (args, cause) => {
  const cwd = folderWith({ 'article.md': '# Title\n\n```payoff\n1 2\n```\n' });
  const { status, stderr } = await run(['solve', ...args], { cwd, input: RED_BLUE });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  ['all equilibria', scrambled(10, pairs)],
  ['a value', scrambled(30, String)],
])('a search for %s that runs out of budget says so', async (_, game) => {
  const { stdout, stderr } = await solve(game, '--json', '--budget', '2000');
  expect(JSON.parse(stdout)).toMatchObject({ complete: false, incomplete: 'budget' });
  expect(stderr).toContain('--budget');
  expect((await solve(game, '--budget', '2000')).stdout).toContain('--budget');
});

test('Ctrl-C stops a long search, and prints no partial answer', async () => {
  const child = spawn(process.execPath, [bin, 'solve', '-', '--json']);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  // More than a pipe holds, so that the command is running by the time it has all been taken.
  child.stdin.end(`${'\n'.repeat(500_000)}${scrambled(40, pairs)}`, () => child.kill('SIGINT'));
  expect([await once(child, 'close'), output]).toEqual([[null, 'SIGINT'], '']);
});

describe('under a heap of 512 MB', () => {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=512' };
  const numbered = (count: number, item: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => item(index));

  test.each([
    ['1,000 digits', () => '1e999999999 1'],
    ['1,000 digits', () => `1 ${'9'.repeat(100_000)}`],
    ['100 levels', () => `{"x": ${'['.repeat(100_000)}`],
    ['100 levels', () => '['.repeat(100_000)],
    ['100 levels', () => `\\mat${'{'.repeat(100_000)}`],
    ['20 players', () => `NFG 1 R "" { ${'"" '.repeat(40)}} { ${'2 '.repeat(40)}}`],
    ['20 players', () => `when ${numbered(38, (player) => `P${player}: a`).join(', ')}\n1`],
    ['1,000,000 cells', () => 'NFG 1 R "" { "" "" } { 99999999999 2 }'],
    ['1,000,000 cells', () => `${'1 '.repeat(1000)}\n`.repeat(1001)],
    ['1,000,000 cells', () => `${'10,'.repeat(3999)}10\n`.repeat(4000)],
    ['50 MB', () => ' '.repeat(50_000_001)],
  ])('a game past the limit of %s is too large', (limit, text) => {
    const cwd = folderWith({ game: text() });
    const { status, stderr } = payoff(['solve', 'game'], { cwd, env });
    expect([status, stderr]).toEqual([1, expect.stringMatching(`too-large\n.*${limit}`)]);
  });

  test('a million cells are read', () => {
    const input = numbered(1000, (row) =>
      numbered(1000, (column) => String(row - column)).join(' '),
    ).join('\n');
    const { stdout } = payoff(['export', '-', '--to', 'csv'], { input, env });
    expect(stdout.split('\n').at(-2)).toMatch(/^1000,999,998,.*,1,0$/);
  });
});
