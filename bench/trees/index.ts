import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readGame, writeGame } from '@payoffwiki/notation';
import { Rational } from '@payoffwiki/solver';
import { testProfile, type Tree, type TreeJson } from '@payoffwiki/solver/tree';
import { duration, ratio, startTable } from '../table.ts';
import { kuhn, leduc, perfectInformation } from './games.ts';
import { median, runOnce, type Run } from './measure.ts';
import { sequenceProgram } from './sequence-form.ts';

const POKER = {
  'Leduc, 3 ranks': () => leduc(3),
  'Leduc, 4 ranks': () => leduc(4),
  'Kuhn, 52 cards': () => kuhn(52),
};

/** HiGHS stops within a tolerance. */
const TOLERANCE = 1e-7;

const here = (path: string) => join(import.meta.dirname, path);
const folder = mkdtempSync(join(tmpdir(), 'payoff-bench-'));
const count = (number: number) => number.toLocaleString('en');
const memory = (...runs: Run<unknown>[]) =>
  `${Math.round(Math.max(...runs.map((run) => run.megabytes)))} MB`;

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function unless(isRight: boolean, cell: string): string {
  if (!isRight) process.exitCode = 1;
  return isRight ? cell : 'WRONG ANSWER';
}

/** Tests the printed strategies on the tree itself, which shares nothing with the linear program. */
function isSolved(tree: Tree, { value, equilibria }: TreeJson, peer: number): boolean {
  const left = equilibria[0]!.strategies.map((own) => [...own]);
  const behaviour = tree.sets.map(({ player }) =>
    left[player]!.shift()!.map((share) => Rational.parse(share)),
  );
  const tests = testProfile(tree, behaviour);
  const paid = tests.payoffs()[0]!;
  return !tests.nash() && String(paid) === value && Math.abs(paid.toNumber() - peer) < TOLERANCE;
}

function poker(): void {
  const headings = [
    'Game',
    'Nodes',
    'Value',
    '`highs`',
    'From `.efg`',
    'From an outline',
    'Peak memory',
  ];
  const print = startTable('Zero-sum trees, whole process', headings);
  const timed = <Answer>(...args: string[]) =>
    median(
      9,
      () => runOnce<Answer>(args),
      ({ ms }) => ms,
    );
  for (const [name, make] of Object.entries(POKER)) {
    const outline = make();
    const example = readGame(outline).tree!;
    const { tree } = example;
    const program = saved('program.json', JSON.stringify(sequenceProgram(tree)));
    const peer = timed<{ value: number }>(here('highs.js'), program);
    const files = [
      saved('game.efg', writeGame(example, 'efg').text),
      saved('game.payoff', outline),
    ];
    const runs = files.map((file) =>
      timed<TreeJson>(here('../../packages/cli/bin/payoff.js'), 'solve', file, '--json'),
    );
    print([
      name,
      count(tree.nodes.length),
      Rational.parse(runs[0]!.answer.value!).toFixed(9),
      `${duration(peer.ms)}, CPU ${duration(peer.cpuMs)}`,
      ...runs.map(({ answer, ms, cpuMs }) =>
        unless(
          isSolved(tree, answer, peer.answer.value),
          `${duration(ms)} (${ratio(ms / peer.ms)}), CPU ${duration(cpuMs)}`,
        ),
      ),
      memory(...runs),
    ]);
  }
}

function induction(): void {
  const headings = ['File', '100,000 nodes', '1,000,000 nodes', 'Ratio', 'Peak memory'];
  const print = startTable('Reading a tree, and backward induction', headings);
  const games = [100_000, 1_000_000].map((nodes) => ({ nodes, ...perfectInformation(nodes) }));
  for (const format of ['payoff', 'efg'] as const) {
    const [small, large] = games.map(({ nodes, text, payoffs }) => {
      const file = saved(
        `game.${format}`,
        format === 'efg' ? writeGame(readGame(text).tree!, format).text : text,
      );
      const run = () =>
        runOnce<{ ms: number; nodes: number; payoffs: string[] }>([here('induction.js'), file]);
      const { answer, ...usage } = median(3, run, (each) => each.answer.ms);
      const isRight = answer.nodes === nodes && answer.payoffs.join() === payoffs.join();
      return {
        ...usage,
        ms: answer.ms,
        answer: unless(isRight, `${duration(answer.ms)}, CPU ${duration(usage.cpuMs)}`),
      };
    });
    print([
      `\`.${format}\``,
      small!.answer,
      large!.answer,
      ratio(large!.ms / small!.ms),
      memory(large!),
    ]);
  }
}

try {
  poker();
  induction();
} finally {
  rmSync(folder, { recursive: true });
}
