import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { join } from 'pathe';

const SCOPE = '@payoffwiki/';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
}

export interface Installation {
  /** The folder of the running command's package. */
  readonly command: string;
  /** The command carries the site's tarball, since to depend on it would install Astro too. */
  readonly site: string;
}

export interface Tarball {
  readonly packageName: string;
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

/** Turns our installed packages back into tarballs, since no registry has them. */
export async function packInstalled({ command, site }: Installation): Promise<Tarball[]> {
  const folders = new Set([realpathSync(command)]);
  for (const folder of folders) {
    for (const name of ourDependencies(manifestIn(folder))) folders.add(locate(name, folder));
  }
  const licence = readFileSync(join(command, 'LICENSE'));
  const packed = await Promise.all([...folders].map((folder) => pack(folder, licence)));
  const name = `${SCOPE}starlight-payoff`;
  return [...packed, tarball({ ...manifestIn(command), name }, readFileSync(site))];
}

async function pack(folder: string, licence: Uint8Array): Promise<Tarball> {
  const manifest = manifestIn(folder);
  const paths = ['README.md', ...manifest.files].flatMap((path) => filesUnder(folder, path));
  const files: [path: string, body: Uint8Array][] = [
    ['package.json', Buffer.from(JSON.stringify(published(manifest), undefined, 2))],
    ['LICENSE', licence],
    ...paths.map((path): [string, Uint8Array] => [path, readFileSync(join(folder, path))]),
  ];
  const entries = files.map(([path, body]) => {
    return { header: { name: `package/${path}`, size: body.length }, body };
  });
  return tarball(manifest, gzipSync(await packTar(entries)));
}

/** Named as `npm pack` names it. */
function tarball({ name, version }: Manifest, bytes: Uint8Array): Tarball {
  const fileName = `${name.replace(SCOPE, 'payoffwiki-')}-${version}.tgz`;
  return { packageName: name, fileName, bytes };
}

/** In this repository a dependency reads `workspace:*`. All our packages share one version. */
function published(manifest: Manifest): object {
  const ours = ourDependencies(manifest).map((name) => [name, manifest.version] as const);
  const dependencies = { ...manifest.dependencies, ...Object.fromEntries(ours) };
  return { ...manifest, dependencies, devDependencies: undefined };
}

function ourDependencies({ dependencies = {} }: Manifest): string[] {
  return Object.keys(dependencies).filter((name) => name.startsWith(SCOPE));
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** `findPackageJSON`, which Node 20 lacks. */
function locate(name: string, dependent: string): string {
  const places = createRequire(join(dependent, 'package.json')).resolve.paths(name)!;
  return realpathSync(places.map((place) => join(place, name)).find(existsSync)!);
}

function filesUnder(folder: string, path: string): string[] {
  if (statSync(join(folder, path)).isFile()) return [path];
  return readdirSync(join(folder, path)).flatMap((name) => filesUnder(folder, join(path, name)));
}
