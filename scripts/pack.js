import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const tarballs = join(root, 'dist/packages');

export async function packAll() {
  rmSync(tarballs, { recursive: true, force: true });
  const args = ['--filter', './packages/*', 'pack', '--pack-destination', tarballs];
  await run('pnpm', args, { quiet: true });
  return readdirSync(tarballs).map((name) => join(tarballs, name));
}

export async function packExtension() {
  const vsix = join(root, 'dist/payoff.vsix');
  await run('pnpm', ['-C', 'apps/vscode', 'run', 'vsix', vsix], { quiet: true });
  return vsix;
}

/** What `npm install git+…` ships: the command's tarballs, installed with all that they need. */
export async function packCommand() {
  const folder = join(root, 'dist/command');
  const needed = (await packAll()).filter((path) => !/starlight-payoff-[^/\\]*$/.test(path));
  rmSync(folder, { recursive: true, force: true });
  // The install that runs this script passes its own flags down through the environment.
  const flags = [
    '--global=false',
    '--no-package-lock',
    '--no-bin-links',
    '--no-audit',
    '--no-fund',
  ];
  await run('npm', ['install', '--prefix', folder, ...flags, ...needed], { quiet: true });
}
