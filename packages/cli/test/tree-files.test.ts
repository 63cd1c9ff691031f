import { expect, test } from 'vitest';
import { run } from './run.ts';

const ENTRY =
  'tree: Entrant\n  Out -> 1, 4\n  In -> Incumbent\n    Fight -> 0, 0\n    Share -> 2, 2\n';
const TIED = 'tree: A\n  L -> 1\n  R -> B\n    l -> 1\n    r -> 2\n';

const solve = (input: string, ...flags: string[]) =>
  run(['solve', '-', '--json', ...flags], { input });
const exported = (input: string, format: string) => run(['export', '-', '--to', format], { input });

test('a tree and its .efg give the same JSON, and the .efg is imported as the tree', async () => {
  const efg = (await exported(ENTRY, 'efg')).stdout;
  const { stdout } = await solve(efg);
  expect(stdout).toBe((await solve(ENTRY)).stdout);
  expect(JSON.parse(stdout)).toMatchObject({
    kind: 'tree',
    players: ['Entrant', 'Incumbent'],
    complete: true,
  });
  expect((await run(['import', '-'], { input: efg })).stdout).toContain(ENTRY);
});

test('a constant-sum tree gets one optimal pair, or all with --all', async () => {
  const listed = async (...flags: string[]) => JSON.parse((await solve(TIED, ...flags)).stdout);
  expect(await listed()).toMatchObject({ value: '1', complete: false, equilibria: { length: 1 } });
  expect(await listed('--all')).toMatchObject({
    value: '1',
    complete: true,
    equilibria: { length: 2 },
  });
});

test('expect lines and the budget apply to a tree', async () => {
  expect(await solve(`${ENTRY}expect subgames = 3\n`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('wrong-answer'),
  });
  const { status, stdout, stderr } = await solve(ENTRY, '--budget', '100');
  expect([status, JSON.parse(stdout).incomplete]).toEqual([0, 'budget']);
  expect(stderr).toContain('budget');
});

test('a tree without perfect recall, or with free letters, is refused with that reason', async () => {
  const driver = 'tree: A @x\n  Exit -> 0\n  On -> A @x\n    Exit -> 4\n    On -> 1\n';
  const letters = `let: a > 0\n${ENTRY.replace('1, 4', 'a, 4')}`;
  const refusal = (reason: string) => ({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
  expect(await solve(driver)).toEqual(refusal('needs perfect recall'));
  expect(await solve(letters)).toEqual(refusal('the tree has letters'));
  expect(await exported(letters, 'efg')).toEqual(refusal('takes numbers only'));
  expect((await exported(letters.replace('>', '='), 'efg')).stdout).toContain('{ 0, 4 }');
});

test('a tree is printed as an outline with its solution, or as a page, in the views of its kind', async () => {
  const shown = (...flags: string[]) => run(['solve', '-', ...flags], { input: ENTRY });
  expect((await shown()).stdout).toMatch(/└─ Share → 2, 2[^]*The game goes In → Share/);
  expect((await shown('--html', '--show', 'subgames')).stdout).toContain(
    '<rect class="payoff-subgame"',
  );
  expect(await shown('--show', 'subgame')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"subgames"'),
  });
});

test('a tree with free letters is drawn with them, and says why it is not solved', async () => {
  const input = 'let: x > 0\nplayers: A, B\ntree: A\n  L -> (x-1)/2, x^2\n  R -> 1, 2\n';
  const { status, stdout, stderr } = await run(['solve', '-', '--html'], { input });
  expect([status, stderr]).toEqual([0, expect.stringContaining('letters')]);
  expect(stdout).toContain('<tspan font-style="italic">x</tspan>²');
});
