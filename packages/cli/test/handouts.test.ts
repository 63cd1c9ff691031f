// `export --to markdown` and `--to html`, judged by the tools that read them.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { compile } from '@mdx-js/mdx';
import katex from 'katex';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, repository, writeFiles } from '../../../test/support/command.ts';
import { describeWith, findProgram } from '../../../test/support/programs.ts';
import { run } from './run.ts';

const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="8"/></svg>';
const GAME = '```payoff\n2 -3\n-3 4\n```\n';
const TEXTBOOK = String.raw`---
title: Boxes
---

:::theorem[Minimax]{#minimax}
Every game has a value [@nash1950].
:::

$$
\begin{align}
a &= b \label{first} \\
c &= d
\end{align}
$$

By [](#minimax) and \eqref{first}.
`;

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
const valuesOf = (nodes, ...types) =>
  nodes.filter(({ type }) => types.includes(type)).map(({ value, url }) => value ?? url);

/** The nodes that Docusaurus would get. It throws where MDX cannot read the file. */
async function readAsMdx(text: string) {
  let nodes;
  const keep = () => (tree) => void (nodes = all(structuredClone(tree)));
  await compile(text, { remarkPlugins: [remarkFrontmatter, remarkGfm, remarkMath, keep] });
  return nodes;
}

const WIKI = {
  'payoff.yaml': String.raw`macros: { \E: '\mathbb{E}' }`,
  'works.bib':
    '@article{nash1950, author = {John Nash}, title = {Equilibrium Points}, year = 1950}',
  'en/awkward.md': read(import.meta.dirname, 'fixtures/awkward.md'),
  'en/boxes.md': TEXTBOOK,
  'en/pictures/a dot.svg': DOT,
  'es/.keep': '',
};

const toMarkdown = (path: string, cwd: string, ...flags: string[]) =>
  run(['export', path, '--to', 'markdown', '--out', 'out', ...flags], { cwd });

let [course, awkward] = ['', ''];

beforeAll(async () => {
  const [first, second] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'payoff-')));
  writeFiles(second, WIKI);
  expect((await toMarkdown(join(repository, 'content'), first)).status).toBe(0);
  expect(await toMarkdown('en', second)).toMatchObject({ stderr: 'Wrote 4 files in out.\n' });
  [course, awkward] = [join(first, 'out'), join(second, 'out')];
  return () => [first, second].forEach((folder) => rmSync(folder, { recursive: true }));
}, 120_000);

describe('Markdown', () => {
  test('the course is MDX with no code in it, and its formulas, links and figures work', async () => {
    const names = globSync('*/*.md', { cwd: course });
    expect(names.sort()).toEqual(globSync('*/*.md', { cwd: join(repository, 'content') }).sort());
    for (const name of names.filter((each) => /^zh|gallery/.test(each))) {
      const nodes = await readAsMdx(read(course, name));
      expect(
        nodes.filter(({ type }) => /Expression|esm/.test(type)),
        name,
      ).toEqual([]);
      expect(valuesOf(nodes, 'text', 'inlineCode').join(), name).not.toMatch(/payoff:|\$|\*\*|:::/);
      for (const tex of valuesOf(nodes, 'math', 'inlineMath'))
        katex.renderToString(tex, { displayMode: true, strict: 'ignore' });
      for (const url of valuesOf(nodes, 'link', 'image').filter((each) => each.startsWith('.')))
        expect(existsSync(join(course, dirname(name), url.replace(/#.*/, ''))), url).toBe(true);
    }
  }, 120_000);

  test('answers, marks and worked steps are written out', () => {
    const text = read(course, 'en/zero-sum-games.md');
    expect(text).toContain('Red wins 20/7 points a game');
    expect(text).toContain(String.raw`| **2** | −10 | $\boxed{20}$ | $\underline{\mathbf{-20}}$ |`);
    expect(text).toContain(String.raw`$\underline{\mathbf{n}}$` + '\u00a0row minimum');
    expect(read(course, 'en/nash-equilibrium.md')).toMatch(
      /ldots\}, \\underline\{n\}\)\$\sbest response for/,
    );
    expect(text).toContain('-10p + 20(1 - p) = 20 - 30p');
    expect(text).toContain('[saddle point](./saddle-points.md)');
    expect(read(course, 'zh/game-trees.md')).toMatch(/\*\*逆向归纳\*\*[^]*-figure-\d+\.svg/);
  });

  test("users' text stays text", async () => {
    const nodes = await readAsMdx(read(awkward, 'awkward.md'));
    const words = valuesOf(nodes, 'text').join('');
    expect(words).toContain('Signs: {a} <b> & s₁');
    expect(words).toContain(
      String.raw`{braces}, a < b, a &amp; b, [x], H~2~O, 2^10^, @nash, :smile:, C:\dir\ and`,
    );
    expect(words).toContain('wins $5 and loses $10.');
    expect(words).toContain('import taxes are high.');
    expect(words).toContain('A <script> & *title*');
    expect(words).not.toMatch(/private remark|expect saddle/);
    expect(new Set(nodes.flatMap(({ name }) => name ?? []))).toEqual(new Set(['span', 'br']));
  });

  test('macros are expanded, images copied, and every anchor has its place', () => {
    const text = read(awkward, 'awkward.md');
    expect(text).toContain(String.raw`$\mathbb{E}[x] \in \mathbb{R}$, $\operatorname{sen} x$`);
    expect(text).toContain('> **Caution**\n>\n> An alert.');
    expect(text).toContain('Folded `key`, [a query](https://example.com/?a=1&b=%282%29), **text**');
    expect(text).toContain('[x] one');
    expect(text).toContain('![Raw](./pictures/a%20dot.svg)');
    expect(read(awkward, 'pictures/a dot.svg')).toBe(DOT);
    const anchors = Array.from(text.matchAll(/\]\(#(.+?)\)/g), ([, id]) => id);
    expect(anchors).toEqual(['own-id', 'heading-2', 'odd', 'by-hand', 'plain-words']);
    for (const id of anchors.slice(0, -1)) expect(text).toContain(`<span id="${id}"></span>`);
  });

  test('boxes, equations and citations show their numbers', () => {
    const text = read(awkward, 'boxes.md');
    expect(text).toContain('> <span id="minimax"></span>**Theorem 1 (Minimax)**');
    expect(text).toMatch(
      /\\begin\{aligned\} a &= b .*\\text\{\(1\)\} +\\\\ c &= d .*\\text\{\(2\)\}/,
    );
    expect(text).toContain('By [Theorem 1](#minimax) and [(1)](#first).');
    expect(text).toMatch(/\[Nash, 1950\]\(#ref-nash1950\)[^]*## References[^]*Equilibrium Points/);
  });

  test('a link to an anchor in another language of an article finds its heading', async () => {
    const cwd = folderWith({
      'en/a.md': '# A\n\n[More](./sub/b.md#a-fair-game) text.\n',
      'en/sub/b.md': '# B\n\n## A fair game\n\nText.\n',
      'zh/a.md': '---\ntranslatedFrom: en\n---\n\n# 甲\n\n[更多](./sub/b.md#a-fair-game)文字。\n',
      'zh/sub/b.md': '---\ntranslatedFrom: en\n---\n\n# 乙\n\n## 公平博弈\n\n文字。\n',
    });
    await toMarkdown('zh', cwd);
    expect(read(cwd, 'out/a.md')).toContain('[更多](./sub/b.md#heading-1)');
    expect(read(cwd, 'out/sub/b.md')).toContain('<span id="heading-1"></span>\n\n## 公平博弈');
    const { stderr } = await toMarkdown('zh/a.md', cwd, '--force');
    expect(stderr).toContain(
      'zh/a.md:7: The link to ./sub/b.md#a-fair-game leads out of the export',
    );
    expect(read(cwd, 'out/a.md')).toContain('\n更多文字。');
  });

  test('a translation that is behind says so, on the page and in the terminal', async () => {
    const source = '---\ntitle: Coins\n---\n\nThe first player wins 3 coins.\n';
    const cwd = folderWith({
      'en/a.md': source,
      'es/a.md':
        '---\ntitle: Monedas\ntranslatedFrom: en\n---\n\nEl primer jugador gana 3 monedas.\n',
    });
    await run(['accept', 'es/a.md'], { cwd });
    writeFiles(cwd, { 'en/a.md': `${source.replace('wins', 'always wins')}\n## More\n` });
    const { status, stderr } = await toMarkdown('es/a.md', cwd);
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /es\/a.md:6: This translation is stale[^]*en\/a.md:7: es\/a.md has no translation/,
    );
    expect(read(cwd, 'out/a.md')).toMatch(
      /en el idioma original[^]*El original ha cambiado[^]*## More/,
    );
  });

  test('the source stands in for a missing box and game, and notices keep their lines', async () => {
    const last = '![](https://example.org/a.png) 42 43 44.\n';
    const box = `:::theorem{#t}\nEvery game has a value.\n:::\n\n${GAME}\n`;
    const spanish = `---\ntitle: Monedas\ntranslatedFrom: en\n---\n\nPor el [](#t), 7.\n\n${last}`;
    const cwd = folderWith({
      'en/a.md': `---\ntitle: Coins\n---\n\n# Coins\n\nBy [](#t), 7.\n\n${box}${last}`,
      'es/a.md': spanish,
    });
    const { stderr } = await toMarkdown('es/a.md', cwd);
    expect(stderr).toContain('es/a.md:8: https://example.org/a.png');
    expect(read(cwd, 'out/a.md')).toMatch(
      /\[Teorema 1\]\(#t\)[^]*\*\*Teorema 1\*\*[^]*Every game has a value[^]*Pagos[^]*42 43/,
    );
    expect(read(cwd, 'out/a.md').match(/^# .*/gm)).toEqual(['# Monedas']);
    expect(read(cwd, 'es/a.md')).toBe(spanish);
  });
});

describe('refusals', () => {
  test.each([
    ['wrong-answer', `${GAME}\n\`payoff: value = 1\`\n`],
    ['broken-link', '[Gone](./gone.md)\n'],
    ['bad-math', '$\\nonsense$\n'],
  ])('%s in one article stops the whole folder', async (rule, text) => {
    const cwd = folderWith({ 'en/a.md': '# Fine\n', 'en/b.md': text, 'es/.keep': '' });
    const { status, stderr } = await toMarkdown('en', cwd);
    expect([status, existsSync(join(cwd, 'out'))]).toEqual([1, false]);
    expect(stderr).toContain(`error ${rule}`);
  });

  test.each([
    ['en/a.md', 'markdown', 'en'],
    ['en/a.md', 'markdown', 'es'],
    ['en', 'markdown', 'en/../en'],
    ['en/a.md', 'html', 'en/a.md'],
    ['notes', 'markdown', 'notes/old'],
  ])('%s as %s never replaces an article in %s', async (path, format, out) => {
    const files = {
      'en/a.md': GAME,
      'es/a.md': `---\ntranslatedFrom: en\n---\n\n${GAME}`,
      'notes/a.md': GAME,
      'notes/old/a.md': GAME,
    };
    const cwd = folderWith(files);
    const { status, stderr } = await run(
      ['export', path, '--to', format, '--out', out, '--force'],
      { cwd },
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('would replace the article')]);
    for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text);
  });

  test('only --force replaces an export, which is not exported in turn', async () => {
    const cwd = folderWith({ 'a.md': GAME });
    await toMarkdown('.', cwd);
    expect((await toMarkdown('.', cwd)).stderr).toContain('Add --force');
    expect((await toMarkdown('.', cwd, '--force')).stderr).toBe('Wrote 1 file in out.\n');
  });
});

test('HTML is one page with its fonts and images, and nothing folded', async () => {
  const { status, stdout } = await run(['export', 'en/awkward.md', '--to', 'html'], {
    cwd: folderWith(WIKI),
  });
  expect(status).toBe(0);
  expect(stdout).toContain('<title>Signs: {a} &#x3C;b> &#x26; s₁</title>');
  expect(stdout).toContain('>A &#x3C;script> &#x26; *title*<');
  expect(stdout).toContain(`src="data:image/svg+xml;base64,${btoa(DOT)}"`);
  expect(stdout).toMatch(/font-family:"?KaTeX_Main"?;[^}]*url\(data:font\/woff2;base64,/);
  expect(stdout).not.toMatch(
    /url\((?!data:)|src="(?!data:)|@import|<\/script|<details>|<!--|katex-error/,
  );
  for (const [, id] of stdout.matchAll(/href="#(.+?)"/g))
    expect(stdout).toMatch(new RegExp(`(?:id|name)="${decodeURIComponent(id)}"`));
});

describeWith('rsvg-convert', findProgram('rsvg-convert'), 'figures', () => {
  test('are drawn with no style sheet', () => {
    const figures = [
      ...globSync(join(course, 'zh/{gallery,hidden}*.svg')),
      join(awkward, 'awkward-figure-1.svg'),
    ];
    expect(figures.length).toBeGreaterThan(10);
    for (const path of figures) {
      const svg = read(path);
      expect(svg, path).not.toMatch(/class=|<style|foreignObject|var\(|currentColor|undefined/);
      // The root has no paint, so a shape without its own would be unseen.
      expect(
        svg.match(/<(?:path|circle|rect|text)\b(?![^>]* (?:stroke|fill)="#)[^>]*>/g),
        path,
      ).toBeNull();
      expect(execFileSync('rsvg-convert', [path]).length).toBeGreaterThan(2000);
    }
  });
});

const canPrint =
  ['typst', 'pandoc', 'pdftotext', 'rsvg-convert'].every((name) => findProgram(name)) &&
  execFileSync('pandoc', ['--list-output-formats']).includes('typst');

describeWith('typst and pandoc 3', canPrint, 'the Pandoc lines of the docs', () => {
  const [toPdf, toWord] = read(repository, 'docs/handouts.md').match(/^pandoc .*/gm)!;

  test.each([
    ['en', 'zero-sum-games', /Red wins 20\/7 points[^]*Worked solution/],
    ['zh', 'game-trees', /逆向归纳[^]*详细解答/],
    ['', 'awkward', /a < b, a &amp; b, \[x\], H~2~O, 2\^10\^, @nash[^]*A\) is no list/],
    ['', 'boxes', /Theorem 1 \(Minimax\)[^]*\(2\)[^]*Equilibrium Points/],
  ])(
    'print %s %s',
    (language, name, words) => {
      const cwd = language ? join(course, language) : awkward;
      const output = (line: string) =>
        execFileSync('sh', ['-c', `exec 2>&1; ${line.replaceAll('lesson', name)}`], {
          cwd,
          encoding: 'utf8',
        });
      expect(output(toPdf) + output(toWord)).toBe('');
      const printed = output('pdftotext lesson.pdf -');
      expect(printed).toMatch(words);
      expect(printed).not.toMatch(/\\(?:frac|text|boxed)|\*\*/);
      expect(output('pandoc lesson.docx -t plain --wrap=none --quiet')).toMatch(words);
    },
    120_000,
  );
});
