// Files as users stored them. They are never edited: every later version must open them whole.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { payoff, repository } from './support/command.ts';

const cwd = join(repository, 'test/fixtures/formats-1');
const json = (...args: string[]) => JSON.parse(payoff([...args, '--json'], { cwd }).stdout);

test('articles, game files and the glossary of format 1 are read whole', () => {
  const { checked, diagnostics } = json('check', '.', '--no-cache');
  expect(checked).toMatchObject({ files: 5, games: 8, claims: 13 });
  expect(diagnostics.map(({ file, line, rule }) => `${file}:${line} ${rule}`)).toEqual([
    'content/zh/red-blue.md:3 term',
    'content/zh/red-blue.md:20 stale',
  ]);
});

test('sync records of format 1 still say what changed', () => {
  const [spanish, chinese] = json('status', 'content').articles[0].translations;
  const behind = ({ paragraphs }) => paragraphs.filter(({ state }) => state !== 'current');
  expect(spanish.counts.current).toBe(10);
  expect(behind(spanish)).toEqual([]);
  expect(behind(chinese)).toMatchObject([
    { state: 'stale', changes: expect.stringContaining('[-time-]{+moment+}') },
  ]);
});

test('game files of format 1 give the same answers', () => {
  expect(json('solve', 'costs.payoff')).toMatchObject({
    costs: true,
    payoffs: [
      [
        ['1/2', '10'],
        ['0', '6'],
      ],
      [
        ['1/2', '0'],
        ['10', '6'],
      ],
    ],
    equilibria: [{ payoffs: ['6', '6'] }],
  });
  expect(json('solve', 'three-players.payoff').equilibria).toHaveLength(7);
});

test.each([
  // Made when `:::tip Title` and `{#id}` were still read as text.
  ['formats-1-asides', 7],
  ['formats-2', 2],
])('every paragraph of %s is still current', (name, current) => {
  const { stdout } = payoff(['status', '--json'], { cwd: join(cwd, '..', name) });
  expect(JSON.parse(stdout).articles[0].translations[0].counts).toEqual({
    current,
    stale: 0,
    missing: 0,
    unaccepted: 0,
    extra: 0,
    wrong: 0,
  });
});

test('a PO file of format 1 gives its article back', () => {
  const folder = join(cwd, '../formats-1-asides');
  const article = readFileSync(join(folder, 'content/es/a.md'), 'utf8');
  expect(payoff(['import', 'a.po'], { cwd: folder })).toEqual({
    status: 0,
    stdout: article,
    stderr: '',
  });
});
