import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isWindows, root, run } from './run.js';

const toolchain = join(root, '.toolchain');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Puts a Node that Astro accepts, and the pinned pnpm, first on the PATH. */
export async function useToolchain() {
  addToPath(await findNode());
  const pnpm = manifest.packageManager;
  const folder = await installOnce(pnpm, (folder) => installFromNpm(pnpm, folder));
  addToPath(join(folder, 'node_modules/.bin'));
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  process.env['TURBO_TELEMETRY_DISABLED'] = '1';
}

async function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 23)) return dirname(process.execPath);
  const folder = await installOnce('node@24', installNode);
  const fromNpm = join(folder, 'node_modules/node/bin');
  return existsSync(fromNpm) ? fromNpm : join(folder, isWindows ? '' : 'bin');
}

/** @param {string} folder */
async function installNode(folder) {
  if (isOnPath('micromamba')) {
    const args = ['create', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge'];
    try {
      return await run('micromamba', [...args, 'nodejs=24'], { quiet: true });
    } catch {
      rmSync(folder, { recursive: true, force: true });
    }
  }
  console.error(
    `Node ${process.versions.node} is too old for Astro, and conda-forge is not available. ` +
      'Using the npm package "node", a community build. Install Node 24 to do without it.',
  );
  await installFromNpm('node@24', folder);
}

/**
 * @param {string} name
 * @param {string} folder
 */
function installFromNpm(name, folder) {
  return run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', name], {
    quiet: true,
  });
}

/**
 * The marker is written last, so that an interrupted install is done again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} install
 */
async function installOnce(name, install) {
  const folder = join(toolchain, name.replace(/@.*/, ''));
  const marker = join(folder, 'installed');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === name) return folder;
  console.error(`Installing ${name} into .toolchain/`);
  rmSync(folder, { recursive: true, force: true });
  await install(folder);
  writeFileSync(marker, name);
  return folder;
}

/** @param {string} program */
function isOnPath(program) {
  const file = isWindows ? `${program}.exe` : program;
  return (process.env['PATH'] ?? '').split(delimiter).some((path) => existsSync(join(path, file)));
}

/** @param {string} folder */
function addToPath(folder) {
  process.env['PATH'] = folder + delimiter + process.env['PATH'];
}
