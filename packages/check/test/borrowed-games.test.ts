import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { word } from '@payoffwiki/messages';
import { MemoryFiles, select, Workspace } from '@payoffwiki/workspace';
import { expect, test, vi } from 'vitest';
import { folderWith, payoff } from '../../../test/support/command.ts';
import { Checker } from '../src/checker.ts';
import { check } from '../src/index.ts';

const page = (blocks, from) =>
  `---\ntitle: T\n${from ? `translatedFrom: ${from}\n` : ''}---\n\n${[blocks]
    .flat()
    .map((block) => `\`\`\`payoff\n${block}\n\`\`\`\n`)
    .join('\n')}`;
const GAME = 'id: g\nplayers: Ann, Bob\n| | Left | Right |\n| Up | 3 | 1 |\n| Down | 2 | 0 |';
const SPANISH = 'id: g\nplayers: Ann = Ana\nrows: Up = Arriba, Down = Abajo';
const WIKI = {
  'content/en/games.md': page(GAME),
  'content/es/games.md': page(SPANISH, 'en'),
  'content/en/guide/use.md': page('id: u\nfrom: ../games.md#g\nexpect value = 1'),
  'content/es/guide/use.md': page('id: u\nexpect value = 1', 'en'),
  'content/zh/guide/use.md': page('id: u\nfrom: ../games.md#g\ncolumns: Left = 左', 'en'),
};

function open(contents = {}) {
  const workspace = new Workspace(new MemoryFiles({ ...WIKI, ...contents }));
  const checker = new Checker(workspace);
  const errors = async (path = 'content') =>
    (await checker.verdict(select(workspace, [path]))).issues
      .filter(({ severity }) => severity === 'error')
      .map(({ file, message }) => `${file}: ${word(message)}`);
  const labels = (path) => {
    const { wiki, article } = workspace.locate(path);
    const { reading } = wiki
      .read(article)
      .find((each) => each.path === path)
      .examination.blocks.at(-1);
    const { players, moves } = (reading.example ?? reading.tree).game;
    return [...players, ...moves.flat()].join(' ');
  };
  const unchecked = () => checker.unchecked(workspace.open('content')).map(({ slug }) => slug);
  return { workspace, errors, labels, unchecked };
}

test('a page gets the labels of its own language, or else those of the source', async () => {
  const { errors, labels } = open();
  expect(await errors()).toEqual([]);
  expect(labels('content/en/guide/use.md')).toBe('Ann Bob Up Down Left Right');
  expect(labels('content/es/guide/use.md')).toBe('Ana Bob Arriba Abajo Left Right');
  expect(labels('content/zh/guide/use.md')).toBe('Ann Bob Up Down 左 Right');
});

test('steps, trees and articles written in another language work too', async () => {
  const { errors, labels } = open({
    'content/es/propio.md': page([
      'id: a\nfrom: games.md#g\neliminate: Abajo',
      'id: b\nfrom: #a\ntransform: transpose',
    ]),
    'content/en/propio.md': page(['id: a', 'id: b'], 'es'),
    'content/en/tree.md': page(
      'id: t\ntree: Ann\n  In -> 1, 1\n  Out -> Bo\n    Stay -> 0, 2\n    Go -> 0, 0',
    ),
    'content/es/tree.md': page('id: t\nmoves Ann: In = Entrar', 'en'),
    'content/en/uses-tree.md': page('from: ./tree.md#t'),
    'content/es/uses-tree.md': page('# The same game.', 'en'),
  });
  expect(await errors()).toEqual([]);
  expect(labels('content/en/propio.md')).toBe('Bob Ann Left Right Up');
  expect(labels('content/es/uses-tree.md')).toBe('Ann Bo Entrar Out Stay Go');
});

test('an edit rechecks each page that uses the game, however far, and no other', async () => {
  const { workspace, errors, unchecked } = open({
    'content/en/far.md': page('from: guide/use.md#u\nexpect value = 1'),
    'content/en/apart.md': page(GAME),
  });
  expect(await errors()).toEqual([]);
  workspace.change('content/es/games.md', page('id: g', 'en'));
  expect(unchecked()).toEqual(['far', 'games', 'guide/use']);
  await errors();
  workspace.change('content/en/games.md', page(GAME.replace('| 1 |', '| 2 |')));
  expect(unchecked()).toEqual(['far', 'games', 'guide/use']);
  expect((await errors()).map((error) => error.split(':')[0])).toEqual([
    'content/en/far.md',
    'content/en/guide/use.md',
    'content/es/guide/use.md',
  ]);
});

test('two articles may take games from each other, but a circle is an error', async () => {
  const { workspace, errors } = open({
    'content/en/a.md': page([GAME, 'id: x\nfrom: b.md#g']),
    'content/en/b.md': page([GAME, 'id: y\nfrom: a.md#x']),
  });
  expect(await errors()).toEqual([]);
  workspace.change('content/en/a.md', page(['id: w\nfrom: b.md#y', 'id: x\nfrom: w']));
  expect(await errors('content/en/b.md')).toEqual([
    expect.stringContaining('circle: a#x → b#y → a#x.'),
  ]);
  expect(await errors('content/en/a.md')).toContainEqual(expect.stringContaining('circle'));
});

test.each([
  ['./gone.md#g', 'There is no article at "./gone.md"'],
  ['./games.md#gg', 'No block of content/en/games.md has the id "gg".'],
  ['./games.md', 'Add # and the id of a block in content/en/games.md. Its ids are g.'],
  ['../../secret.md#g', 'lies outside the wiki'],
  ['./game.payoff#g', 'is not an article'],
  ['./typo.md#g', 'The block "g" of content/en/typo.md has a fault.'],
])('from: %s says what is wrong', async (address, message) => {
  const { errors } = open({
    'content/en/a.md': page(`from: ${address}`),
    'content/en/typo.md': page(`payoffs: symetric\n${GAME}`),
    'secret.md': page(GAME),
  });
  expect(await errors('content/en/a.md')).toEqual([expect.stringContaining(message)]);
});

test('a file in no wiki takes a game from a file beside it', async () => {
  const { workspace, errors } = open({
    'notes/a.md': page('from: b.md#g\nexpect value = 1'),
    'notes/b.md': page(GAME),
  });
  expect(await errors('notes/a.md')).toEqual([]);
  workspace.change('notes/b.md', page(GAME.replace('| 1 |', '| 2 |')));
  expect(await errors('notes/a.md')).toEqual([expect.stringContaining('"value = 1" is wrong')]);
});

test('the disk cache follows the game when it changes, goes and comes back', async () => {
  const cwd = folderWith(WIKI);
  vi.stubEnv('PAYOFF_CACHE_DIR', join(cwd, '.cache'));
  const source = join(cwd, 'content/en/games.md');
  const run = async () => {
    let fresh = 0;
    const { diagnostics } = await check([join(cwd, 'content/es/guide/use.md')], {
      onProgress: () => fresh++,
    });
    const rules = diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ rule }) => rule);
    return [fresh, ...new Set(rules)];
  };
  await run();
  await run();
  expect(await run()).toEqual([0]);
  writeFileSync(source, page(GAME.replace('| 1 |', '| 2 |')));
  expect(await run()).toEqual([1, 'wrong-answer']);
  for (const language of ['en', 'es']) rmSync(join(cwd, `content/${language}/games.md`));
  expect(await run()).toEqual([1, 'bad-block']);
  writeFileSync(source, page(GAME));
  expect(await run()).toEqual([1]);
  vi.unstubAllEnvs();
});

test('a new translation leaves the labels to the other article, and stays current when they change', () => {
  const { 'content/es/guide/use.md': _es, 'content/zh/guide/use.md': _zh, ...files } = WIKI;
  files['content/en/guide/use.md'] = page('id: u\nfrom: ../games.md#g\ncolumns: Left = West');
  const cwd = folderWith(files);
  const run = (...args) => payoff(args, { cwd });
  const path = join(cwd, 'content/es/guide/use.md');
  run('translate', 'content/en/guide/use.md', '--to', 'es');
  const text = readFileSync(path, 'utf8');
  expect(text).toContain('```payoff\nid: u\ncolumns: West = West\n```');
  writeFileSync(path, text.replace('= West', '= Oeste'));
  run('accept', 'content/es/guide/use.md');
  writeFileSync(join(cwd, 'content/en/games.md'), page(GAME.replace('Right', 'East')));
  const { diagnostics } = JSON.parse(run('check', '--json', '--no-cache', path).stdout);
  expect(diagnostics).toEqual([]);
});
