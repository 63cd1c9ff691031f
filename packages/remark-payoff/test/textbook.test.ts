import remarkParse from 'remark-parse';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import remarkPayoff, { payoffMarkdown } from '../dist/index.js';
import { faults, html, RED_BLUE } from './pipeline.ts';

const r = String.raw;
const words = (markdown: string, options?) =>
  html(markdown, options)
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#x26;', '&')
    .replace(/[ \n]+/g, ' ')
    .trim();
const display = (tex: string) => `$$\n${tex}\n$$\n\n`;

describe('boxes', () => {
  test('each kind counts by itself, and is named in the language of the page', () => {
    const text = ['definition', 'theorem[*Big* one]', 'definition', 'example', 'exercise Easy {#e}']
      .map((opening) => `:::${opening}\n:::\n`)
      .join('\n');
    expect(words(text)).toBe(
      'Definition 1 Theorem 1 (Big one) Definition 2 Example 1 Exercise 1 (Easy)',
    );
    expect(words(text, { language: 'es-MX' })).toContain('Teorema 1 (Big one)');
    expect(words(text, { language: 'zh' })).toContain('习题 1（Easy）');
  });

  test.each([
    ':::theorem{#thm:a.1}\nx\n:::',
    ':::theorem[Title]{#thm:a.1}\nx\n:::',
    ':::theorem Title {#thm:a.1}\nx\n:::',
    ':::theorem\n\\label{thm:a.1}\nx\n:::',
    '- :::theorem\n  x \\label{thm:a.1}\n  :::',
  ])('%j can be referred to', (box) => {
    const text = r`[](#thm:a.1), Theorem~\ref{thm:a.1}, \cref{thm:a.1}.` + `\n\n${box}\n`;
    expect(faults(text)).toEqual([]);
    expect(words(text)).toMatch(/^Theorem 1, Theorem\u00a01, Theorem 1\. /);
    expect(words(text)).not.toContain('thm');
    expect(html(text)).toContain('<div id="thm:a.1"');
  });

  test.each([
    [':::theorm\nx\n:::', '1:4', 'Did you mean "theorem"?'],
    [':::lemma\nx\n:::', '1:4', 'exercise, note, tip, caution or danger'],
    ['::: theorem [A] {#a}\nx\n:::', '1:1', ':::theorem[A]{#a}'],
    [':::theorem\nx', '1:1', 'never closed'],
    [':::example\n:::tip\nx\n:::\n:::', '5:1', 'more colons'],
  ])('%j is a warning', (text, at, reason) => {
    expect(faults(text)).toEqual([
      { at: `${at} unknown-directive`, reason: expect.stringContaining(reason) },
    ]);
  });

  test('asides, code and ratios are left alone', () => {
    expect(faults('::::example\n:::danger\n3:::1\n:::\n::::\n\n```\n:::lemma\n```')).toEqual([]);
  });
});

describe('formulas', () => {
  test.each([
    [r`x \label{a}`, r`x \tag{1}`],
    [r`x \tag{A} \label{a}`, r`x \tag{A}`],
    [r`\begin{equation} x \end{equation}`, r`\begin{equation} x \tag{1} \end{equation}`],
    [r`\begin{equation*} x \end{equation*}`, r`\begin{equation*} x \end{equation*}`],
    [
      r`\begin{align} a \label{a} \\ b \nonumber \\ c \tag{*} \\ \substack{d \\ e} \\ \end{align}`,
      r`\begin{align} a \tag{1} \\ b \nonumber \\ c \tag{*} \\ \substack{d \\ e} \tag{2} \\ \end{align}`,
    ],
    [
      r`\begin{equation} \begin{split} a \label{a} \\ b \end{split} \end{equation}`,
      r`\begin{equation} \begin{split} a \\ b \end{split} \tag{1} \end{equation}`,
    ],
    [
      r`\begin{aligned} a \label{a} \\ b \\ c \label{c} \end{aligned}`,
      r`\begin{align*} a \tag{1} \\ b \\ c \tag{2} \end{align*}`,
    ],
    [r`x \label{a} % \label{b}`, r`x % \tag{1}`],
    [r`x \overset{\eqref{a}}{=} y \label{a}`, r`x \overset{\text{(1)}}{=} y \tag{1}`],
  ])('%s is typeset as %s', (tex, shown) => {
    expect(words(display(tex))).toBe(shown);
    expect(faults(display(tex))).toEqual([]);
  });

  test('references work before their target, in prose and in formulas', () => {
    const prose = r`Eq.~\eqref{my b}, (\ref{a_1}), $\eqref{a_1}$, \eqref{t}, [](#a_1), [see \ref{t}](#t), \\ref{x}`;
    const text = `${prose}\n\n${[r`a \label{a_1}`, r`t \tag{T}\label{t}`, 'c'].map(display).join('')}$$b$$\n\n\\label{my b}`;
    expect(faults(text)).toEqual([]);
    expect(words(text)).toMatch(/^Eq\.\u00a0\(2\), \(1\), \(1\), \(T\), \(1\), see T, \\ref\{x\} /);
    expect(html(text)).toMatch(/href="#my-b"[^]*id="my-b"/);
  });

  test('a formula keeps its claims and is still judged', () => {
    const text = RED_BLUE + display(r`v = \payoff{value} \label{v}`);
    expect(words(text)).toMatch(/\{20\}\{7\}.* \\tag\{1\}$/);
    const slip = display(r`1 + 1 = 3 \quad \text{by } \eqref{v}`);
    expect(faults(text + slip, { wrongMath: true })).toMatchObject([
      { at: expect.stringContaining('wrong-math') },
    ]);
  });

  test.each([
    [r`See \eqref{vlaue}.`, '5:12 broken-link', 'Did you mean "value"?'],
    ['> See\n> $1 + \\ref{none}$.', '6:13 broken-link', 'nothing on this page has that label'],
    [r`$$y \label{value}$$`, '5:12 duplicate-label', 'used twice'],
  ])('%j is reported', (text, at, reason) => {
    expect(faults(display(r`x \label{value}`) + text)).toEqual([
      { at, reason: expect.stringContaining(reason) },
    ]);
  });

  test('a remark about LaTeX is no error', () => {
    const text = r`LaTeX has \label{x} and \ref{x}.`;
    expect(faults(text)).toMatchObject([{ at: '1:30 markup-residue' }]);
    expect(words(text)).toBe(text);
  });
});

test('remark-stringify gives the article back', () => {
  const article = [
    r`## Value \label{sec}`,
    ':::theorem[By \\eqref{a}]{#t}\n\\label{u}\nSee [](#t), Eq.~\\eqref{a}, $\\ref{a}$ and [@nash1950, p. 3].\n:::',
    ':::example\n$$\nx \\label{a}\n$$\n:::\n',
  ].join('\n\n');
  const processor = unified()
    .use(remarkParse)
    .use(payoffMarkdown)
    .use(remarkPayoff)
    .use(remarkStringify);
  expect(String(processor.processSync(article))).toBe(article);
});
