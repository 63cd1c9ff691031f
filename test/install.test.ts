import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packAll } from '../scripts/pack.js';
import { folderWith, payoff, repository, writeFiles } from './support/command.ts';
import { asUser, mustRun, NPM_INSTALL } from './support/npm.ts';
import { describeWith, findProgram } from './support/programs.ts';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'payoff-install-')));
const fixtures = join(repository, 'test/fixtures');
const packages = readdirSync(join(repository, 'packages'));
let tarballs: string[];

beforeAll(async () => {
  tarballs = await packAll();
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const tarballOf = (name: string) =>
  tarballs.find((path) => basename(path).startsWith(`payoffwiki-${name}-`))!;

function expectSolvedPage(html: string) {
  expect(html).toMatch(/<table[^]*<th scope="row"[^]*Red wins <span[^>]*payoff-answer/);
  expect(html).toMatch(/class="katex"[^]*\{4\}\{7\}/);
}

/** The files in each package that `init` put in a wiki. */
function packagesOf(wiki: string) {
  const folder = join(wiki, 'payoff-packages');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, filesIn(join(folder, name))]));
}

const filesIn = (tarball: string) =>
  mustRun(scratch, ['tar', 'tzf', tarball]).trim().split('\n').sort();

function expectWorkingCommand(folder: string, node?: string) {
  writeFiles(folder, { 'game.csv': '30,-10,20\n-10,20,-20\n' });
  const run = (...args: string[]) =>
    mustRun(folder, [join(folder, 'node_modules/.bin/payoff'), ...args], node);
  expect(JSON.parse(run('solve', 'game.csv', '--json')).value).toBe('20/7');
  expect(run('solve', 'game.csv', '--html', '--lang', 'zh')).toContain('<style>');
  expect(run('check', join(repository, 'content'), '--no-cache')).toContain('no problems');
  expect(run('status', join(repository, 'content'))).toContain('penalty-kicks');
  expect(run('export', join(repository, 'content/en/dominance.md'), '--to', 'wikitext')).toContain(
    '{|',
  );
  expect(run('export', join(repository, 'content/es/dominance.md'), '--to', 'xliff')).toContain(
    '<xliff',
  );
  run('init', 'wiki');
  expect(packagesOf(join(folder, 'wiki'))).toEqual(
    Object.fromEntries(tarballs.map((path) => [basename(path), filesIn(path)])),
  );
}

describe.each(packages)('the tarball of %s', (name) => {
  test('passes publint and the types check, and has its readme and licence', () => {
    const tool = (name: string) => join(repository, 'node_modules/.bin', name);
    mustRun(scratch, [tool('publint'), 'run', tarballOf(name), '--strict']);
    const files = mustRun(scratch, ['tar', 'tzf', tarballOf(name)]).split('\n');
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']));
    // The command is a program, with nothing to import.
    if (name === 'cli') return;
    expect(files).toContain('package/dist/index.d.ts');
    mustRun(scratch, [
      tool('attw'),
      tarballOf(name),
      '--profile',
      'esm-only',
      '--entrypoints',
      '.',
    ]);
  });
});

const oldNode = findProgram('node20');

describeWith('Node 20.19, as node20', oldNode, 'the tarballs in an empty folder', () => {
  test('give the command and the plugin', () => {
    const node = realpathSync(oldNode!);
    const folder = folderWith({ 'package.json': '{}' });
    expect(mustRun(folder, ['node', '--version'], node)).toMatch(/^v20\.19\./);
    // The site needs a later Node. Without Astro's packages, none can stand in for one that we forgot.
    const needed = tarballs.filter((path) => path !== tarballOf('starlight-payoff'));
    mustRun(folder, [...NPM_INSTALL, ...needed, 'remark-rehype', 'rehype-stringify'], node);
    expectWorkingCommand(folder, node);
    cpSync(join(fixtures, 'unified'), folder, { recursive: true });
    expectSolvedPage(
      mustRun(folder, ['node', 'render.mjs', join(fixtures, 'astro/src/pages/article.md')], node),
    );
  });
});

describe('outside this repository', () => {
  const wiki = join(scratch, 'wiki');
  const page = (path: string) => readFileSync(join(wiki, path), 'utf8');

  beforeAll(() => {
    expect(payoff(['init', wiki]).status).toBe(0);
    mustRun(wiki, [...NPM_INSTALL, ...tarballs, '@astrojs/mdx']);
  });

  test('a wiki builds with the tarballs in place of its own packages', () => {
    mustRun(wiki, ['npm', 'run', 'build']);
    const lesson = readdirSync(join(wiki, 'content/en')).find((name) => name !== 'index.md')!;
    for (const language of ['en', 'es', 'zh']) {
      expect(page(`dist/${language}/${basename(lesson, '.md')}/index.html`)).toContain(
        'payoff-answer',
      );
    }
    expect(existsSync(join(wiki, 'dist/zh/playground/index.html'))).toBe(true);
  });

  test('plain Astro builds Markdown and MDX as the readme says, and fails on a wrong answer', () => {
    const site = join(wiki, 'plain');
    cpSync(join(fixtures, 'astro'), site, { recursive: true });
    const readme = page('node_modules/@payoffwiki/remark-payoff/README.md');
    const config = /file=astro.config.mjs\n([^]*?)```/.exec(readme)![1];
    writeFiles(site, { 'astro.config.mjs': config, 'package.json': '{ "type": "module" }' });
    const build = [join(wiki, 'node_modules/.bin/astro'), 'build'];
    mustRun(site, build);
    expectSolvedPage(page('plain/dist/article/index.html'));
    expectSolvedPage(page('plain/dist/component/index.html'));
    expect(page('plain/dist/component/index.html')).toMatch(/<svg[^]*The stake is 42/);

    writeFiles(site, {
      'src/pages/component.mdx': page('plain/src/pages/component.mdx').replace('20/7', '3'),
    });
    expect(asUser(site, build)).toMatchObject({
      status: 1,
      output: expect.stringContaining('wrong-answer'),
    });
  });
});

describeWith('git', findProgram('git'), 'npm install git+file://…', () => {
  test('gives the command under npm 12, as the docs say', { timeout: 900_000 }, () => {
    // A repository of the files as they are now, committed or not.
    const origin = join(scratch, 'origin');
    mkdirSync(origin);
    const git = [
      'git',
      `--git-dir=${join(origin, '.git')}`,
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
    ];
    mustRun(origin, ['git', 'init']);
    mustRun(repository, [...git, `--work-tree=${repository}`, 'add', '--all']);
    mustRun(origin, [...git, 'commit', '--message', 'Snapshot']);
    const folder = folderWith({ 'package.json': '{}' });
    const npm12 = folderWith({ 'package.json': '{}' });
    mustRun(npm12, [...NPM_INSTALL, 'npm@12']);
    const docs = readFileSync(join(repository, 'docs/installing.md'), 'utf8');
    const line = /^npm install .*git\+(?=file:)/m.exec(docs)![0] + pathToFileURL(origin).href;
    const first = `PATH="${join(npm12, 'node_modules/.bin')}:$PATH"`;
    expect(mustRun(folder, ['sh', '-c', `${first}; npm --version && ${line}`])).toMatch(/^12\./);
    expectWorkingCommand(folder);
  });
});
