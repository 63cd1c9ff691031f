import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../../test/support/command.ts';
import { appWith, build } from './support/project.ts';
import { smallWiki, translation } from './support/small-wiki.ts';

const WRONG_IN_CHINESE = { 'zh/duel.md': translation('博弈的值是 `payoff: value = 99`。') };
const STACK = /^\s+at /m;

/** Files with one error each, and what the build says of it. */
const FAULTS: [Record<string, string>, RegExp][] = [
  [WRONG_IN_CHINESE, /zh\/duel\.md:9:\d+: error wrong-answer/],
  [{ 'en/twin.md': 'A.', 'en/twin/index.md': 'A.' }, /twin.*: error bad-article\s.*address/],
  [{ 'en/tabs.mdx': 'A.\n\n<Tabs />' }, /tabs\.mdx:3:1: error bad-article\s+This is an MDX/],
  [
    { 'en/order.md': '---\nsidebar:\n  order: first\n---' },
    /order\.md:3:\d+: error bad-article\s.*sidebar\.order/,
  ],
  [
    { 'en/icon.md': '---\nhero:\n  actions:\n    - { text: Go, link: /en/, icon: nope }\n---' },
    /icon\.md:1:1: error bad-article\s+Starlight cannot use[^]*hero\.actions\.0\.icon/,
  ],
  [
    {
      'en/aside.md': ':::note\nA.\n:::',
      'es/aside.md': '---\ntranslatedFrom: en\n---\n\n:::note{icon="nope"}\nA.\n:::',
    },
    /es\/aside\.md:1:1: error bad-article\s.*Invalid aside icon.*`nope`/,
  ],
  [
    { 'en/to-draft.md': '[b](./draft.md)', 'en/draft.md': '---\ndraft: true\n---' },
    /to-draft\.md:1:1: error broken-link\s.*draft/,
  ],
  [
    { 'en/html.md': '<!-- <img src="old.png"> -->\n\n<img src="c.png">' },
    /html\.md:3:11: error broken-link/,
  ],
  [{ 'en/dead.md': '[b](./b.md)' }, /dead\.md:1:1: error broken-link/],
  [{ 'en/help.md': '[b](/es/edit/#duel)' }, /help\.md:1:1: error broken-link\s.*editor: true/],
  [{ 'en/strings.json': '{"site": {"status.titel": ""}}' }, /Did you mean "status.title"/],
  [{ 'en/game.payoff': '1 2\n3 4\nexpect value = 9' }, /game\.payoff:3:\d+: error wrong-answer/],
];

test('a cold build stops with the cause of every error, and writes nothing', async () => {
  const project = appWith();
  const config = readFileSync(join(project, 'astro.config.js'), 'utf8');
  writeFiles(project, { 'astro.config.js': config.replace('editor: true', 'editor: false') });
  const CONTENT_DIR = folderWith(Object.assign(smallWiki(31), ...FAULTS.map(([files]) => files)));
  const { status, output } = await build(project, { CONTENT_DIR });
  for (const [, cause] of FAULTS) expect.soft(output).toMatch(cause);
  expect(output).toContain(`The content has ${FAULTS.length} errors`);
  expect(output).not.toMatch(STACK);
  expect(status).toBe(1);
  expect(existsSync(join(project, 'dist'))).toBe(false);
});

test('a later build sees every change, and a failed one leaves the last good site', async () => {
  const project = appWith();
  const CONTENT_DIR = folderWith(smallWiki(4321));
  const pages = () =>
    ['en', 'es', 'zh'].map((each) =>
      readFileSync(join(project, `dist/${each}/duel/index.html`), 'utf8'),
    );
  expect(await build(project, { CONTENT_DIR })).toEqual({
    status: 0,
    output: expect.not.stringMatching(/\[WARN\] (?!\[starlight-payoff\])/),
  });
  const good = pages();
  for (const page of good) expect(page).toContain('>4321<');

  writeFiles(CONTENT_DIR, WRONG_IN_CHINESE);
  expect(await build(project, { CONTENT_DIR, PAYOFF_LANG: 'es' })).toEqual({
    status: 1,
    output: expect.stringMatching(/wrong-answer\s.* es [^]*Comprobado[^]*tiene 1 error/),
  });
  expect(pages()).toEqual(good);

  writeFiles(CONTENT_DIR, smallWiki(8765));
  writeFiles(project, { 'src/pages/broken.astro': "---\nthrow new Error('A broken page');\n---" });
  expect(await build(project, { CONTENT_DIR })).toEqual({
    status: 1,
    output: expect.stringContaining('A broken page'),
  });
  expect(pages()).toEqual(good);

  rmSync(join(project, 'src/pages/broken.astro'));
  expect(await build(project, { CONTENT_DIR })).toMatchObject({ status: 0 });
  for (const page of pages()) {
    expect(page).toContain('>8765<');
    expect(page).not.toContain('>4321<');
  }
});

test('a build publishes all that the check accepts', async () => {
  const project = appWith({
    'content/en/index.md': '---\nhero:\n  image:\n    file: ./dot.svg\n    alt: A dot\n---',
    'content/en/dot.svg': '<svg/>',
    'content/en/dated.md': '---\nlastUpdated: 2024-01-31\n---',
    'content/en/macros.md': '$\\newcommand{\\own}{\\beta}$ Then $\\own \\in \\Moves$.',
    'content/payoff.yaml': "macros:\n  \\Moves: '\\Omega'",
    'content/en/strings.json': '{"site": {"playground.advice.cell": "Of an earlier release"}}',
    'content/en/teori\u0301a.md': '![A](./a\u00f1o.svg) [Here](./teor\u00eda.md)',
    'content/en/an\u0303o.svg': '<svg/>',
    'elsewhere/note.md': 'A linked article.',
    'elsewhere/spanish/nota.md': 'Una carpeta enlazada.',
  });
  symlinkSync('../../elsewhere/note.md', join(project, 'content/en/note.md'));
  symlinkSync('../elsewhere/spanish', join(project, 'content/es'));
  const built = await build(project, { CONTENT_DIR: join(project, 'content') });
  expect(built.status, built.output).toBe(0);
  const read = (path: string) =>
    readFileSync(join(project, 'dist', path.replace(/\/$/, '/index.html')), 'utf8');

  expect(read('es/')).toContain('<img src="/files/en/dot.svg" alt="A dot"');
  expect(read('files/en/dot.svg')).toBe('<svg/>');
  expect(read('en/dated/')).toContain('datetime="2024-01-31');
  expect(read('en/macros/')).toContain('<mi>β</mi><mo>∈</mo><mi mathvariant="normal">Ω</mi>');
  expect(read('en/teor\u00eda/')).toMatch(
    /src="\/files\/en\/a%C3%B1o.svg".*href="\/en\/teor%C3%ADa\/"/,
  );
  expect(read('files/en/a\u00f1o.svg')).toBe('<svg/>');
  expect(read('en/note/')).toContain('A linked article.');
  expect(read('files/en/note.md')).toBe('A linked article.');
  expect(read('es/nota/')).toContain('Una carpeta enlazada.');
});

test.for([
  ['a base path that Starlight cannot route', smallWiki(31), '/my games', /such as \/games/],
  ['a folder with no articles', {}, '', /holds no articles/],
] as const)('%s stops the build, with its cause', async ([, files, BASE_PATH, cause]) => {
  const { status, output } = await build(appWith(), { CONTENT_DIR: folderWith(files), BASE_PATH });
  expect({ status, output }).toEqual({ status: 1, output: expect.stringMatching(cause) });
  expect(output).not.toMatch(STACK);
});
