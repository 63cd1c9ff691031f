import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { payoff, writeFiles } from '../../../test/support/command.ts';
import { EN, ES, GAME, sharedEditor, SOURCE, TRANSLATION, WIKI } from './wiki.ts';

const editorIn = sharedEditor();
const has = (code) => (found) => found.some((each) => each.code === code);
const isClean = (found) => found.length === 0;

test('unsaved text gets the diagnostics that the command gives once it is saved', async () => {
  const editor = editorIn();
  editor.open(EN, SOURCE);
  expect(await editor.codes(EN)).toEqual([]);
  editor.replace(EN, 'value = 1/7`', 'value = 2/7` or 😀 `payoff: vaule`, see [it](#nowhere),');
  const found = await editor.diagnostics(EN);
  expect(found.map((each) => editor.under(EN, each))).toEqual([
    'value = 2/7',
    'vaule',
    '[it](#nowhere)',
  ]);
  writeFiles(editor.folder, { [EN]: editor.text(EN) });
  const path = editor.folder.split('/').at(-1) + '/' + EN;
  const { stdout } = payoff(['check', path, '--json'], { cwd: join(editor.folder, '..') });
  expect(found.map(({ code, message }) => [code, message])).toEqual(
    JSON.parse(stdout).diagnostics.map(({ rule, message }) => [rule, message]),
  );
});

test.each([
  ['a lone file', 'notes.md'],
  ['a buffer that was never saved', 'untitled:Untitled-1'],
  ['a file on a Windows drive', 'file:///c%3A/My%20notes/game.md'],
])('ranges are exact in %s, with a byte-order mark and CRLF', async (_, name) => {
  const editor = editorIn({});
  const text = `\ufeff𝒳 \`payoff duel: value = 5\`\n\n${GAME}\n> 值 \`payoff: value = 6\`\n`;
  editor.open(name, text.replaceAll('\n', '\r\n'));
  const found = await editor.diagnostics(name);
  expect(found.map((each) => editor.under(name, each))).toEqual(['value = 5', 'value = 6']);
});

test.each(['game.payoff', 'untitled:Untitled-2'])('a game file is checked: %s', async (name) => {
  const editor = editorIn({});
  editor.open(name, '\ufefftitle: Niño\n2 -3\n-3 4\nexpect value = 1\n', 'payoff');
  const found = await editor.diagnostics(name);
  expect(found.map((each) => editor.under(name, each))).toEqual(['value = 1']);
});

test("a change to a source's table marks a translation that is not open", async () => {
  const editor = editorIn();
  editor.open(EN, SOURCE);
  editor.replace(EN, '| 3 ', '| 4 ');
  const [wrong] = await editor.diagnostics(ES, has('wrong-answer'));
  expect(TRANSLATION.split('\n')[wrong.range.start.line]).toContain('Rojo gana');
  editor.close(EN);
  await editor.diagnostics(ES, isClean);
  await editor.diagnostics(EN, isClean);
});

test('an open article follows the unsaved game that it borrows', async () => {
  const other = 'content/en/other.md';
  const text = '---\ntitle: B\n---\n\n```payoff\nfrom: ./duel.md#duel\nexpect value = 1/7\n```\n';
  const editor = editorIn({ ...WIKI, [other]: text });
  editor.open(other, text);
  expect(await editor.codes(other)).toEqual([]);
  editor.open(EN, SOURCE.replace('| 3 ', '| 4 '));
  await editor.diagnostics(other, has('wrong-answer'));
});

test('files that are changed, made and deleted on the disk are noticed unasked', async () => {
  const editor = editorIn();
  editor.open(EN, `${SOURCE}\nSee [more](./more.md#part).\n`);
  expect(await editor.codes(EN)).toEqual(['broken-link']);
  await editor.diagnostics(ES, has('missing-text'));
  writeFiles(editor.folder, { 'content/en/more.md': '---\ntitle: More\n---\n\n## Part\n' });
  rmSync(join(editor.folder, ES));
  await editor.diagnostics(EN, isClean);
  await editor.diagnostics(ES, isClean);
  writeFiles(editor.folder, { 'content/en/more.md': '---\ntitle: More\n---\n\n## Other\n' });
  await editor.diagnostics(EN, has('broken-link'));
});

test('the glossary and the settings count, saved or not', async () => {
  const editor = editorIn();
  const glossary = 'content/glossary.yaml';
  editor.open(ES, TRANSLATION.replace('en la duda', 'en el punto de ensilladura'));
  expect(await editor.diagnostics(ES)).toMatchObject([{ code: 'term', severity: 2 }]);
  writeFiles(editor.folder, { 'content/payoff.yaml': 'rules:\n  term: error\n' });
  await editor.diagnostics(ES, ([first]) => first.severity === 1);
  editor.open(glossary, WIKI[glossary].replace('discouraged', 'discuraged'), 'yaml');
  const [fault] = await editor.diagnostics(glossary);
  expect(editor.under(glossary, fault)).toBe('discuraged');
  await editor.diagnostics(ES, isClean);
  await editor.run((await editor.actions(glossary, 'discuraged'))[0]);
  await editor.diagnostics(glossary, isClean);
  await editor.diagnostics(ES, has('term'));
});

test.each(['content/works.bib', 'content/en/works.bib'])(
  '%s is checked by itself',
  async (name) => {
    const editor = editorIn({ ...WIKI, [name]: '' });
    editor.open(name, '@book{a, title = {Unclosed', 'bibtex');
    expect(await editor.diagnostics(name)).not.toEqual([]);
  },
);

test('every link of a long list of contents is checked in the end', async () => {
  const names = Array.from({ length: 50 }, (_, index) => `p${index}.md`);
  const pages = names.map((name) => [`content/en/${name}`, '---\ntitle: P\n---\n\n## Part\n']);
  const editor = editorIn({ ...WIKI, ...Object.fromEntries(pages) });
  const links = names.map((name, index) => `- [A](./${name}#${index < 49 ? 'part' : 'gone'})\n`);
  editor.open('content/en/index.md', `---\ntitle: All\n---\n\n${links.join('')}`);
  const found = await editor.diagnostics('content/en/index.md', has('broken-link'));
  expect(found.map(({ range }) => range.start.line)).toEqual([53]);
});

test("it is quiet in Markdown that is not a wiki's", async () => {
  const text = 'So $1 + 1 = 3$, or $\\oops$. See [this](./gone.md) and `payoff: 3`.\n\n](';
  const names = ['README.md', 'content/en/post.md', 'untitled:Untitled-3'];
  const editor = editorIn({ 'README.md': text, 'content/en/post.md': text, 'content/es/a.md': '' });
  editor.open('first.md', GAME);
  for (const name of names) {
    editor.open(name, text);
    expect(await editor.complete(name, '\n](‸')).toEqual([]);
    expect(await editor.actions(name, '1 + 1')).toEqual([]);
  }
  await editor.diagnostics('first.md');
  expect(names.filter((name) => editor.published.has(editor.uriOf(name)))).toEqual([]);
  editor.open('README.md', `${GAME}\n${text}`);
  expect(await editor.codes('README.md')).toContain('wrong-math');
  editor.open('README.md', text);
  expect(await editor.codes('README.md')).toEqual([]);
});
