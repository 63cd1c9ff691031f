import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../../../test/support/command.ts';
import { describeInBrowser } from './support/browser.ts';
import { faultsOf } from './support/link-faults.ts';
import { build, copyApp, PROJECTS } from './support/project.ts';
import { smallWiki } from './support/small-wiki.ts';

const CONFIG = `import starlight from '@astrojs/starlight';
import starlightPayoff from '@payoffwiki/starlight-payoff';

export default {
  markdown: { processor: { name: 'own', createRenderer() {} } },
  integrations: [
    starlight({
      title: 'Games',
      lastUpdated: true,
      editLink: { baseUrl: 'https://example.org/edit/main/site' },
      plugins: [starlightPayoff({ content: '../content', sideBySide: 'source' })],
    }),
  ],
};
`;

const folder = join(PROJECTS, `options-${process.pid}`);
const site = { dist: join(folder, 'site/dist'), base: '/games' };
const read = (path: string) => readFileSync(join(site.dist, path, 'index.html'), 'utf8');
let output = '';

function commit(files: Record<string, string>, date: string): void {
  writeFiles(join(folder, 'content'), files);
  const env = { PATH: process.env['PATH'], GIT_COMMITTER_DATE: `${date}T12:00:00Z` };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, env, stdio: 'pipe' });
  git('init');
  git('add', 'content');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Write');
}

beforeAll(async () => {
  const { 'es/duel.md': spanish, ...others } = smallWiki(31);
  commit({ ...others, 'es/teoría.md': 'Solo en español.' }, '2020-01-02');
  commit({ 'es/duel.md': spanish!, 'en/undated.md': '---\nlastUpdated: false\n---' }, '2021-03-04');
  writeFiles(folder, { 'content/en/new.md': 'Not committed yet.' });
  const project = copyApp(join(folder, 'site'));
  writeFiles(project, { 'astro.config.js': CONFIG });
  const built = await build(project, { BASE_PATH: site.base });
  expect(built.status, built.output).toBe(0);
  ({ output } = built);
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('under `source` only translations stand beside their source, and every link lands', () => {
  const isBuilt = (path: string) => existsSync(join(site.dist, path));
  expect(read('zh/parallel/en/duel')).toContain('The value is');
  expect(['es/parallel/zh', 'es/parallel/en/new', 'en/parallel/es/teoría'].filter(isBuilt)).toEqual(
    [],
  );
  expect(faultsOf(site)).toEqual([]);
});

test('a page has the date of the last commit of the file that it shows', () => {
  const dateOf = (path: string) => /<time datetime="([\d-]+)/.exec(read(path))?.[1];
  expect(['en/duel', 'es/duel', 'zh/teoría', 'en/undated', 'en/new'].map(dateOf)).toEqual([
    '2020-01-02',
    '2021-03-04',
    '2020-01-02',
    undefined,
    undefined,
  ]);
});

test('Starlight’s edit address leads to the article’s real file', () => {
  expect(read('en/teoría')).toContain('"https://example.org/edit/main/content/es/teor%C3%ADa.md"');
});

test('the build says what it cannot honour', () => {
  expect(output).toMatch(/WARN.*Your Markdown processor, own, is replaced/);
  expect(output).toMatch(/WARN.*\/games, but SITE_URL is not set/);
});

describeInBrowser(
  'side by side under `source`',
  async () => site,
  (open) => {
    test('the opposite order leads to the page that is built, with its place', async () => {
      await (await open('/en/parallel/es/duel/#_1')).waitForURL('**/es/parallel/en/duel/#_1');
      const plain = await open('/en/parallel/es/duel/', { javaScriptEnabled: false });
      await plain.waitForURL('**/es/parallel/en/duel/');
    });

    test('the language menu leads to the article alone', async () => {
      const page = await open('/es/parallel/en/duel/');
      await page.locator('header starlight-lang-select select').selectOption({ label: 'English' });
      await page.waitForURL('**/games/en/duel/');
    });
  },
);
