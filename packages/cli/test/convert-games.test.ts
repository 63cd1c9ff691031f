import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { run } from './run.ts';

const CSV = 'Rojo \\ Azul;Café;Té\r\nSí;58,30;-1\r\nNo;1.200;0\r\n';
const BLOCK = `players: Rojo, Azul

|    | Café  | Té |
|----|-------|----|
| Sí | 58.30 | -1 |
| No | 1200  | 0  |
`;

test('import prints a tidy block, which solve reads as it is', async () => {
  const { stdout } = await run(['import', 'game.csv'], { cwd: folderWith({ 'game.csv': CSV }) });
  expect(stdout).toBe(`\`\`\`payoff\n${BLOCK}\`\`\`\n`);
  expect((await run(['solve', '-'], { input: stdout })).status).toBe(0);
});

test.each(['nfg', 'latex', 'csv'])('a block comes back from %s as it was', async (format) => {
  const { stdout: input } = await run(['export', '-', '--to', format], { input: BLOCK });
  expect((await run(['import', '-'], { input })).stdout).toBe(`\`\`\`payoff\n${BLOCK}\`\`\`\n`);
});

test('--out writes a file, and replaces one only with --force', async () => {
  const cwd = folderWith({ 'game.csv': CSV, 'game.payoff': 'mine' });
  const convert = (...flags: string[]) =>
    run(['import', 'game.csv', '--out', 'game.payoff', ...flags], { cwd });
  const saved = () => readFileSync(join(cwd, 'game.payoff'), 'utf8');
  expect([(await convert()).status, saved()]).toEqual([2, 'mine']);
  expect([(await convert('--force')).stdout, saved()]).toEqual(['', BLOCK]);
});

test('the name of --out can give the format', async () => {
  const cwd = folderWith();
  await run(['export', '-', '--out', 'new/game.csv'], { cwd, input: BLOCK });
  expect(readFileSync(join(cwd, 'new/game.csv'), 'utf8')).toBe(
    '\ufeff"Rojo \\ Azul",Café,Té\nSí,58.30,-1\nNo,1200,0\n',
  );
  expect((await run(['export', '-'], { input: BLOCK })).status).toBe(2);
});

test('costs are negated with a notice, which stays out of the result', async () => {
  const { stdout, stderr } = await run(['export', '-', '--to', 'csv'], {
    input: 'payoffs: costs\n1 2',
  });
  expect([stdout, stderr]).toEqual([',1,2\n1,-1,-2\n', expect.stringContaining('negated')]);
});

test('a doubtful file is not converted', async () => {
  const { status, stdout, stderr } = await run(['import', '-', '--lang', 'es'], {
    input: '58,30 94,97\n1,5 2,5',
  });
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('ambiguous-number')]);
});
