import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, repository } from '../../../test/support/command.ts';
import { run } from './run.ts';

const lesson = (language: string, name: string) =>
  join(repository, 'content', language, `${name}.md`);

async function sheets(article: string, variants: number, seed = 7, files = {}) {
  const cwd = folderWith(files);
  const flags = ['--variants', String(variants), '--seed', String(seed), '--out', 'out'];
  const result = await run(['sheet', article, ...flags], { cwd });
  const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
  const each = (kind: string) =>
    Array.from({ length: variants }, (_, at) => read(`${kind}-${at + 1}.md`));
  return { ...result, read, each, names: globSync('*', { cwd: join(cwd, 'out') }) };
}

/** The payoffs of the first table, or of a tree's outline. */
function numbersIn(text: string): string {
  const table = /^\| :-:.*\n((?:\|.*\n)+)/m.exec(text)?.[1];
  const rows = table
    ? table.replace(/^\|[^|]*\||\|$/gm, '')
    : text.match(/(?<=→ )[−\d].*/g)!.join('\n');
  return rows.replaceAll('−', '-').replaceAll('|', ' ');
}

test('each sheet has its own game of the same kind, and its key solves that game', async () => {
  const { each, stderr } = await sheets(lesson('en', 'zero-sum-games'), 5);
  expect(stderr).toBe('Wrote 10 files in out.\n');
  const games = each('sheet').map(numbersIn);
  expect(new Set(games).size).toBe(5);
  expect(each('key').map(numbersIn)).toEqual(games);
  for (const [at, key] of each('key').entries()) {
    const [a, b, c, d] = games[at].trim().split(/\s+/).map(Number);
    expect(Math.max(Math.min(a, b), Math.min(c, d))).toBeLessThan(
      Math.min(Math.max(a, c), Math.max(b, d)),
    );
    const value = /The value of the game is \*\*(.*?)(?:\*\*| +(?:=|\\approx))/.exec(key)![1];
    const [top, bottom = 1] = value.match(/\d+/g)!.map(Number);
    expect((/[-−]/.test(value) ? -top : top) / bottom).toBeCloseTo(
      (a * d - b * c) / (a + d - b - c),
    );
  }
  expect(each('sheet').join()).not.toMatch(
    /True\.|False\.|Worked|boxed|underline|<!--|Check first/,
  );
});

test.each(['nash-equilibrium', 'game-trees'])(
  'a seed gives %s the same games in every language',
  async (name) => {
    const games = async (language: string, count: number, seed?: number) =>
      (await sheets(lesson(language, name), count, seed)).each('sheet').map(numbersIn);
    const english = await games('en', 3);
    expect(await games('es', 3)).toEqual(english);
    expect(await games('zh', 2)).toEqual(english.slice(0, 2));
    expect(await games('en', 3, 8)).not.toEqual(english);
  },
);

test("a tree's figure marks the best moves only in the key", async () => {
  const { names, read } = await sheets(lesson('en', 'game-trees'), 1);
  const hasMarks = (kind: string) =>
    names
      .filter((name) => name.startsWith(`${kind}-1-`))
      .map((name) => read(name).includes('stroke-width="4.5"'));
  expect(hasMarks('sheet')).toEqual([false]);
  expect(hasMarks('key')).toContain(true);
});

const BOXES = String.raw`---
title: Practice
description: The value is 777.
---

:::theorem{#minimax}
Every game has a value.
:::

:::exercise[A game worth 777]
Its value is 777. <!-- It is 777. -->

~~~payoff
id: first
title: Worth 777
show: exercise, solution

777 778
776 775

expect value = 777
~~~
:::

~~~payoff
444 440
440 448
~~~

::::exercise
Use [](#minimax) [@nash1950] to find $v = 1328/3 = \payoff{value}$, that is ${'`payoff: value`'}.[^1]

:::tip[Solution]
Mix the rows.
:::
::::

~~~payoff
let: x
show: exercise

| x | 0 |
| 1 | 2 |
~~~

[^1]: See ${'`payoff: value = 1 when x ≤ 1`'}.
`;

test('no answer reaches a sheet, and each exercise that keeps its numbers is named', async () => {
  const { read, stderr } = await sheets('en/a.md', 2, 1, {
    'en/a.md': BOXES,
    'es/.keep': '',
    'works.bib': '@book{nash1950, author = {John Nash}, title = {Games}, year = 1950}',
  });
  expect(stderr).toMatch(
    /:10: The text of this exercise is left out[^]*:30: .* no block[^]*:38: .* letters/,
  );
  const [sheet, key] = [read('sheet-1.md'), read('key-1.md')];
  expect(sheet.match(/^## .*/gm)).toEqual([
    '## Exercise 1',
    '## Exercise 2',
    '## Exercise A',
    '## References',
  ]);
  expect(sheet).not.toMatch(/worth|is 777|1328|Mix the rows|value of the game is/i);
  expect(sheet).toContain(
    String.raw`Use Theorem 1 ([Nash, 1950](#ref-nash1950)) to find $v = \underline{`,
  );
  expect(sheet).toMatch(/\| 444 \| 440 \|[^]*\[\^1\]: See (?:\\_)+\./);
  expect(key).toMatch(/that is 1328\/3[^]*Mix the rows/);
  expect(key).not.toMatch(/worth/i);
});

const PENNIES = '~~~payoff\nshow: exercise\n\n5 -2\n-1 2\n~~~\n\n';
const inBox = async (body: string) => {
  const article = `${PENNIES}:::exercise\n${body}\n:::\n`;
  const { read, stderr } = await sheets('a.md', 1, 1, { 'a.md': article });
  const [sheet, key] = ['sheet', 'key'].map(
    (name) => read(`${name}-1.md`).split('## Exercise 1')[1],
  );
  return { sheet, key, stderr };
};

test("a box about an exercise's game keeps the numbers that its key answers", async () => {
  const { sheet, key } = await inBox('Find $v = \\payoff{value}$.');
  expect([sheet, key].map((text) => numbersIn(text).match(/-?\d+/g)!.join())).toEqual([
    '5,-2,-1,2',
    '5,-2,-1,2',
  ]);
  expect(key).toMatch(/\$v = \{*\\frac\{4\}\{5\}/);
});

test.each([
  '**Solution.** It is 777.\n\nSo 777.',
  '### Answer\n\n777',
  '> *Respuesta (a):* 777',
  '解：777',
  '- One. **Answer:** 777',
])('the typed solution %j goes only into the key, with a notice', async (solution) => {
  const { sheet, key, stderr } = await inBox(`Answer it.\n\nSolutions are unique.\n\n${solution}`);
  expect(sheet).toMatch(/Answer it[^]*Solutions are unique/);
  expect([sheet.includes('777'), key.includes('777')]).toEqual([false, true]);
  expect(stderr).toMatch(/:8: .*states no answer[^]*:13: This is taken for a solution/);
});

test.each([
  [String.raw`p = \frac{3}{10} \\ v = \payoff{value}`, 'v = _'],
  [
    String.raw`p = \payoff{nash(Row, 1)}, v = 8/10 = \payoff{value}`,
    String.raw`p = _, \quad v = _`,
  ],
  [String.raw`\begin{aligned} u(1, 2) &= 8/10 \\ &= \payoff{value} \end{aligned}`, 'u(1, 2) = _'],
  [String.raw`\left(\frac{8}{10}\right) = \payoff{value}`, '_'],
  [String.raw`\left[ v = \payoff{value} \right]`, 'v = _'],
  [String.raw`(u(1, 2) = \payoff{value})`, 'u(1, 2) = _'],
  [String.raw`(a + b) / 2 = \payoff{value}`, '(a + b) / 2 = _'],
])('%s asks for %s', async (tex, asked) => {
  const { sheet } = await inBox(`$$\n${tex}\n$$`);
  expect(sheet.replaceAll(String.raw`\underline{\qquad\qquad}`, '_')).toContain(`$$\n${asked}\n$$`);
});

test('a footnote brings its own footnote, and hidden HTML stays hidden', async () => {
  const { sheet } = await inBox(
    'Why?[^a]\n\n<p hidden>777</p>\n<p style="display: none">777</p>\n:::\n\n[^a]: See[^b].\n[^b]: Deep.\n\n:::note',
  );
  expect(sheet).toContain('[^b]: Deep.');
  expect(sheet).not.toContain('777');
});

test('a larger count keeps the earlier sheets, also for two exercises of one kind', async () => {
  const files = { 'a.md': PENNIES + PENNIES };
  const first = async (count: number) => (await sheets('a.md', count, 1, files)).read('sheet-1.md');
  expect(await first(3)).toBe(await first(1));
});

test('it names the sheets whose game is only near the kind', async () => {
  const files = { 'a.md': '```payoff\nshow: exercise\n\n0 0 0\n0 0 0\n0 0 0\n```\n' };
  const { stderr } = await sheets('a.md', 1, 1, files);
  expect(stderr).toContain('a.md:1: On sheet 1, this exercise is only near the original');
});

test('it says when a kind has fewer games than there are sheets', async () => {
  const files = { 'a.md': '```payoff\nshow: exercise\n\n0 1\n-1 0\n```\n' };
  const { stderr, each } = await sheets('a.md', 40, 1, files);
  const count = new Set(each('sheet').map(numbersIn)).size;
  expect(stderr).toContain(
    `a.md:1: Only ${count} different games of this kind were found for 40 sheets`,
  );
}, 120_000);

test.each([
  [['--out', 'out'], 'has no exercise'],
  [[], 'Name the folder'],
  [['--out', 'out', '--variants', '0'], 'from 1 to 1000'],
  [['--out', 'out', '--seed', '1.5'], 'Give a whole number'],
])('%j is a wrong call', async (flags, words) => {
  const { status, stderr } = await run(['sheet', 'a.md', ...flags], {
    cwd: folderWith({ 'a.md': '# A\n' }),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
