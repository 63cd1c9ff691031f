// The import rules. The table of packages in docs/architecture.md is the one that they follow.
import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from './support/command.ts';

const ADAPTERS = ['cli', 'language-server', 'starlight-payoff'];
/** Lower this when you can. A package that needs more of another's insides has the wrong job. */
const MOST_INTERNAL_NAMES = 69;

const read = (path: string) => readFileSync(join(repository, path), 'utf8');
const STATIC = /^\s*(?:import|export) (type )?(?:([^;']*?) from )?'([^']+)'/gm;
const DYNAMIC = /(?:const (\{[^}]*\}) =\s+)?(?:await )?import\(\s*'([^']+)'/g;

const wordsIn = (list: string | undefined, pattern: RegExp) =>
  (list ?? '*').split(',').flatMap((item) => pattern.exec(item)?.[1] ?? []);

const imports = globSync('packages/*/src/**/*.{ts,astro}', { cwd: repository }).flatMap((file) => {
  const text = read(file);
  const found = [
    ...[...text.matchAll(STATIC)].map(([, type, names, from]) => ({
      names,
      from,
      isType: Boolean(type),
    })),
    ...[...text.matchAll(DYNAMIC)].map(([, names, from]) => ({ names, from, isType: false })),
  ];
  return found.map(({ names, from, isType }) => ({
    file,
    owner: file.split('/')[1],
    from,
    isType,
    target: /^@payoffwiki\/([^/]+)/.exec(from)?.[1],
    names: wordsIn(names, /(?:\btype )?([\w*]+)/),
    exported: wordsIn(names, /(\w+)\W*$/),
  }));
});

test('each package imports exactly those that the docs list', () => {
  const rows = read('docs/architecture.md').matchAll(
    /^\| \[`([\w-]+)`\]\(\.\.\/packages\/.*\|(.*)\|$/gm,
  );
  const listed = [...rows].map(([, name, cell]) => [
    name,
    (cell.match(/(?<=`)[\w-]+(?=`)/g) ?? []).sort(),
  ]);
  const real = globSync('*', { cwd: join(repository, 'packages') }).map((name) => {
    const targets = imports.flatMap(({ owner, target }) => (owner === name && target) || []);
    return [name, [...new Set(targets)].filter((target) => target !== name).sort()];
  });
  expect(Object.fromEntries(real)).toEqual(Object.fromEntries(listed));
});

test("no package reaches into another's files", () => {
  const leaving = imports.filter(
    ({ file, owner, from }) =>
      from.startsWith('.') &&
      !normalize(join(dirname(file), from)).startsWith(`packages/${owner}/`),
  );
  expect(leaving).toEqual([]);
});

test('only the adapters and the node/ folders know Node', () => {
  const needsNode = (from: string) =>
    isBuiltin(from) || /(?:^\.|internal).*\/node(?:\/|$)/.test(from);
  const offenders = imports.filter(
    ({ file, owner, from }) =>
      needsNode(from) &&
      !ADAPTERS.includes(owner) &&
      !file.includes('/src/node/') &&
      // The released `check` reads the disk.
      file !== 'packages/check/src/index.ts',
  );
  expect(offenders.map(({ file, from }) => `${file}: ${from}`)).toEqual([]);
});

/** Every module that running this file loads, as paths and package names. */
function loadedBy(start: string): Set<string> {
  const loaded = new Set([start]);
  for (const module of loaded) {
    for (const { file, from, isType } of imports) {
      if (file === module && !isType)
        loaded.add(from.startsWith('.') ? join(dirname(file), from) : from);
    }
  }
  return loaded;
}

test('examining a page loads nothing that draws', () => {
  const loaded = [...loadedBy('packages/remark-payoff/src/internal.ts')];
  expect(loaded).toContain('@payoffwiki/claims');
  expect(loaded.filter((name) => name.startsWith('@payoffwiki/render'))).toEqual([]);
  const draws = imports.filter(({ from }) => /remark-payoff(?:\/internal\/draw)?$/.test(from));
  expect(draws.filter(({ owner }) => ['workspace', 'check'].includes(owner))).toEqual([]);
});

test('few names cross through the internal entries', () => {
  const internal = imports.filter(({ from }) => /^@payoffwiki\/[^/]+\/internal/.test(from));
  const names = new Set(
    internal.flatMap(({ target, names }) => names.map((name) => `${target}: ${name}`)),
  );
  expect([...names].filter((name) => name.endsWith('*'))).toEqual([]);
  expect(names.size, [...names].sort().join('\n')).toBeLessThanOrEqual(MOST_INTERNAL_NAMES);
});

test('every name that an unpromised entry exports is used by another package', () => {
  const isUnpromised = (file: string) =>
    /\/src\/(?:node\/index|internal)\.ts$|^packages\/(?:algebra|claims|messages|workspace)\/src\/index\.ts$/.test(
      file,
    );
  const unused = imports
    .filter(({ file }) => isUnpromised(file))
    .flatMap(({ owner, exported }) => exported.map((name) => ({ owner, name })))
    .filter(
      ({ owner, name }) =>
        !imports.some(({ target, names }) => target === owner && names.includes(name)),
    );
  expect(unused.map(({ owner, name }) => `${owner}: ${name}`)).toEqual([]);
});
