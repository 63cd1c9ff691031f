import { readFileSync } from 'node:fs';
import { word } from '@payoffwiki/messages';
import { describe, expect, test } from 'vitest';
import { examine, parseMarkdown } from '../dist/internal.js';
import { faults, RED_BLUE } from './pipeline.ts';
import { NOT_WRONG, WRONG } from './wrong-math-samples.ts';

const examined = (text, options = {}) =>
  examine(parseMarkdown(text), text, { wrongMath: true, ...options });
const display = (tex) => `$$\n${tex}\n$$\n`;
const rules = (text, options?) => examined(text, options).issues.map(({ rule }) => rule);
const slice = (text, { start, end }) => text.slice(start, end);

test.each(WRONG)('%s is wrong', (tex) => {
  expect(rules(display(tex))).toEqual(['wrong-math']);
});

test.each(NOT_WRONG)('%s is not reported', (tex) => {
  expect(rules(display(tex))).toEqual([]);
});

test('the tables of the manual are right', () => {
  const manual = readFileSync(new URL('../../../docs/formulas.md', import.meta.url), 'utf8');
  const [, wrong, passes, alone] = manual.split(/^## /m);
  const verdicts = (section) =>
    section
      .match(/^\|.*/gm)
      .flatMap((row) => row.match(/(?<=`)[^`]*[=<>\\][^`]*\d[^`]*(?=`)/g) ?? [])
      .filter((tex) => !/^[ ,]/.test(tex))
      .map((tex) => rules(display(`\\begin{aligned}${tex}\\end{aligned}`)).join());
  expect(new Set(verdicts(wrong))).toEqual(new Set(['wrong-math']));
  expect(new Set([...verdicts(passes), ...verdicts(alone)])).toEqual(new Set(['']));
});

test.each([
  [String.raw`u = 1 + 1 = 2 = \frac{7/2}{1/2} = 7`, String.raw`2 = \frac{7/2}{1/2}`, undefined],
  [
    String.raw`\frac{7/2}{1/2} = 7/2.`,
    String.raw`\frac{7/2}{1/2} = 7/2`,
    String.raw`\frac{7/2}{1/2} = 7.`,
  ],
  [
    String.raw`1/2 - 1 = \tfrac12`,
    String.raw`1/2 - 1 = \tfrac12`,
    String.raw`1/2 - 1 = -\tfrac{1}{2}`,
  ],
  ['x = 2/3 = 0{,}76', '2/3 = 0{,}76', 'x = 2/3 = 0{,}67'],
  [String.raw`3p = 1 - p \iff p = 1/3`, 'p = 1/3', String.raw`3p = 1 - p \iff p = 1/4`],
])('%s points at its link, and offers a fix', (tex, link, fixed) => {
  const text = `> Before.\n>\n> $$\n> ${tex}\n> $$\n`;
  const [issue] = examined(text).issues;
  expect(slice(text, issue)).toBe(link);
  const after = issue.fix?.map(
    (edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
  );
  expect(after?.[0]).toBe(fixed && text.replace(tex, fixed));
});

test.each([
  ['en', 'The left side comes to 4, and the right side to 5. If the rest is right, write 4.'],
  ['es', 'El lado izquierdo da 4, y el derecho, 5.'],
  ['zh', '左边等于 4，右边等于 5。'],
])('says in %s what each side comes to', (language, words) => {
  expect(word(examined('$2 + 2 = 5$').issues[0].message, language)).toContain(words);
});

test('expands the macros of the page and of the wiki', () => {
  const page = String.raw`$\newcommand{\half}{\frac12}$ and $\half + \half \is 3$`;
  expect(rules(page, { macros: { '\\is': '=' } })).toEqual(['wrong-math']);
  expect(rules(page.replace('3', '1'), { macros: { '\\is': '=' } })).toEqual([]);
});

describe('a claim counts as its answer', () => {
  test.each([
    [String.raw`20/7 + 1 = \payoff{value}`, ['wrong-math']],
    [String.raw`20/7 + 0 = \payoff{value ≈ 2.86}`, []],
    [String.raw`2 \cdot \payoff{value = 20/7} = 41/7`, ['wrong-math']],
    [String.raw`7p = 3 \implies p = \payoff{strategy(Red, 1) = 4/7}`, ['wrong-math']],
    [String.raw`7p = 4 \implies p = \payoff{strategy(Red, 1) = 4/7}`, []],
    [
      String.raw`\payoff{payoff(Red, p, 1-p | B) = -10p + 20(1-p)} = 10 \implies p = 1/2`,
      ['wrong-math'],
    ],
    [String.raw`1 + 1 = \payoff{value = 3}`, ['wrong-answer']],
    [String.raw`\payoff{value} = 3`, ['wrong-answer']],
  ])('%s', (tex, expected) => {
    expect(rules(RED_BLUE + display(tex))).toEqual(expected);
  });
});

test.each([
  ['Then $3 < 2$, a contradiction.', []],
  ['Working modulo $7$, we get $3 \\cdot 5 = 1$.', []],
  ['En binario, $2 + 2 = 100$.', []],
  ['That is $200 \\times 5000 = 1$ million.', []],
  ['So $3/4 = 75$% of them.', []],
  ['Half of $10 = 5$.', []],
  ['The payoff to player $1 = 3$.', []],
  ['参与人 $2 = 5$。', []],
  ['Deviating would need $2 > 3$, which is impossible.', []],
  ['Exige $2 > 3$, que no se cumple.', []],
  ['于是 $3p + (1-p) = 2p + 2$，显然不满足。', []],
  ['A common mistake is to write $1/2 + 1/3 = 2/5$.', []],
  ['Is $3 < 2$? No.', []],
  ['We get $2 + 2 = 5$. Is more impossible?', ['wrong-math']],
  ['$$\n2 + 2 = 5\n$$\n\nWhat comes next?', ['wrong-math']],
  ['That is $3 \\times 8 = 25$ hours.', ['wrong-math']],
  ['A total of $3 + 8 = 12$.', ['wrong-math']],
  ['A contradiction.\n\nNow $3 < 2$.', ['wrong-math']],
])('reads the words around the formula in %j', (text, expected) => {
  expect(rules(text)).toEqual(expected);
});

test('a rewriting may use an equation from earlier on the page', () => {
  const working = display(String.raw`\begin{aligned} u &= x + y \\ &= 2y - x \end{aligned}`);
  expect(rules(working)).toEqual(['wrong-math']);
  expect(rules(`Let $y = 2x$.\n\n${working}`)).toEqual([]);
});

test('lists the numbers that it judged', () => {
  const text = '$u_1(7) = 2 + 3 = 5$, $x = 8$ and $4q = 1 - q$.';
  expect(examined(text).judged.map((range) => slice(text, range))).toEqual(['2', '3', '5']);
});

test('the plugin warns on request, unless a comment silences it', () => {
  const text = '<!-- payoff-ignore wrong-math: a joke -->\n$2 + 2 = 5$\n\nSo $2 + 2 = 6$.\n';
  expect(faults(text)).toEqual([]);
  expect(faults(text, { wrongMath: true }).map(({ at }) => at)).toEqual(['4:5 wrong-math']);
});
