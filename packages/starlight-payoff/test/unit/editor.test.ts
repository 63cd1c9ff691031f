import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Checker } from '@payoffwiki/check/internal';
import { diskFiles } from '@payoffwiki/check/internal/node';
import { Workspace } from '@payoffwiki/workspace';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../../test/support/command.ts';
import { editorAddress, readAddress } from '../../src/editor/address.ts';
import { DraftStore } from '../../src/editor/drafts/draft-store.ts';
import { SOURCE_DRAFT, textOn } from '../../src/editor/drafts/source-draft.ts';
import { entryFor, place, TRANSLATION_DRAFT } from '../../src/editor/drafts/translation-draft.ts';
import { asStored, asTyped, patchOf, repositoryAddress } from '../../src/editor/patch.ts';
import { EditorPublisher } from '../../src/editor/publisher.ts';
import { Session } from '../../src/editor/worker/session.ts';

vi.mock('../../src/build/settings.ts', () => ({
  shipped: (path: string) => join(import.meta.dirname, '../../src', path),
}));

test('git applies the patch, whatever the names and the bytes of the files', () => {
  const files = [
    { name: 'es/plain.md', before: 'a\nb\n', after: 'a\nc\n' },
    { name: 'es/open end.md', before: 'a\nb', after: 'a\nc' },
    { name: 'es/closed.md', before: 'a', after: 'a\n' },
    { name: 'zh/鞍点.md', before: '\ufeffa\r\nb\r\n', after: '\ufeffc\r\nb\r\nd' },
    { name: 'fr/new "é" folder/a.md', before: undefined, after: '-- a\r\n\\ b' },
  ];
  const stored = files.filter(({ before }) => before !== undefined);
  const cwd = folderWith(Object.fromEntries(stored.map((f) => [`my wiki/${f.name}`, f.before])));
  execFileSync('git', ['init', '-q'], { cwd });
  execFileSync('git', ['apply'], { cwd, input: patchOf(files, 'my wiki/'), stdio: 'pipe' });
  for (const { name, after } of files) {
    expect(readFileSync(join(cwd, 'my wiki', name), 'utf8')).toBe(after);
  }
});

test('the lines of a source that were not changed keep their ends', () => {
  const stored = '\ufeffa\r\nb\nc\r\nd';
  expect(asStored(asTyped(stored), stored)).toBe(stored);
  expect(asStored('a\nnew\nb\nd', stored)).toBe('\ufeffa\r\nnew\r\nb\nd');
});

test.for([
  ['https://github.com/o/edit/edit/a/b/', 'https://github.com/o/edit/new/a/b?filename='],
  ['https://gitlab.com/o/g/r/-/edit/main/', 'https://gitlab.com/o/g/r/-/new/main?file_name='],
  ['https://codeberg.org/o/r/_edit/main/', 'https://codeberg.org/o/r/_new/main?filename='],
])('a file is edited or created at %s', ([branch, created]) => {
  const wiki = { editUrl: `${branch}content/`, root: 'content/' };
  const file = { name: 'es/a&b.md', before: '', after: 'x' };
  expect(repositoryAddress(file, wiki)).toBe(`${branch}content/es/a%26b.md`);
  expect(repositoryAddress({ ...file, before: undefined }, wiki)).toBe(
    `${created}content/es/a%26b.md`,
  );
});

test('an address gives back its article and its line', () => {
  const spot = { line: 7, isInSource: true };
  const { hash } = new URL(editorAddress('/b', 'zh', 'guía/50% ¿y?', spot), 'https://example.org');
  expect(readAddress(hash)).toEqual({ slug: 'guía/50% ¿y?', spot });
  expect(readAddress('#100%')).toEqual({ slug: '100%' });
});

function storage(stored?: string) {
  const items = new Map(stored ? [['key', stored]] : []);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

const row = (original: string, value: string, id?: string) => {
  return { id, original, values: [value], state: 'stale' };
};
const typed = (value: string) => ({ values: [value], isConfirmed: false });

test('drafts in the first format open, and one in a later format is never overwritten', () => {
  const source = storage('{"version":1,"kind":"source","base":"a","text":"b"}');
  expect(new DraftStore('key', SOURCE_DRAFT, () => source).draft.text).toBe('b');
  const translation = storage(
    '{"version":1,"kind":"translation","edition":"x","entries":[{"original":"One","repeat":0,"was":["Un"],"values":["Uno"],"isConfirmed":false}]}',
  );
  const { entries } = new DraftStore('key', TRANSLATION_DRAFT, () => translation).draft;
  expect(place(entries, [row('One', 'Un')]).answers.get(0).values).toEqual(['Uno']);

  const later = storage('{"version":2}');
  const store = new DraftStore('key', SOURCE_DRAFT, () => later);
  store.save({ base: 'a', text: 'b' });
  expect([store.trouble, store.wouldBeLost]).toEqual(['unreadable', true]);
  expect(later.getItem('key')).toBe('{"version":2}');
});

test('two tabs that have not heard of each other lose nothing', () => {
  const rows = [row('One', 'Un'), row('Two', 'Do')];
  const shared = storage();
  const tabs = [0, 1].map(() => new DraftStore('key', TRANSLATION_DRAFT, () => shared));
  tabs[0].save({ edition: '', entries: [entryFor(rows, 0, typed('Uno'))] });
  tabs[1].save({
    edition: '',
    entries: [entryFor(rows, 0, typed('1')), entryFor(rows, 1, typed('Dos'))],
  });
  const { answers, setAside } = place(tabs[1].draft.entries, rows);
  expect([...answers.values()].map(({ values }) => values[0])).toEqual(['1', 'Dos']);
  expect(setAside).toMatchObject([{ at: 0, entry: { values: ['Uno'] } }]);

  const other = storage();
  const [first, second] = [0, 1].map(() => new DraftStore('key', SOURCE_DRAFT, () => other));
  first.save({ base: 'a\n\nb', text: 'A\n\nb' });
  second.save({ base: 'a\n\nb', text: 'a\n\nB' });
  expect(second.draft.text).toBe('A\n\nB');
});

test('a draft and a changed article both survive', () => {
  const draft = { base: 'a\n\nb', text: 'mine\n\nb' };
  expect(textOn('a\n\ntheirs', draft)).toBe('mine\n\ntheirs');
  expect(textOn('theirs\n\nb', draft)).toBe('<<<<<<<\nmine\n=======\ntheirs\n>>>>>>>\n\nb');

  const old = ['Same', 'Reworded', 'Retranslated', 'Gone', 'Merged'].map((name) =>
    row(name, '', name),
  );
  const entries = old.map((each, at) => entryFor(old, at, typed(`my ${each.original}`)));
  const now = [
    row('New', ''),
    row('Same', ''),
    row('Other words', '', 'Reworded'),
    row('Retranslated', 'theirs'),
    { ...row('Merged', 'my Merged'), state: 'current' },
  ];
  const { answers, setAside } = place(entries, now);
  expect([...answers.keys()]).toEqual([1]);
  expect(setAside.map(({ entry, at }) => [entry.original, at])).toEqual([
    ['Reworded', 2],
    ['Retranslated', 3],
    ['Gone', undefined],
  ]);
});

test('a draft that has been published is not offered again', () => {
  const old = [row('One', ''), row('Two', ''), row('Three', 'Tre')];
  const texts = ['Uno ', 'Dos\ny dos', 'Tres'];
  const entries = texts.map((text, at) => entryFor(old, at, typed(text)));
  const now = [
    { ...row('One', 'Uno'), state: 'current' },
    row('Two, reworded since', 'Dos y dos'),
    row('Three', 'Tres'),
  ];
  expect(place(entries, now)).toEqual({ answers: new Map(), setAside: [] });
});

const WIKI = {
  'content/en/duel.md':
    '## Rules\n\n```payoff\nid: duel\n\n4 2\n1 0\n```\n\n<!-- expect value = 2 -->\n',
  'content/en/notes.md': 'Both players know that a saddle point ends the game.\n',
  'content/en/secret.md': '---\ndraft: true\n---\n\nUnpublished words.\n',
  'content/zh/notes.md': '---\ntranslatedFrom: en\ndraft: true\n---\n\nUnpublished words.\n',
  'content/es/notes.md':
    '---\ntranslatedFrom: en\n---\n\n> Ambos jugadores saben\n> que un punto de ensilladura termina el juego.\n',
  'content/.env': 'Unpublished words',
  'content/glossary.yaml': readFileSync(
    join(import.meta.dirname, '../../../../content/glossary.yaml'),
    'utf8',
  ),
};

/** Publishes the wiki as a build does, and opens an article as the page does. */
function opened(slug: string, folder: string) {
  const project = folderWith(WIKI);
  const workspace = new Workspace(diskFiles);
  const [wiki, checker] = [workspace.open(join(project, 'content')), new Checker(workspace)];
  const publisher = new EditorPublisher({ contentFolder: wiki.folder }, project, project);
  for (const article of wiki.articles) {
    const pages = checker.judge(wiki, article);
    const shown = pages.filter(({ frontMatter }) => !frontMatter.draft);
    const versions = Object.fromEntries(shown.map(({ language }) => [language, { title: '' }]));
    publisher.add(wiki, pages, shown[0] && { source: 'en', versions }, checker);
  }
  const { files } = publisher.addTo(
    { files: {}, articles: [{ slug: 'notes' }, { slug: 'duel' }] },
    wiki,
  );
  const unpack = (name: string) => JSON.parse(gunzipSync(readFileSync(files[name])).toString());
  const fetched: string[] = [];
  vi.stubGlobal('fetch', (address: string) => {
    fetched.push(address);
    return new Response(readFileSync(files[address.replace('/files/', '')]));
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const index = unpack('_editor/wiki.bin');
  const article = index.articles.find((each) => each.slug === slug);
  const locale = {
    base: '',
    folder,
    tag: folder,
    messageLanguage: folder,
    gameStrings: {},
    asides: {},
  };
  const texts = unpack(`_editor/${article.pack}`);
  const all = Object.keys(files).filter((name) => name.endsWith('.bin'));
  const session = new Session({ locale, wiki: index, article, texts });
  return { session, article, index, fetched, everything: JSON.stringify(all.map(unpack)) };
}

test('no draft and no hidden file is published, and a draft is not offered as missing', () => {
  const { everything, article, index } = opened('notes', 'en');
  expect(everything).toContain('Ambos jugadores');
  expect(everything).not.toMatch(/Unpublished|secret|\.env/);
  expect(index.articles.map(({ slug }) => slug)).toEqual(['notes', 'duel']);
  expect([article.withheld, index.root]).toEqual([['zh'], 'content/']);
});

test('links are judged without their articles, and a borrowed game is fetched when it is named', async () => {
  const { session, fetched } = opened('notes', 'en');
  const found = async (text: string) =>
    (await session.source(text)).findings.filter(({ place }) => !place).map(({ rule }) => rule);
  expect(await found('See [a](./duel.md#rules).')).toEqual([]);
  expect(await found('See [a](./duel.md#nothing) or [b](./nowhere.md).')).toEqual([
    'broken-link',
    'broken-link',
  ]);
  expect(fetched).toEqual([]);
  const borrowed = '```payoff\nfrom: ./duel.md#duel\n```\n\nIt is `payoff: value = 3`.';
  expect(await found(borrowed)).toEqual(['wrong-answer']);
  expect(fetched).toHaveLength(1);
});

test('a file that the site does not use is a doubt, not an error', async () => {
  const { findings } = await opened('duel', 'en').session.source('![A dot](./dot.svg)');
  expect(findings).toMatchObject([{ rule: 'broken-link', severity: 'warning' }]);
  expect(findings[0].message).toContain('If this one is in the repository');
});

test('a comment on its own line has its finding and its fix in a row', async () => {
  const { session } = opened('duel', 'zh');
  const { rows } = await session.rows();
  const at = rows.findIndex(({ kind }) => kind === 'comment');
  const check = async (text: string) =>
    (await session.translation({ answers: new Map([[at, typed(text)]]) })).rows[at].findings;
  const { fixes } = (await check('<!-- expect value = 3 -->')).find(({ fixes }) => fixes[0]);
  expect(fixes[0].edits).toMatchObject([{ end: 21, text: expect.stringMatching(/2$/) }]);
  expect(await check('<!--  expect value = 2 -->')).toEqual([]);

  const entry = entryFor(rows, at, typed('<!-- new -->'));
  expect(place([entry], [row('<!-- new -->', '<!-- new -->')]).setAside).toEqual([]);
});

test('a finding and its fix are placed in the unwrapped text of their paragraph', async () => {
  const { session } = opened('notes', 'es');
  const [{ values, terms }] = (await session.rows()).rows;
  expect(terms).toContainEqual({ original: 'saddle point', preferred: 'punto de silla' });
  const { rows } = await session.translation({ answers: new Map(), wantsPreview: false });
  const { range, fixes, message } = rows[0].findings.find(({ rule }) => rule === 'term');
  expect(values[0].slice(range.start, range.end)).toBe('punto de ensilladura');
  expect(message).toContain('«punto de silla»');
  expect(fixes[0].edits).toEqual([{ ...range, text: 'punto de silla' }]);
});
