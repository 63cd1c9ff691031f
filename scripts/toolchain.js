import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Failed, isWindows, root, run } from './run.js';

const toolchain = join(root, '.toolchain');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Where conda-forge and npm put a program. On Windows, conda-forge uses the top folder. */
const PROGRAM_FOLDERS = ['node_modules/node/bin', 'node_modules/.bin', 'bin', ''];

/** Puts a Node that Astro accepts, and the pinned pnpm, first on the PATH. */
export async function useToolchain() {
  addToPath(
    isNodeNewEnough() ? dirname(process.execPath) : await installOnce('node@24', installNode),
  );
  const pnpm = manifest.packageManager;
  addToPath(await installOnce(pnpm, (folder) => installFromNpm(pnpm, folder)));
  process.env['ASTRO_TELEMETRY_DISABLED'] = '1';
  process.env['TURBO_TELEMETRY_DISABLED'] = '1';
}

function isNodeNewEnough() {
  const version = process.versions.node;
  const isAtLeast = (/** @type {string} */ least) =>
    version.localeCompare(least, 'en', { numeric: true }) >= 0;
  return isAtLeast('24') || (isAtLeast('22.23.4') && !isAtLeast('23'));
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
    `Node ${process.versions.node} cannot build this project, and conda-forge is not available. ` +
      'Using the npm package "node", a community build. Install Node 24 to do without it.',
  );
  await installFromNpm('node@24', folder);
}

/**
 * @param {string} name
 * @param {string} folder
 */
function installFromNpm(name, folder) {
  // A script of the package fetches the program, and npm 12 runs only the scripts that are allowed.
  const allowScripts = { [programOf(name)]: true };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts }));
  return run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', name], {
    quiet: true,
  });
}

/**
 * Returns the folder that holds the program. The marker is written last, so that an interrupted
 * install is done again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} install
 */
async function installOnce(name, install) {
  const program = programOf(name);
  const folder = join(toolchain, program);
  const marker = join(folder, 'installed');
  const find = () =>
    PROGRAM_FOLDERS.map((path) => join(folder, path)).find((path) => holds(path, program));
  const earlier = existsSync(marker) && readFileSync(marker, 'utf8') === name && find();
  if (earlier) return earlier;
  console.error(`Installing ${name} into .toolchain/`);
  rmSync(folder, { recursive: true, force: true });
  await install(folder);
  const found = find();
  if (!found) {
    console.error(
      `${name} was installed without its program, as happens when npm's ignore-scripts is on. ` +
        `Turn that off, or install ${name} yourself.`,
    );
    throw new Failed(1);
  }
  writeFileSync(marker, name);
  return found;
}

/** @param {string} name A package with its version, such as `node@24`. */
function programOf(name) {
  return name.replace(/@.*/, '');
}

/** @param {string} program */
function isOnPath(program) {
  return (process.env['PATH'] ?? '').split(delimiter).some((path) => holds(path, program));
}

/**
 * @param {string} folder
 * @param {string} program
 */
function holds(folder, program) {
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return endings.some((ending) => existsSync(join(folder, program + ending)));
}

/** @param {string} folder */
function addToPath(folder) {
  process.env['PATH'] = folder + delimiter + process.env['PATH'];
}
