import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';

/** Runs a program as a user's shell would: with no trace of the npm or pnpm that runs the tests. */
export function asUser(cwd: string, [program, ...args]: string[], node = process.execPath) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(?:p?npm_(?!config_(?:registry|cafile))|PNPM_|INIT_CWD|NODE_(?:ENV|PATH)|VITEST|BASE_URL|DEV$|PROD$|MODE$)/.test(
        name,
      ),
  );
  const PATH = dirname(node) + delimiter + process.env.PATH;
  const env = { ...Object.fromEntries(inherited), PATH, ASTRO_TELEMETRY_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  return { status, stdout, output: stdout + stderr };
}

export function mustRun(cwd: string, command: string[], node?: string) {
  const { status, stdout, output } = asUser(cwd, command, node);
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${output}`);
  return stdout;
}

export const NPM_INSTALL = ['npm', 'install', '--no-audit', '--no-fund'];
