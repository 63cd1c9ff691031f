import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { duration, ratio, startTable } from '../table.ts';
import { generateWiki, slugOf } from './generate.ts';

const FILES = 3000;
const bin = join(import.meta.dirname, '../../packages/cli/bin/payoff.js');
const remark = join(import.meta.dirname, '../node_modules/remark-cli/cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'payoff-bench-'));
const [content, cache] = [join(scratch, 'content'), join(scratch, 'cache')];
const unrecorded = join(scratch, 'unrecorded');

/** Wall-clock milliseconds of a whole Node process, which must succeed. */
function timed(...args: string[]): number {
  // Reading extra certificates slows every start of Node, which would flatter the ratios.
  const env = { ...process.env, PAYOFF_CACHE_DIR: cache, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 28 });
  if (status !== 0)
    throw new Error(`${args.join(' ')} failed:\n${String(stderr)}${String(stdout)}`);
  return performance.now() - start;
}

/** Takes turns, so that a slow spell of the machine falls on all alike. */
function medians(rounds: number, runs: readonly ((round: number) => number)[]): number[] {
  const times = Array.from({ length: rounds }, (_, round) => runs.map((run) => run(round)));
  return runs.map(
    (_, run) => times.map((round) => round[run]!).sort((a, b) => a - b)[rounds >> 1]!,
  );
}

function coldCheck(folder: string): number {
  rmSync(cache, { recursive: true, force: true });
  return timed(bin, 'check', folder);
}

/** Plugins are named by path, since remark looks for them beside the files that it reads. */
function lint(): number {
  const plugins = [
    'remark-preset-lint-recommended',
    'remark-frontmatter',
    'remark-gfm',
    'remark-math',
  ];
  const flags = plugins.flatMap((name) => ['--use', fileURLToPath(import.meta.resolve(name))]);
  return timed(remark, content, '--no-config', '--no-stdout', '--quiet', ...flags);
}

function checkAfterEdit(round: number): number {
  appendFileSync(join(content, 'en', `${slugOf(round)}.md`), '\nOne more paragraph.\n');
  return timed(bin, 'check', content);
}

try {
  generateWiki(content, FILES);
  generateWiki(unrecorded, FILES);
  const slugs = Array.from({ length: FILES / 3 }, (_, index) => `${slugOf(index)}.md`);
  timed(
    bin,
    'accept',
    ...['es', 'zh'].flatMap((folder) => slugs.map((name) => join(content, folder, name))),
  );
  const game = join(scratch, 'game.payoff');
  writeFileSync(game, '2 -3\n-3 4\n');

  const row = startTable('The command', ['Work', 'Time', 'Beside', 'Time', 'Ratio']);
  const compare = (work: string, ours: number, peer: string, theirs: number): void =>
    row([work, duration(ours), peer, duration(theirs), ratio(ours / theirs)]);
  const bareParse = (): number => timed(join(import.meta.dirname, 'bare-parse.ts'), content);
  const [bare, linted, aligned, cold, warm] = medians(5, [
    bareParse,
    lint,
    () => coldCheck(unrecorded),
    () => coldCheck(content),
    checkAfterEdit,
  ]);
  compare('Cold `check`, 3,000 files', cold!, 'a bare remark parse', bare!);
  compare('The same', cold!, '`remark-cli` with its lint preset', linted!);
  compare('The same with no sync records', aligned!, 'a bare remark parse', bare!);
  compare('`check` after one edit', warm!, 'a bare remark parse', bare!);
  const [node, solve] = medians(31, [() => timed('-e', '0'), () => timed(bin, 'solve', game)]);
  compare('`solve` on a 2×2 game', solve!, '`node -e 0`', node!);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
