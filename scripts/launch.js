// The npm scripts start here. It has no dependencies, since it is what installs them.
import { join, resolve } from 'node:path';
import { packAll, packCommand, packExtension } from './pack.js';
import { Failed, root, run, stopWithParent } from './run.js';
import { useToolchain } from './toolchain.js';

// npm moves to the repository's root, and paths are meant from where the user stood.
const userFolder = process.env['INIT_CWD'] ?? process.cwd();
const site = join(root, 'apps/site');

const pnpm = (/** @type {string[]} */ ...args) => run('pnpm', args);

/** These run side by side, and each one that fails is shown. */
async function checkSources() {
  console.error('Checking the format, the lint rules and the types, and looking for unused code');
  const results = await Promise.allSettled(
    ['format:check', 'lint', 'typecheck', 'unused'].map((name) =>
      run('pnpm', ['run', name], { quiet: true }),
    ),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const tasks = {
  build: () => pnpm('-C', site, 'run', 'build'),
  dev: (args) => pnpm('-C', site, 'run', 'dev', ...args),
  async start() {
    await pnpm('-C', site, 'run', 'build');
    await pnpm('-C', site, 'run', 'preview');
  },
  async test(args) {
    await checkSources();
    await pnpm('exec', 'vitest', 'run', ...args);
  },
  'test:unit': (args) => pnpm('exec', 'vitest', 'run', '--project', 'unit', ...args),
  pack: async () => console.log([...(await packAll()), await packExtension()].join('\n')),
  prepare: packCommand,
  bench: (args) => run('node', ['bench/run.ts', ...args]),
  payoff: (args) =>
    run('node', [join(root, 'packages/cli/bin/payoff.js'), ...args], { cwd: userFolder }),
};

const [name = '', ...args] = process.argv.slice(2);
const task = tasks[name];
if (!task) {
  console.error(`Unknown task "${name}". The tasks are ${Object.keys(tasks).join(', ')}.`);
  process.exit(2);
}
// pnpm runs `prepare` after its own installs too, where there is nothing to ship.
if (name === 'prepare' && !process.env['npm_execpath']?.endsWith('npm-cli.js')) process.exit(0);
if (process.env['npm_lifecycle_event'] === name) stopWithParent();
if (process.env['CONTENT_DIR']) {
  process.env['CONTENT_DIR'] = resolve(userFolder, process.env['CONTENT_DIR']);
}

try {
  await useToolchain();
  if (name !== 'payoff') console.error('Installing dependencies and building the packages');
  delete process.env['npm_execpath'];
  await run('pnpm', ['install', '--frozen-lockfile'], { quiet: true });
  await run('pnpm', ['run', 'build:packages'], { quiet: true });
  await task(args);
} catch (error) {
  if (!(error instanceof Failed)) throw error;
  process.exitCode = error.status;
}
