import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/support/command.ts';
import { run } from './run.ts';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const GAME = '| | Low | High |\n|---|---|---|\n| Low | 1, 1 | 4, 0 |\n| High | 0, 4 | 3, 3 |\n';

describe('a file that is not Unicode', () => {
  const FILES = {
    'western.csv': latin1(',AÇÃO,Espera\nSobe,1,-2\nDesce,-3,4\n'),
    'gbk.csv': latin1(',\xbc\xc6\xbb\xaea\xba\xcdb,\xd2\xd2\n\xbc\xd7,1,-2\n\xb1\xfb,-3,4\n'),
    'polish.payoff': latin1('players: Ka\xbfdy, Bo\n1 0\n0 1\nexpect favours = Ka\xbfdy\n'),
    'plays.csv': latin1('Ka\xbfdy,Bo\n1,1\n2,2\n'),
    'polish.wiki': latin1("'''Ka\xbfdy''' gracz"),
    'wrong.payoff': latin1('players: Ka\xbfdy, Bo\n1 0\n0 1\nexpect favours = Bo\n'),
  };
  const call = (line: string) => run(line.split(' '), { cwd: folderWith(FILES) });

  test.each([
    ['western.csv', 'AÇÃO', 'windows-1252'],
    ['gbk.csv', '计划a和b', 'gb18030'],
  ])('%s is read, with a notice that stays out of the result', async (name, label, encoding) => {
    const { status, stdout, stderr } = await call(`solve ${name} --json`);
    expect([status, JSON.parse(stdout).moves[1][0]]).toEqual([0, label]);
    expect(stderr).toMatch(new RegExp(`warning doubtful-reading\n.*${encoding}.*--encoding`));
  });

  test.each([
    'solve polish.payoff',
    'import polish.payoff',
    'import polish.wiki',
    'export polish.payoff --to json',
    'observe polish.payoff plays.csv',
    'check wrong.payoff',
  ])('%s takes --encoding', async (line) => {
    const { stdout, stderr } = await call(`${line} --encoding iso-8859-2`);
    expect(stdout).toContain('Każdy');
    expect(stdout + stderr).not.toContain('doubtful-reading');
    expect(await call(`${line} --encoding polish`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a known encoding'),
    });
  });
});

test('a PO file is read in the charset that it declares', async () => {
  const cwd = folderWith({ 'en/a.md': '---\ntitle: Players\n---\n\nEach player can.\n' });
  const { stdout } = await run(['export', 'en/a.md', '--to', 'po', '--lang', 'pl'], { cwd });
  const po = stdout
    .replace(/charset=utf-8/i, 'charset=ISO-8859-2')
    .replace(/(?<=Each player can."\nmsgstr )""/, '"Ka\xbfdy gracz mo\xbfe."');
  const imported = await run(['import', '-'], { cwd, input: latin1(po) });
  expect([imported.stdout, imported.stderr]).toEqual([
    expect.stringContaining('Każdy gracz może.'),
    '',
  ]);
});

test('a column that may be row numbers gets a notice', async () => {
  const cwd = folderWith({ 'game.csv': '1,4,-2,7\n2,5,-6,3\n3,2,-1,9\n4,0,-8,6\n' });
  const { status, stderr } = await run(['solve', 'game.csv'], { cwd });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/doubtful-reading\n.*row numbers/)]);
});

test('an HTML file is a game, even with marks that a wiki page has', async () => {
  const cwd = folderWith({
    'game.html': `<table><tr><td></td><th>Norte</th><th>Sur</th></tr>
<tr><th>Este</th><td>2, 1</td><td>0, 0</td></tr><!-- {{cell}} -->
<tr><th>Oeste</th><td>0, 0</td><td>1, 3</td></tr></table>`,
  });
  const { stdout } = await run(['import', 'game.html'], { cwd });
  expect(stdout).toMatch(/^```payoff\n.*Norte.*Oeste \| 0, 0 +\| 1, 3/s);
  const solved = await run(['solve', 'game.html', '--json'], { cwd });
  expect(JSON.parse(solved.stdout).equilibria).toHaveLength(3);
});

describe('Markdown notes', () => {
  const NOTES = `---\nauthor: A\n---\n\n# One\n\nSee [[prices]].\n\n${GAME}\n| a |\n|-|\n| b |\n\n${GAME}\nEnd`;

  test('are imported with their games as blocks, and pass the check', async () => {
    const cwd = folderWith({ 'notes.md': NOTES });
    const { status, stderr } = await run(['import', 'notes.md', '--out', 'new.md'], { cwd });
    expect([status, stderr.split('\n')]).toEqual([
      0,
      [
        'Wrote new.md.',
        'Turned the tables at lines 9 and 18 into payoff blocks.',
        'notes.md:14: This table is left as it is. It holds no numbers.',
        '',
      ],
    ]);
    const text = readFileSync(join(cwd, 'new.md'), 'utf8');
    expect(text.replace(/```payoff.*?```\n/gs, GAME)).toBe(NOTES);
    expect((await run(['check', 'new.md', '--no-cache'], { cwd })).stdout).toContain('2 games');
  });

  test.each([
    ['notes.md', NOTES, 'payoff tables at lines 9 and 18'],
    ['notes.txt', NOTES.replace('[[prices]]', 'it'), 'payoff tables at lines 9 and 18'],
    ['typo.md', `# One\n\nA game.\n\n${GAME.replace('4, 0', '4, O')}`, 'a table at line 5'],
    ['prose.md', '# One\n\nNo game today.\n', 'no table'],
  ])('%s is not solved, and its tables are named', async (name, text, words) => {
    const { status, stderr } = await run(['solve', name], { cwd: folderWith({ [name]: text }) });
    expect([status, stderr.match(/ error /g), stderr]).toEqual([
      1,
      [' error '],
      expect.stringContaining(words),
    ]);
  });

  test('a Markdown file that is only a game is still one game', async () => {
    const cwd = folderWith({
      'game.md': `# Prices\nplayers: Ann, Bo\n\n${GAME}`,
      'grid.md': '# Prices\n1 2\n3 4\n',
    });
    expect((await run(['solve', 'game.md'], { cwd })).status).toBe(0);
    const { stdout } = await run(['import', 'game.md'], { cwd });
    expect(stdout).toMatch(/^```payoff\nplayers: Ann, Bo/);
    expect((await run(['import', 'grid.md'], { cwd })).stdout).toMatch(/^```payoff/);
  });
});

describe('a file of the wrong kind', () => {
  const FILES = {
    'game.payoff': '1 0\n0 1\n',
    'a.md': '# A\n',
    'book.xlsx': Buffer.concat([
      latin1('PK\x03\x04\x14\0\0\0xl/workbook.xml'),
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    ]),
    'lesson.ipynb': '{\n "cells": [],\n "metadata": {},\n "nbformat": 4\n}\n',
    'dump.xml': `<?xml version="1.0"?>\n<mediawiki><text>'''A''' [[b]]</text></mediawiki>\n`,
    'paper.pdf': latin1('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n'),
    'page.wiki': "== A ==\n'''b'''\n",
    'es.po': latin1('msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=latin1"\n\n# año\n'),
    'game.nfg': 'NFG 1 R "" { "A" "B" } { 1 1 }\n0 0\n',
  };
  const FOR_GAMES = ['solve ?', 'export ? --to nfg', 'observe ? game.payoff'];
  const FOR_ARTICLES = ['check ?', 'accept ?', 'translate ? --to es', 'export ? --to po --lang en'];
  const ALL = [
    ...FOR_GAMES,
    ...FOR_ARTICLES,
    'import ?',
    'compare a.md ?',
    'observe game.payoff ?',
  ];

  test.each([
    ['book.xlsx', 'workbook', ALL],
    ['lesson.ipynb', 'notebook', ALL],
    ['dump.xml', 'XML', ALL],
    ['paper.pdf', 'PDF', ALL],
    ['page.wiki', 'MediaWiki page', [...FOR_GAMES, ...FOR_ARTICLES]],
    ['es.po', 'PO or XLIFF', [...FOR_GAMES, ...FOR_ARTICLES]],
    ['game.nfg', 'game file', FOR_ARTICLES],
  ])('%s gets one message, which says "%s"', async (name, kind, calls) => {
    const cwd = folderWith(FILES);
    for (const call of calls) {
      const { status, stdout, stderr } = await run(call.replace('?', name).split(' '), { cwd });
      const messages = stderr.match(/^\S.*/gm);
      expect.soft([status > 0, stdout, messages?.length], call).toEqual([true, '', 1]);
      expect.soft(stderr, call).toContain(kind);
    }
  });
});

describe("users' text starts no workflow command", () => {
  const commandsIn = (text: string) =>
    text.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
  const FILES = {
    'en/::warning::a.md': '---\ntitle: A\n---\n\n$$\n\\bad\n::stop-commands::x ##[error]\n$$\n',
    'game.payoff': 'title: ::error::a ##[error]b\n1 0\n0 1\n',
    'labels.payoff': 'players: "##[error]", B\n1 0\n0 1\n',
  };

  test.each([
    'check en',
    'check en --json',
    'status .',
    'solve game.payoff',
    'solve labels.payoff --json',
  ])('in %s', async (line) => {
    const { stdout, stderr } = await run(line.split(' '), { cwd: folderWith(FILES) });
    expect(stdout).toMatch(/error|warning/);
    expect(commandsIn(stdout + stderr)).toEqual([]);
  });

  test('in an annotation, whose message gives its place for the log', async () => {
    const options = { cwd: folderWith(FILES), env: { GITHUB_WORKSPACE: '' } };
    const { stdout } = await run(['check', 'en', '--format', 'github'], options);
    expect(commandsIn(stdout)).toEqual([
      expect.stringMatching(/^::error file=en\/%3A%3Awarning[^:]*::en\/::warning::a\.md:\d+:\d+: /),
    ]);
  });
});
