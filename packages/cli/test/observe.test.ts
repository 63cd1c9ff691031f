import { expect, test } from 'vitest';
import { folderWith, payoff } from '../../../test/support/command.ts';

const GAME = 'players: Even, Odd\n\n| | H | T |\n|-|-|-|\n| H | 1 | -1 |\n| T | -1 | 1 |\n';

function run(plays: string | Uint8Array, ...flags: string[]) {
  const cwd = folderWith({ 'game.payoff': GAME, 'plays.csv': plays });
  return payoff(['observe', 'game.payoff', 'plays.csv', ...flags], { cwd });
}

test('says in words what each test found', () => {
  const { status, stdout } = run(`Even,Odd,day\n${'H,H,x\nT,H,x\n'.repeat(20)}`);
  expect(status).toBe(0);
  const [even, odd] = stdout.split('Odd: 40 plays');
  expect(even).toContain('Frequencies: they are consistent with the equilibrium.');
  expect(even).toContain('Payoffs: the moves in use pay differently');
  expect(even).toContain('switches moves too often');
  expect(odd).toContain('Chi-square = 40, 1 degree of freedom, p < 0.001.');
  expect(odd).toContain('Order: not tested, since only one move was played.');
  expect(odd).toContain('Columns not read: day.');
});

test('warns of small counts, in a UTF-16 file from a spreadsheet', () => {
  const { stdout } = run(Buffer.from('\uFEFFEven\tOdd\r\nH\tT\r\nT\tT\r\nH\tH\r\n', 'utf16le'));
  expect(stdout).toContain('Warning: the counts are too small');
});

test('reports in Spanish and Chinese, with Welch’s test', () => {
  const cwd = folderWith({
    'game.payoff': '9 -9\n-1 1\n',
    'plays.csv': 'Row,Column,count\n1,1,13\n1,2,7\n2,1,90\n2,2,90\n',
  });
  const call = ['observe', 'game.payoff', 'plays.csv'];
  const spanish = payoff([...call, '--lang', 'es'], { cwd }).stdout;
  expect(spanish).toMatch(/F de Welch = .*p = 0,18\d\.\n +Advertencia/);
  const chinese = payoff(call, { cwd, env: { ...process.env, PAYOFF_LANG: 'zh' } }).stdout;
  expect(chinese).toContain('Row：共 200 局');
  expect(chinese.replace(/Row|Column|Welch/g, '')).not.toMatch(/[a-z]{2}/i);
});

test('says which encoding it took, and what it did not read', () => {
  const { status, stderr } = run(Buffer.from('Año 2026\nEven,Odd\nH,T\n', 'latin1'));
  expect(status).toBe(0);
  expect(stderr).toMatch(/read as windows-1252[^]*plays.csv:1:1: warning doubtful-reading/);
});

test('--json has exact shares and the statistics', () => {
  const { unique, players } = JSON.parse(
    run('Even,Odd,count\nH,H,30\nH,T,30\nT,H,20\nT,T,20\n', '--json').stdout,
  );
  expect(unique).toBe(true);
  expect(players[0]).toMatchObject({
    name: 'Even',
    plays: 100,
    moves: [{ name: 'H', count: 60, observed: '3/5', predicted: '1/2', payoff: 0 }, { name: 'T' }],
    frequencyTest: { statistic: 4, pValue: expect.closeTo(0.0455, 4), rejected: true },
    runsTest: null,
  });
});

test('a long file is read row by row', () => {
  const rows = Array.from({ length: 200_000 }, (_, at) => `${at},${'HT'[at % 2]},H,${at % 3}\n`);
  const cwd = folderWith({ 'plays.csv': `round,Even,Odd,outcome\n${rows.join('')}` });
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=40' };
  const { stdout } = payoff(['observe', '-', 'plays.csv', '--json'], { cwd, env, input: GAME });
  expect(JSON.parse(stdout).players[0]).toMatchObject({
    plays: 200_000,
    runsTest: { runs: 200_000 },
  });
});

test('an unknown move is an error with its line', () => {
  const { status, stdout, stderr } = run('Even,Odd\nH,H\nH,\x1b[2J\n');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('plays.csv:3:3: error bad-plays\n  "␛[2J" is not a move of Odd.');
});

test('a spent budget and a missing file are reported', () => {
  expect(run('Even,Odd\nH,H\n', '--budget', '1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--budget'),
  });
  const missing = payoff(['observe', '-', 'none.csv'], { cwd: folderWith(), input: GAME });
  expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining('none.csv') });
});
