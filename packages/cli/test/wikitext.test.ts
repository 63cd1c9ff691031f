import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBlocks } from '@payoffwiki/notation';
import { expect, test } from 'vitest';
import { folderWith, repository } from '../../../test/support/command.ts';
import { run } from './run.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';

const fixture = (name: string) =>
  readFileSync(join(repository, 'packages/wikitext/test/fixtures', name), 'utf8');

const ARTICLE = `---
title: Prison
---

Both **talk**[^why], so each serves \`payoff pd: maximin(Ann) = 2\` years.

\`\`\`payoff
id: pd
players: Ann, "{{Bob}}"
payoffs: costs
|       | Quiet | Talk |
| Quiet | 1, 1  | 3, 0 |
| Talk  | 0, 3  | 2, 2 |
\`\`\`

## Kicks

\`\`\`payoff
show: marks, dominance, solution
58.30 94.97
92.91 69.92
\`\`\`

- Left $p = \\payoff{strategy(Row, 1)}$

| Side | a | b |
| ---- | - | - |
|      | 1 | 2 |

[^why]: See [the notes](https://example.org/).
`;

function gamesOf(markdown: string) {
  const blocks = [...markdown.matchAll(/```payoff\n(.*?)```/gs)].map(([, text]) => text!);
  return readBlocks(blocks, {}).map(({ example }) => example?.game);
}

test('an imported page passes its check, and links to a neighbour that has been moved', async () => {
  const cwd = folderWith({
    'harbour.wiki': fixture('harbour.wiki'),
    'en/saddle-point.md': '---\ntitle: Saddle\n---\n',
  });
  const { status, stdout, stderr } = await run(
    ['import', 'harbour.wiki', '--out', 'en/harbour.md', '--wiki', 'https://wiki.example/w'],
    { cwd },
  );
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr).toMatch(
    /Converted: .*2 games.*\nRepaired: nothing.\nSet aside:\n.*Left for you to decide:\n {2}harbour.wiki:2: The template/s,
  );
  expect(readFileSync(join(cwd, 'en/harbour.md'), 'utf8')).toMatch(
    /\(https:\/\/wiki.example\/w\/Smuggling\).*\(\.\/saddle-point\.md\)/,
  );
  expect((await run(['check', '.'], { cwd })).status).toBe(0);
});

test('standard input is recognised by its markup', async () => {
  expect((await run(['import', '-'], { input: "== A ==\n'''b'''" })).stdout).toContain(
    '## A\n\n**b**',
  );
  expect((await run(['import', '-'], { input: '[[1, -1], [-1, 1]]' })).stdout).toMatch(
    /^```payoff/,
  );
});

test('a split page passes its check, and is not overwritten unasked', async () => {
  const cwd = folderWith({ 'page.wiki': fixture('interleaved.wiki') });
  const call = ['import', 'page.wiki', '--split', 'en,zh', '--out', 'content'];
  expect((await run(call, { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, 'content/zh/page.md'), 'utf8')).toMatch(
    /^---\ntitle: 港口博弈\ntranslatedFrom: en\n/,
  );
  const checked = await run(['check', 'content'], { cwd });
  expect(checked.status).toBe(0);
  expect(checked.stdout).not.toMatch(/markup-residue|duplicate|math-mismatch/);
  expect(await run(call, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect((await run([...call, '--force'], { cwd })).status).toBe(0);
});

test.each([
  [['--split', 'en,zh'], '--out DIR'],
  [['--split', '../x,zh', '--out', 'out'], 'such as en,zh'],
  [['--split', 'en,en', '--out', 'out'], 'Name two that differ'],
  [['--wiki', 'javascript:x'], 'Give an address'],
])('%j is a wrong call', async (flags, hint) => {
  const cwd = folderWith({ 'page.wiki': 'Text.' });
  expect(await run(['import', 'page.wiki', ...flags], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(hint),
  });
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test('deep braces are too large', async () => {
  const cwd = folderWith({ 'page.wiki': `a\n${'{'.repeat(100_000)}${'}'.repeat(100_000)}` });
  expect(await run(['import', 'page.wiki'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^page.wiki:2:1: error too-large/),
  });
});

const exported = async () =>
  (
    await run(['export', 'prison.md', '--to', 'wikitext'], {
      cwd: folderWith({ 'prison.md': ARTICLE }),
    })
  ).stdout;

test('an export holds the answers, and imports as the same games', async () => {
  const wikitext = await exported();
  expect(wikitext).toContain('so each serves 2 years');
  expect(wikitext).toContain("'''2''', '''2'''");
  expect(wikitext).toContain('<math>p = {\\frac{121}{314}}</math>');
  expect(wikitext).toContain('The value of the game is');
  expect(wikitext).not.toContain('{{');
  expect(gamesOf((await run(['import', '-'], { input: wikitext })).stdout)).toEqual(
    gamesOf(ARTICLE),
  );
});

test('an article with a wrong answer is not exported', async () => {
  const cwd = folderWith({ 'prison.md': ARTICLE.replace('(Ann) = 2', '(Ann) = 1') });
  expect(await run(['export', 'prison.md', '--to', 'wikitext'], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('wrong-answer'),
  });
});

const pandoc = findProgram('pandoc');

describeWith('pandoc', pandoc, 'an export', () => {
  test('is read with its tables, formula, footnote and labels', async () => {
    const html = execFileSync(
      pandoc!,
      ['--from=mediawiki', '--to=html', '--mathjax', '--wrap=none', '--fail-if-warnings'],
      { input: await exported(), encoding: 'utf8' },
    );
    expect(html.match(/<table/g)).toHaveLength(3);
    for (const part of [
      'Ann \\ {{Bob}}',
      '58.30',
      'class="math inline"',
      'footnote-ref',
      '<strong>talk</strong>',
    ])
      expect(html).toContain(part);
    expect(html).not.toMatch(/\{\||\|-|scope=&quot;|'''/);
  });
});

test('an exported formula has one true sign before a bound or a denied answer', async () => {
  const formulas = String.raw`$v > \payoff{value > -1}$ and $v = \payoff{value ≠ 3}$`;
  const cwd = folderWith({ 'coins.md': `\`\`\`payoff\n1 -1\n-1 1\n\`\`\`\n\n${formulas}\n` });
  const { stdout } = await run(['export', 'coins.md', '--to', 'wikitext'], { cwd });
  expect(stdout).toContain(String.raw`<math>v > {-1}</math> and <math>v \ne {3}</math>`);
});
