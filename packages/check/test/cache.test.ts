import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { generateWiki } from '../../../bench/wiki/generate.ts';
import { folderWith, payoff, writeFiles } from '../../../test/support/command.ts';
import { check } from '../dist/index.js';
import { CHINESE, SOURCE, WIKI } from './samples.ts';

function cachedWiki() {
  const folder = folderWith({ ...WIKI, 'content/en/other.md': '[x](./game.md#saddle-point)\n' });
  vi.stubEnv('PAYOFF_CACHE_DIR', join(folder, 'cache'));
  const paths = [join(folder, 'content')];
  const rechecked = async (options = {}, run = check) => {
    const onProgress = vi.fn();
    await run(paths, { ...options, onProgress });
    return onProgress.mock.calls.length;
  };
  return { folder, paths, rechecked };
}

test('only an edited article is checked again, even if its size and date stay', async () => {
  const { folder, rechecked } = cachedWiki();
  const path = join(folder, 'content/zh/game.md');
  expect([await rechecked(), await rechecked()]).toEqual([2, 0]);
  const { atime, mtime } = statSync(path);
  writeFileSync(path, CHINESE.replace('20/7', '21/7'));
  utimesSync(path, atime, mtime);
  expect(await rechecked()).toBe(1);
});

test('the verdicts on citations and on a BibTeX file follow that file', async () => {
  const { folder, paths } = cachedWiki();
  const rulesWith = async (entry: string) => {
    writeFiles(folder, { 'content/en/cites.md': '[@a]', 'content/books.bib': entry });
    const [cold, warm] = [await check(paths), await check(paths)];
    expect(warm).toEqual(cold);
    return warm.diagnostics.map(({ rule }) => rule);
  };
  expect(await rulesWith('@book{b, title = {B} year = 1}')).toEqual([
    'bad-bibliography',
    'unknown-citation',
  ]);
  expect(await rulesWith('@book{a, title = {A}}')).toEqual([]);
});

test('a damaged cache is rebuilt', async () => {
  const { folder, paths, rechecked } = cachedWiki();
  const cold = await check(paths);
  const path = join(folder, 'cache', readdirSync(join(folder, 'cache'))[0]);
  const correct = readFileSync(path, 'utf8');
  for (const damaged of ['', correct.slice(0, 90), correct.replace('"games":1', '"games":7')]) {
    writeFileSync(path, damaged);
    expect(await check(paths)).toEqual(cold);
    expect(await rechecked()).toBe(0);
  }
});

test('another budget judges every article again', async () => {
  const { paths, rechecked } = cachedWiki();
  const rules = async (budget?: number) =>
    (await check(paths, { budget })).diagnostics.map(({ rule }) => rule);
  expect(await rules()).toEqual([]);
  expect(await rules(1)).toContain('too-large');
  expect([await rechecked({ budget: 1 }), await rechecked()]).toEqual([0, 2]);
  expect(await rules()).toEqual([]);
});

test('another version of the checker judges every article again', async () => {
  const { rechecked } = cachedWiki();
  // Under node_modules, the copy finds the checker's dependencies and is run untouched.
  const copy = folderWith(
    { 'package.json': '{"type":"module"}' },
    join(import.meta.dirname, '../node_modules/.copies'),
  );
  cpSync(join(import.meta.dirname, '../dist'), copy, { recursive: true });
  const entry = join(copy, 'index.js');
  const copied = (await import(entry)).check;
  expect([await rechecked({}, copied), await rechecked({}, copied)]).toEqual([2, 0]);
  writeFileSync(entry, `${readFileSync(entry, 'utf8')}\n// A later version.`);
  expect([await rechecked({}, copied), await rechecked({}, copied)]).toEqual([2, 0]);
});

test('a cached verdict is worded afresh, and sees new strings', async () => {
  const { folder, paths, rechecked } = cachedWiki();
  writeFiles(folder, { 'content/en/other.md': '---\ntitle: 3\n---\n' });
  const said = async (language?: string) =>
    (await check(paths, { language })).diagnostics.map(({ message }) => message);
  const english = await said();
  expect(await rechecked({ language: 'zh' })).toBe(0);
  expect(await said('zh')).toEqual([expect.stringMatching(/\p{Script=Han}/u)]);
  expect(await said()).toEqual(english);
  writeFiles(folder, { 'content/zh/strings.json': '{"site": {"status.titel": "x"}}' });
  expect(await said()).toEqual([...english, expect.stringContaining('"status.title"')]);
  expect(await rechecked()).toBe(0);
});

const VERSIONS = {
  'content/payoff.yaml': ['rules: { term: error }', "macros: { bad: 'x' }", 'rules: 3', undefined],
  'content/en/other.md': ['$\\bad$', '[x](./game.md#saddle-point)'],
  'content/en/game.md': [
    SOURCE,
    SOURCE.replace('-20', '-30'),
    SOURCE.replace('Saddle', 'Top'),
    undefined,
  ],
  'content/zh/game.md': [
    CHINESE,
    CHINESE.replace('20/7', '3'),
    CHINESE.replace(': en', ': es'),
    undefined,
  ],
  'content/es/game.md': [CHINESE, undefined],
  'content/zh/game.sync.json': ['<<<<<<< ours', undefined],
  'content/glossary.yaml': [
    'version: 1\nterms:\n  a: { zh: { preferred: 点数, discouraged: [每局] } }',
    '[',
    undefined,
  ],
};

test('a cached verdict equals a cold one under random edits', async () => {
  const edits = Object.entries(VERSIONS).flatMap(([name, texts]) =>
    texts.map((text) => ({ name, text })),
  );
  const { folder, paths } = cachedWiki();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...edits), async ({ name, text }) => {
      if (text === undefined) rmSync(join(folder, name), { force: true });
      else writeFiles(folder, { [name]: text });
      expect(await check(paths)).toEqual(await check(paths, { cache: false }));
    }),
  );
});

const hasThreads = availableParallelism() > 1;

function threadsStarted() {
  const started = vi.fn();
  process.on('worker', started);
  onTestFinished(() => void process.off('worker', started));
  return () => started.mock.calls.length;
}

test('threads find what checking each file alone finds', async () => {
  const threads = threadsStarted();
  const folder = folderWith();
  generateWiki(folder, 270);
  const broken = readdirSync(join(folder, 'es'))
    .filter((_, index) => index % 9 === 0)
    .map((name) => join(folder, 'es', name));
  for (const path of broken)
    writeFileSync(path, readFileSync(path, 'utf8').replace('maximin(Red) = ', '$&1'));
  const together = await check([folder], { cache: false });
  const started = threads();
  const alone = await check(broken, { cache: false });
  expect([started > 1, threads()]).toEqual([hasThreads, started]);
  const errors = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error');
  expect(together.checked.files).toBe(270);
  expect(errors(together)).toHaveLength(broken.length);
  expect(errors(together)).toEqual(errors(alone));
});

test('in a large wiki, an edit and its links are checked again', async () => {
  const pages = Array.from({ length: 1000 }, (_, index) => [`en/${index}.md`, '## Top\n']);
  const folder = folderWith({ ...Object.fromEntries(pages), 'en/0.md': '[x](./1.md#top-2)\n' });
  vi.stubEnv('PAYOFF_CACHE_DIR', join(folder, '.cache'));
  const rules = async () => (await check([folder])).diagnostics.map(({ rule }) => rule);
  expect(await rules()).toEqual(['broken-link']);
  expect(await rules()).toEqual(['broken-link']);
  writeFiles(folder, { 'en/1.md': '## Top 2\n\n$\\bad$\n' });
  expect(await rules()).toEqual(['bad-math']);
});

test.runIf(hasThreads).each([
  ['cannot start', 'throw new Error("No thread")'],
  ['throws', 'atFile50(() => { throw new Error("The thread broke") })'],
  [
    'runs out of memory',
    'atFile50(() => { for (const kept = []; ; ) kept.push(Array(1e5).fill(0)) })',
  ],
])('a thread that %s fails the check, and leaves no verdict in the cache', (_, crash) => {
  const pages = Array.from({ length: 100 }, (_, index) => [`content/en/${index}.md`, '$\\bad$\n']);
  const cwd = folderWith({
    ...Object.fromEntries(pages),
    'crash.cjs': `
      const fs = require('node:fs');
      const { readFileSync } = fs;
      function atFile50(crash) {
        fs.readFileSync = (path, ...rest) => String(path).endsWith('50.md') ? crash() : readFileSync(path, ...rest);
        require('node:module').syncBuiltinESMExports();
      }
      if (!require('node:worker_threads').isMainThread) { ${crash} }`,
  });
  const env = { ...process.env, PAYOFF_CACHE_DIR: join(cwd, '.cache') };
  const crashed = payoff(['check'], {
    cwd,
    env: { ...env, NODE_OPTIONS: '--max-old-space-size=128 --require ./crash.cjs' },
    timeout: 120_000,
  });
  expect(crashed).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('internal error'),
  });
  expect(crashed.stderr).not.toMatch(/\n\s+at /);
  expect(payoff(['check'], { cwd, env }).stdout).toContain('100 errors');
});

test.runIf(hasThreads)('a file that a thread may not read is named, with the cause', () => {
  const pages = Array.from({ length: 50 }, (_, index) => [`content/en/${index}.md`, 'Text.\n']);
  const cwd = folderWith({
    ...Object.fromEntries(pages),
    // File modes do not stop root, who may be running this test.
    'deny.cjs': `
      const fs = require('node:fs');
      const { readFileSync } = fs;
      fs.readFileSync = (path, ...rest) => {
        if (!String(path).endsWith('en/7.md')) return readFileSync(path, ...rest);
        throw Object.assign(new Error('EACCES'), { code: 'EACCES', syscall: 'open', path });
      };
      require('node:module').syncBuiltinESMExports();`,
  });
  const env = { ...process.env, NODE_OPTIONS: '--require ./deny.cjs' };
  expect(payoff(['check', '--no-cache'], { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('content/en/7.md: Permission was denied'),
  });
});
