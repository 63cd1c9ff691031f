import { spawn } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bin, writeFiles } from '../../../test/support/command.ts';
import { CHINESE, SOURCE, wikiWith } from './samples.ts';

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('payoff check', () => {
  test('counts what it checked', () => {
    const { run, json } = wikiWith({ 'content/extra.payoff': '1 2\n3 4\nexpect value = 3\n' });
    expect(json()).toEqual({
      checked: { articles: 1, files: 3, games: 3, claims: 3 },
      diagnostics: [],
    });
    expect(run('--strict')).toMatchObject({ status: 0, stderr: '' });
  });

  test('reports a changed table in every language', () => {
    const { run, errors } = wikiWith({ 'content/en/game.md': SOURCE.replace('-20', '-30') });
    expect(errors()).toEqual(like(/en.game.md:17 wrong-answer/, /zh.game.md:13 wrong-answer/));
    expect(run().status).toBe(1);
  });

  test('holds a translation that is named alone against its source', () => {
    const { errors } = wikiWith({ 'content/en/game.md': SOURCE.replace('30', 'x') });
    expect(errors('content/zh/game.md')).toContainEqual(
      expect.stringMatching(/en.game.md:13 bad-block/),
    );
  });

  test('follows a translation of a translation', () => {
    const spanish = CHINESE.replace('From: en', 'From: zh').replace('红方, 蓝方', 'Rojo, Azul');
    const { errors } = wikiWith({ 'content/es/game.md': spanish.replace('20/7', '3') });
    expect(errors()).toEqual(like(/es.game.md:13 wrong-answer/));
  });

  test('fails on a warning only under --strict', () => {
    const { run } = wikiWith({
      'content/en/game.md': `${SOURCE}\nA paragraph that nobody has translated yet.\n`,
    });
    expect([run().status, run('--strict').status]).toEqual([0, 1]);
  });

  test('gives the same lines with a byte-order mark and CRLF', () => {
    const wrong = SOURCE.replace('20/7', '3');
    const saved = `\ufeff${wrong.replaceAll('\n', '\r\n')}`;
    expect(wikiWith({ 'content/en/game.md': saved }).json()).toEqual(
      wikiWith({ 'content/en/game.md': wrong }).json(),
    );
  });

  test('reads front matter whose lines end in CR alone', () => {
    const { json } = wikiWith({ 'content/zh/game.md': CHINESE.replaceAll('\n', '\r') });
    expect(json()).toEqual(wikiWith().json());
  });

  test('keeps a path and a message inside one annotation', () => {
    const { run } = wikiWith({ 'a,b\n::error::.md': '$\\bad 100\\%0A$' });
    const [annotation, summary, end] = run('a,b\n::error::.md', '--format', 'github').stdout.split(
      '\n',
    );
    expect(annotation).toMatch(
      /^::error file=a%2Cb%0A%3A%3Aerror%3A%3A.md,line=1,col=2,title=bad-math::a,b␊::error::.md:1:2: .*%250A/,
    );
    expect([summary, end]).toEqual([expect.stringMatching(/^Checked/), '']);
  });

  test.each([['nowhere'], ['empty'], ['empty/notes.txt']])('refuses %s', (path) => {
    const { status, stdout, stderr } = wikiWith({ 'empty/notes.txt': '' }).run(path);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(path);
  });

  test('--watch checks again after an edit', async () => {
    const { cwd, env } = wikiWith();
    const child = spawn(process.execPath, [bin, 'check', '--watch'], { cwd, env });
    onTestFinished(() => void child.kill());
    let output = '';
    child.stdout.on('data', (data) => (output += data));
    const seen = (text: RegExp) => vi.waitFor(() => expect(output).toMatch(text), 60_000);
    await seen(/no problems/);
    writeFiles(cwd, { 'content/zh/game.md': CHINESE.replace('20/7', '3') });
    await seen(/wrong-answer/);
    writeFiles(cwd, { 'content/zh/game.md': CHINESE });
    await seen(/wrong-answer[^]*no problems/);
    child.stderr.on('data', (data) => (output += data));
    renameSync(join(cwd, 'content'), join(cwd, 'away'));
    await seen(/no file or folder/);
    renameSync(join(cwd, 'away'), join(cwd, 'content'));
    await seen(/no file or folder[^]*no problems/);
  });
});

describe('an article that is put together wrongly', () => {
  const chinese = (line: string) => ({
    'content/zh/game.md': CHINESE.replace('translatedFrom: en', line),
  });
  test.each([
    [chinese('translatedfrom: en'), /zh.game.md:3 bad-article.*Correct "translatedfrom"/],
    [chinese('translatedFrom: fr'), /zh.game.md:3 bad-article.*Write "translatedFrom: en"/],
    [chinese('translatedFrom: ../../secret'), /zh.game.md:3 bad-article/],
    [chinese('translatedFrom: zh'), /zh.game.md:3 bad-article.*reaches no file/],
    [{ 'content/en/b.md': '---\ntitle: A: b\n---\n' }, /en.b.md:2 bad-article.*quotes/],
    [
      { 'content/es/b.md': Buffer.from('Hola.\n\nEl año.', 'latin1') },
      /es.b.md:3 bad-article.*UTF-8/,
    ],
    [{ 'content/en/game.mdx': SOURCE }, /bad-article.*same page/],
    [{ 'content/glossary.yaml': 'terms: [' }, /glossary.yaml:\d bad-glossary/],
  ])('is one error (%#)', (files, message) => {
    expect(wikiWith(files).errors()).toEqual(like(message));
  });
});

describe('links', () => {
  const linking = (urls: string[]) =>
    wikiWith({
      'content/zh/a/b.md': urls.map((url) => `[x](${url})\n\n`).join('') + '## 这里',
      'content/zh/a/f.png': '',
    });

  test('land on pages, files and headings in any language', () => {
    const urls = [
      '../game.md',
      '../game.md#saddle-point',
      '../game.md#鞍点',
      '../game.md#red-blue',
      '/en/game/#%E9%9E%8D%E7%82%B9',
      '../../game/',
      '/game',
      '#这里',
      'f.png',
      '/playground/',
      '/',
      'mailto:a@example.org',
    ];
    expect(linking(urls).errors()).toEqual([]);
  });

  test('that are dead are all reported, and the first 50 get a guess', () => {
    const errors = linking(Array.from({ length: 60 }, () => '../gmae.md')).errors();
    expect(errors).toHaveLength(60);
    expect(errors.filter((error) => error.includes('Did you mean'))).toHaveLength(50);
  });

  test('in raw HTML and in a hero must name files that exist', () => {
    const { errors } = wikiWith({
      'content/en/a.md': [
        '---\nhero:\n  actions:\n    - { text: A, link: ./gone.md }\n    - { text: B, link: /shop/ }\n---',
        '<!-- <img src="old.png"> --> <a href="./game.md#scripted">',
        '> <p>\n> <img src=gone.png>',
      ].join('\n\n'),
    });
    expect(errors()).toEqual(like(/:4 broken-link.*gone.md/, /:11 broken-link.*gone.png/));
  });

  test('lead to a draft only from a draft', () => {
    const draft = '---\ndraft: true\n---\n\n';
    const { errors } = wikiWith({
      'content/en/a.md': '[b](./b.md)',
      'content/en/b.md': `${draft}[c](./c.md)`,
      'content/en/c.md': draft,
    });
    expect(errors()).toEqual(like(/a.md:1 broken-link.*draft/));
    expect(errors('content/en/a.md')).toEqual(errors());
  });

  test('that are dead say why', () => {
    expect(
      linking([
        '../gmae.md',
        '../game.md#saddle-pont',
        '#there',
        'g.png',
        '../../../../x.png',
        '/en/none/',
      ]).errors(),
    ).toEqual(
      like(
        /:1 broken-link.*"game.md"/,
        /:3 broken-link.*"#saddle-point"/,
        /:5 broken-link.*#这里/,
        /:7 broken-link.*no file/,
        /:9 broken-link.*leaves/,
        /:11 broken-link.*"none"/,
      ),
    );
  });
});

describe('past a limit, under a 512 MB heap', () => {
  test.each([
    ['an article of 5 MB and a byte', 'a'.repeat(5_000_001)],
    ['nested quotations', `${'> '.repeat(100_000)}a`],
    ['nested lists', `${'- '.repeat(100_000)}a`],
    ['nested braces', `$${'{'.repeat(100_000)}${'}'.repeat(100_000)}$`],
    ['nested brackets', `${'['.repeat(100_000)}a${']'.repeat(100_000)}`],
    ['nested emphasis', `${'*'.repeat(100_000)}a${'*'.repeat(100_000)}`],
    ['a huge exponent', '```payoff\n1e999999999 1\n1 1\n```'],
  ])('%s is too-large', (_, text) => {
    const { env, errors } = wikiWith({ 'big.md': text });
    Object.assign(env, { NODE_OPTIONS: '--max-old-space-size=512' });
    expect(errors('big.md')).toEqual(like(/too-large/));
  });

  test('a table of nearly 5 MB is read to its end', () => {
    const rows = '| a cell of the table | and another cell beside it |\n'.repeat(90_000);
    const { env, errors } = wikiWith({ 'big.md': `| a | b |\n|-|-|\n${rows}| $\\bad$ | b |\n` });
    Object.assign(env, { NODE_OPTIONS: '--max-old-space-size=512' });
    expect(errors('big.md')).toEqual(like(/big.md:90003 bad-math/));
  });

  test('markup just below the limit is read', () => {
    expect(wikiWith({ 'deep.md': `${'> '.repeat(99)}$\\bad$` }).errors('deep.md')).toEqual(
      like(/bad-math/),
    );
  });
});
