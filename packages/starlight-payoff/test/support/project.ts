import { spawn, type StdioOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { folderWith, repository } from '../../../../test/support/command.ts';

const APP = join(repository, 'apps/site');
const PACKAGES = ['astro', '@astrojs/starlight', '@payoffwiki/starlight-payoff'];

/**
 * Astro takes an absolute path for one within the project when the two share no top-level folder.
 * So a project that links to our packages cannot lie in the system's temporary folder.
 */
export const PROJECTS = join(repository, '.scratch');

export type Environment = Readonly<Record<string, string>>;

function linkPackages(folder: string): void {
  for (const name of PACKAGES) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(APP, 'node_modules', name)), link, 'junction');
  }
}

/** Copies `apps/site`, so that a build shares no cache or output with any other. */
export function copyApp(folder: string): string {
  for (const name of ['package.json', 'astro.config.js', 'public', 'src']) {
    cpSync(join(APP, name), join(folder, name), { recursive: true });
  }
  linkPackages(folder);
  return folder;
}

/** A copy of `apps/site`, with these files too, until the current test ends. */
export function appWith(files: Record<string, string> = {}): string {
  return copyApp(folderWith(files, PROJECTS));
}

export function astro(
  project: string,
  args: string[],
  env: Environment,
  stdio: StdioOptions = 'pipe',
) {
  // Vitest's own variables would put Astro in a test mode.
  const { PATH, HOME, TMPDIR } = process.env;
  return spawn(process.execPath, [join(project, 'node_modules/astro/bin/astro.mjs'), ...args], {
    cwd: project,
    stdio,
    env: {
      PATH,
      HOME,
      TMPDIR,
      NODE_COMPILE_CACHE: join(PROJECTS, 'compiled'),
      NO_COLOR: '1',
      ASTRO_TELEMETRY_DISABLED: '1',
      ...env,
    },
  });
}

export async function build(project: string, env: Environment = {}) {
  // One file keeps the order of stdout and stderr, as a terminal does. Two pipes would race.
  const log = join(tmpdir(), `payoff-build-${randomUUID()}.log`);
  const file = openSync(log, 'a');
  const child = astro(project, ['build'], env, ['ignore', file, file]);
  closeSync(file);
  const [status] = (await once(child, 'close')) as [number];
  const output = readFileSync(log, 'utf8');
  rmSync(log);
  return { status, output };
}
