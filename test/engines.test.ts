import { existsSync, globSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { repository } from './support/command.ts';

const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folders of a package and of all that an install of it brings. */
function installedWith(start: string): string[] {
  const folders = new Set([start]);
  for (const folder of folders) {
    const { dependencies, peerDependencies, peerDependenciesMeta = {} } = manifestIn(folder);
    const peers = Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta[name]);
    for (const name of [...Object.keys(dependencies ?? {}), ...peers]) {
      // A package may have the name of one of Node's own modules, which has no paths.
      const places = createRequire(join(folder, 'package.json')).resolve.paths('any')!;
      folders.add(realpathSync(places.map((place) => join(place, name)).find(existsSync)!));
    }
  }
  return [...folders];
}

const acceptsAllOf = (ours: string, theirs: string) =>
  ours.split('||').every((part) => semver.subset(part, theirs));

test.each(globSync('packages/*/package.json', { cwd: repository }))(
  '%s promises no Node that one of its dependencies refuses',
  (file) => {
    const [own, ...others] = installedWith(join(repository, dirname(file))).map(manifestIn);
    const refusing = others.filter(
      ({ engines }) => engines?.node && !acceptsAllOf(own.engines.node, engines.node),
    );
    expect(refusing.map(({ name, engines }) => `${name}: ${engines.node}`)).toEqual([]);
  },
);
