import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { check } from '../dist/index.js';
import { CHINESE, SOURCE } from './samples.ts';

const WRONG = SOURCE.replace('20/7', '3');
const TERMS = 'version: 1\nterms:\n  a: { en: { preferred: earns, discouraged: [wins] } }';

/** `links` are in `project/content`. Each target is a path from the folder that holds `project`. */
async function checked(files: Record<string, string>, links: Record<string, string>, named = '') {
  const root = folderWith({
    'project/package.json': '{}',
    'project/content/en/game.md': SOURCE,
    ...files,
  });
  const content = join(root, 'project/content');
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(content, name)), { recursive: true });
    symlinkSync(join(root, target), join(content, name));
  }
  const { diagnostics } = await check([join(content, named)], { cache: false });
  return diagnostics.map(
    ({ file, rule, message }) => `${relative(content, file)} ${rule}: ${message}`,
  );
}

const CASES = [
  ['an article', { 'a.md': WRONG }, ['en/a.md', 'a.md'], /^en.a.md wrong-answer/],
  [
    'a language',
    { 'zh/game.md': CHINESE.replace('20/7', '3') },
    ['zh', 'zh'],
    /^zh.game.md wrong-answer/,
  ],
  ['a chapter', { 'part/a.md': WRONG }, ['en/part', 'part'], /^en.part.a.md wrong-answer/],
  ['a glossary', { 'terms.yaml': TERMS }, ['glossary.yaml', 'terms.yaml'], /^en.game.md term/],
] as const;

const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [join(folder, name), text]));

test.for(CASES)(
  'a link to %s inside the project is followed',
  async ([, files, [name, target], found]) => {
    const said = await checked(under('project/notes', files), {
      [name]: join('project/notes', target),
    });
    expect(said).toContainEqual(expect.stringMatching(found));
  },
);

test.for(CASES)('a link to %s outside it is reported', async ([, files, [name, target]]) => {
  const said = await checked(under('elsewhere', files), { [name]: join('elsewhere', target) });
  expect(said).toEqual([expect.stringMatching(new RegExp(`^${name} bad-.*outside the project`))]);
});

test('a linked language can be named alone', async () => {
  const files = { 'project/zh/game.md': CHINESE.replace('20/7', '3') };
  for (const named of ['zh', 'zh/game.md']) {
    expect(await checked(files, { zh: 'project/zh' }, named)).toContainEqual(
      expect.stringMatching(/^zh.game.md wrong-answer/),
    );
  }
});

test.each([
  [{ 'en/a.md': 'project/gone.md' }, /^en.a.md bad-article.*leads to nothing/],
  [{ es: 'project/gone' }, /^es bad-article.*leads to nothing/],
  [{ 'en/a.md': 'project/content/en/a.md' }, /^en.a.md bad-article.*leads to nothing/],
  [{ 'en/a.md': 'project/.env' }, /^en.a.md bad-article.*hidden file/],
  [{ 'en/again': 'project/content/en' }, /^en.again bad-article.*leads back/],
])('%j is reported', async (links, found) => {
  expect(await checked({ 'project/.env': 'KEY=1' }, links)).toEqual([expect.stringMatching(found)]);
});

test('a link that leads to no content is an error only where a page uses it', async () => {
  const [files, links] = [{ 'videos/a.mp4': '' }, { 'en/videos': 'videos' }];
  expect(await checked(files, links)).toEqual([]);
  const page = { 'project/content/en/b.md': '[a](videos/a.mp4)' };
  expect(await checked({ ...files, ...page }, links)).toEqual([
    expect.stringMatching(/broken-link/),
  ]);
});
