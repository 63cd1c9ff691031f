import { diagnosticOf } from '@payoffwiki/messages';
import { MemoryFiles, select, Workspace } from '@payoffwiki/workspace';
import { describe, expect, test, vi } from 'vitest';
import { Checker } from '../src/checker.ts';
import { CHINESE, SOURCE, WIKI } from './samples.ts';

function wikiInMemory(contents: Record<string, string | Uint8Array> = {}) {
  const files = new MemoryFiles({ ...WIKI, ...contents });
  const workspace = new Workspace(files);
  const checker = new Checker(workspace);
  const issues = async (path = 'content') =>
    (await checker.verdict(select(workspace, [path]))).issues;
  const said = async (path?: string) =>
    (await issues(path))
      .map((issue) => diagnosticOf(issue))
      .map(
        ({ file, line, severity, rule, message }) =>
          `${file}:${line} ${severity} ${rule}: ${message}`,
      );
  const unchecked = () => checker.unchecked(workspace.open('content')).map(({ slug }) => slug);
  return { files, workspace, issues, said, unchecked };
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const OTHER = { 'content/en/other.md': 'See [the game](./game.md#saddle-point).\n' };

describe('a change', () => {
  test('to one buffer reads only its article again, and marks its translation', async () => {
    const { files, workspace, said, unchecked } = wikiInMemory(OTHER);
    expect(await said()).toEqual([]);
    const read = vi.spyOn(files, 'read');
    workspace.change('content/en/game.md', SOURCE.replace('-20', '-30'));
    expect(unchecked()).toEqual(['game']);
    expect(await said()).toEqual(
      like(/en.game.md:17 error wrong-answer/, /zh.game.md:13 error wrong-answer/),
    );
    expect(read.mock.calls).toEqual([['content/zh/game.md']]);
    workspace.change('content/en/game.md');
    expect(await said()).toEqual([]);
  });

  test('to a heading breaks the links of pages that are not judged again', async () => {
    const { workspace, said, unchecked } = wikiInMemory(OTHER);
    await said();
    workspace.change('content/en/game.md', SOURCE.replace('Saddle point', 'Saddle'));
    expect(unchecked()).toEqual(['game']);
    expect(await said()).toEqual(like(/other.md:1 error broken-link/));
  });

  test.each([
    ['content/glossary.yaml', 'version: 1\nterms: {}', ['game', 'other']],
    ['content/payoff.yaml', 'macros: { R: x }', ['game', 'other']],
    ['content/zh/game.sync.json', '{}', ['game']],
    ['content/es/game.md', CHINESE, ['game']],
    ['content/en/new.md', 'New.', ['new']],
    ['content/en/picture.png', '', []],
  ])('to %s affects the articles that depend on it', async (path, text, slugs) => {
    const { workspace, said, unchecked } = wikiInMemory(OTHER);
    await said();
    workspace.change(path, text);
    expect(unchecked()).toEqual(slugs);
  });
});

describe('payoff.yaml', () => {
  const UNTRANSLATED = {
    'content/en/game.md': `${SOURCE}\nA paragraph that nobody has translated yet.\n`,
  };

  test.each([
    ['', [/warning missing-text/]],
    ['rules:\n', [/warning missing-text/]],
    ['rules:\n  missing-text: error\n', [/error missing-text/]],
    ['\ufeffrules:\r\n  missing-text: off\r\n', []],
  ])('%j sets the severity of a warning', async (settings, expected) => {
    const { said } = wikiInMemory({ ...UNTRANSLATED, 'content/payoff.yaml': settings });
    expect(await said()).toEqual(like(...expected));
  });

  test('gives its macros to every formula', async () => {
    const page = { 'content/en/b.md': '$x \\in \\Reel$ and $\\pair{1}{2}$' };
    const settings = "macros:\n  \\Reel: '\\mathbb{R}'\n  pair: (#1, \\;#2)\n";
    expect(await wikiInMemory(page).said()).toEqual(like(/bad-math/, /bad-math/));
    expect(await wikiInMemory({ ...page, 'content/payoff.yaml': settings }).said()).toEqual([]);
  });

  test.each([
    ['rules:\n  wrong-answer: off', /:2 .*cannot be lowered/],
    ['rules:\n  bad-math: warning', /:2 .*cannot be lowered/],
    ['rules:\n  stael: off', /:2 .*Did you mean "stale"/],
    ['rules:\n  __proto__: off', /:2 .*is not a rule/],
    ['rules:\n  stale: false', /:2 .*error, warning or off/],
    ['rules: [stale]', /:1 .*indented/],
    ['\nrule:\n  stale: off', /:2 .*Did you mean "rules"/],
    ['rules:\n\tstale: off', /:2 .*tab/],
    ['macros:\n  half: "\\frac12"', /:2 .*single quotes/],
    ['macros:\n  R: "\\mathbb{R}"', /:2 .*single quotes/],
    ['macros:\n  R: {\\bf R}', /:2 .*single quotes/],
    ['macros:\n  R2: x', /:2 .*name of a macro/],
  ])('%j is refused with its line', async (settings, message) => {
    const found = await wikiInMemory({ 'content/payoff.yaml': settings }).said();
    expect(found).toEqual(like(message));
    expect(found[0]).toMatch(/^content.payoff.yaml:\d error bad-settings/);
  });
});

describe('what would stop a build', () => {
  const page = (yaml: string) => ({ 'content/en/b.md': `---\ntitle: B\n${yaml}\n---\n` });

  test.each([
    [
      page('sidebar:\n  order: "12"'),
      /b.md:4 error bad-article.*"sidebar.order" must be a number. Remove the quotes/,
    ],
    [page('sidebar:\n  label: 2024'), /b.md:4 .*Put its value in quotes/],
    [page('draft: yes'), /b.md:3 .*true or false/],
    [page('template: wide'), /b.md:3 .*doc or splash/],
    [page('tableOfContents:\n  minHeadingLevel: 4'), /b.md:4 .*above/],
    [page('prev:\n  href: /a'), /b.md:4 .*takes no "href"/],
    [page('description: *Nash* again'), /b.md:\d .*not YAML/],
    [
      { 'content/zh/strings.json': '{\n"site": {},\n}' },
      /strings.json:3 error bad-settings.*not JSON/,
    ],
    [{ 'content/zh/strings.json': '[]' }, /strings.json:1 .*Write the file as/],
    [{ 'content/zh/strings.json': '{\n"games": {\n"a": 1}}' }, /strings.json:3 .*must be text/],
    [{ 'content/zh/strings.json': '{\n"sites": {}}' }, /strings.json:2 .*two tables/],
    [{ 'content/en/game/index.md': 'A.' }, /game.index.md:1 .*game.md would have one address/],
    [{ 'content/en/a#b.md': 'A.', 'content/zh/a-b.md': '甲。' }, /one address/],
    [{ 'content/en/parallel/zh/x.md': 'A.' }, /uses the address "parallel.zh.x"/],
  ])('is one error (%#)', async (files, message) => {
    expect(await wikiInMemory(files).said()).toEqual(like(message));
  });

  test('a quoted number comes with its fix', async () => {
    const files = page('sidebar: { order: "12" }');
    const [{ fix }] = await wikiInMemory(files).issues();
    expect(files['content/en/b.md'].slice(fix![0].start, fix![0].end)).toBe('"12"');
    expect(fix![0].text).toBe('12');
  });

  test('a shared address is reported for whichever article is named', async () => {
    const { said } = wikiInMemory({ 'content/en/game/index.md': 'A.' });
    expect(await said('content/en/game.md')).toEqual(like(/en.game.md:1 .*one address/));
  });

  test("another site's page keeps its own front matter", async () => {
    expect(await wikiInMemory({ 'b.md': '---\ntemplate: post\n---\n' }).said('b.md')).toEqual([]);
  });
});

describe('names', () => {
  test.each([
    ['NFD', 'NFC'],
    ['NFC', 'NFD'],
    ['NFD', 'NFD'],
  ])('files named in %s match links in %s', async (stored, typed) => {
    const { said, workspace } = wikiInMemory({
      ['content/en/teoría.md'.normalize(stored)]: '## Uno\n',
      ['content/zh/teoría.md'.normalize(typed)]: '---\ntranslatedFrom: en\n---\n\n## 一\n',
      ['content/en/año/gráfico.png'.normalize(stored)]: '',
      'content/en/b.md': '[a](./teoría.md#uno) [b](/en/teoría/) ![c](año/gráfico.png)'.normalize(
        typed,
      ),
    });
    expect(await said()).toEqual([]);
    expect(workspace.open('content').article('teoría')?.files).toHaveLength(2);
  });

  test.each([
    [
      {
        'content/src/game.md': 'Notes.',
        'content/new/game.md': 'Notes.',
        'content/bin/a.md': 'A.',
      },
      [],
    ],
    [{ 'content/fil/b.md': 'Laro.' }, ['fil']],
    [{ 'content/new/game.md': CHINESE }, ['new']],
    [
      { 'content/grc/b.md': 'Α.', 'content/en/b.md': '---\ntranslatedFrom: grc\n---\n\nA.' },
      ['grc'],
    ],
  ])(
    'a folder of three letters is a language only if it plainly is one (%#)',
    async (files, more) => {
      const { workspace, issues } = wikiInMemory(files);
      expect(workspace.open('content').languages).toEqual(['en', 'zh', ...more].sort());
      expect((await issues()).filter(({ severity }) => severity === 'error')).toEqual([]);
    },
  );
});

describe('a link to something hidden', () => {
  test.each([
    ['content/en/a.md', '.assets/b.png', 'content/en/.assets/b.png', 0],
    ['content/en/a.md', '../.gitbook/assets/b.png', 'content/.gitbook/assets/b.png', 0],
    ['README.md', '.prettierrc.json', '.prettierrc.json', 0],
    ['content/en/a.md', '../.env', 'content/.env', 1],
    ['content/en/a.md', '../.git/a.txt', 'content/.git/a.txt', 1],
  ])('in %s, to %s', async (page, url, target, errors) => {
    const { said } = wikiInMemory({ [page]: `[b](${url})\n`, [target]: 'b' });
    expect(await said(page)).toHaveLength(errors);
  });
});

test('an edit can make a folder a language', () => {
  const { workspace } = wikiInMemory({ 'content/lad/game.md': 'Djogo.\n' });
  expect(workspace.open('content').languages).toEqual(['en', 'zh']);
  workspace.change('content/lad/game.md', '---\ntranslatedFrom: en\n---\n\nDjogo.\n');
  expect(workspace.open('content').languages).toEqual(['en', 'lad', 'zh']);
});

test('the YAML parser prints no warning of its own', async () => {
  const warn = vi.spyOn(process, 'emitWarning');
  const { said } = wikiInMemory({ 'content/en/a.md': '---\ndate: {{date}}\n---\n' });
  expect(await said()).toEqual([]);
  expect(warn).not.toHaveBeenCalled();
});

test('the strings of a language with no article can be named alone', async () => {
  const { said } = wikiInMemory({ 'content/es/strings.json': '{' });
  expect(await said('content/es/strings.json')).toEqual(like(/strings.json:1 error bad-settings/));
});

test('the record of an .mdx file can be named alone', async () => {
  const { said } = wikiInMemory({
    'content/es/game.mdx': CHINESE,
    'content/es/game.sync.json': '{',
  });
  expect(await said('content/es/game.sync.json')).toContainEqual(
    expect.stringContaining('bad-record'),
  );
});
