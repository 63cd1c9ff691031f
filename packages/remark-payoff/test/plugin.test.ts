import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import remarkPayoff from '../dist/index.js';
import { faults, html, pipeline, RED_BLUE } from './pipeline.ts';

const places = (markdown: string) => faults(markdown).map(({ at }) => at);
const words = (markup: string) => markup.replace(/<[^>]*>/g, '');

describe('a correct page', () => {
  test('gets a real table and its answers', () => {
    const page = html(`${RED_BLUE}Red wins \`payoff: value\`.`);
    expect(page).toMatch(/<table[^]*<caption[^]*scope="col"[^]*scope="row"/);
    expect(words(page.slice(page.indexOf('Red wins ')))).toMatch(/20.?7/);
    expect(page).not.toMatch(/<script|payoff: /);
  });

  test('has the answer put into a formula', () => {
    const page = html(
      `${RED_BLUE}$v = \\payoff{value = 20/7}, \\payoff{red-blue: value \\approx 2.9}$`,
    );
    expect(page).toMatch(/v = \{[^<]*\{20\}\{7\}[^<]*2\.9/);
  });

  test('may name a block that comes later', () => {
    expect(faults(`It is \`payoff red-blue: value = 20/7\`.\n\n${RED_BLUE}`)).toEqual([]);
  });

  test('may mention the command, a setting or a claim without making one', () => {
    const text = '`payoff check`, `payoffs: costs`, `payoff accept FILE:3`, `` `payoff: value` ``';
    expect(faults(`${text}\n\n<!-- \`payoff: value = 1\` -->`)).toEqual([]);
  });

  test('inherits its numbers as a translation, with options for each file', () => {
    const value = '```payoff\nid: red-blue\nplayers: Rojo, Azul\n```\n\n`payoff: value ≈ 2.86`';
    const file = pipeline().processSync({
      value,
      data: { payoff: { language: 'es', source: RED_BLUE } },
    });
    expect(file.messages).toEqual([]);
    expect(String(file)).toMatch(/Rojo[^]*>30<[^]*2,86/);
  });

  test('keeps a hostile label as text', () => {
    const page = html('```payoff\ntitle: "><img src=x onerror=alert(1)>\n1 2\n3 4\n```');
    const outsideAttributes = page.replace(/="[^"]*"/g, '');
    expect(outsideAttributes).not.toContain('<img');
    expect(outsideAttributes).toContain('&#x3C;img');
  });
});

describe('a fault', () => {
  test('is a fatal message, and shows where it stands', () => {
    const file = pipeline().processSync(`${RED_BLUE}Red wins \`payoff: value = 3\`.`);
    expect(file.messages).toMatchObject([
      { line: 10, ruleId: 'wrong-answer', source: 'remark-payoff', fatal: true },
    ]);
    expect(file.messages[0].reason).toContain('20/7');
    expect(String(file)).toMatch(/Red wins <span class="payoff-error"/);
  });

  test('fails the run under throwOnError', () => {
    const markdown = `${RED_BLUE}\`payoff: value = 3\``;
    expect(() => html(markdown, { throwOnError: true })).toThrow(/10:\d+: wrong-answer/);
  });

  test('does not hide the next one', () => {
    const markdown = `${RED_BLUE}\`payoff: value = 3\`\n\n$\\frak{a$\n\n$$\n\\payoff{value = 4}\n$$`;
    expect(places(markdown).map((at) => at.replace(/:\d+/, ''))).toEqual([
      '10 wrong-answer',
      '12 bad-math',
      '15 wrong-answer',
    ]);
  });

  test.each([
    ['plainly', '```payoff\n1 2\n3 x\n```', '3:3'],
    ['in a quotation', '> ```payoff\n> 1 2\n> 3 x\n> ```', '3:5'],
    ['in a list', '1. Look:\n\n   ```payoff\n   1 2\n   3 x\n   ```', '5:6'],
    ['after front matter', '---\ntitle: T\n---\n```payoff\n1 2\n3 x\n```', '6:3'],
    ['with a byte-order mark and CRLF', '\ufeff> ```payoff\r\n> 1 2\r\n> 3 x\r\n> ```', '3:5'],
  ])('is placed at its cell %s', (_, markdown, place) => {
    expect(places(markdown)).toEqual([`${place} bad-block`]);
  });

  test.each([
    ['```payof\n1 2\n```', 'bad-block', 'Did you mean "payoff"?'],
    ['```Payoff\n1 2\n```', 'bad-block', 'Did you mean "payoff"?'],
    ['```payoff red-blue\n1 2\n3 4\n```', 'bad-block', '"red-blue" after the fence'],
    ['`payoff: value = 1`', 'bad-claim', 'No payoff block stands above'],
    [`${RED_BLUE}\`payoff red-bleu: value\``, 'bad-claim', 'Did you mean "red-blue"?'],
    [`${RED_BLUE}\`payof: value = 3\``, 'bad-claim', 'Write `payoff: value = 3`'],
    [`${RED_BLUE}\`payoff value = 3\``, 'bad-claim', 'Write `payoff: value = 3`'],
    [`${RED_BLUE}<div>\n\`payoff: value = 3\`\n</div>`, 'bad-claim', 'raw HTML'],
    [`${RED_BLUE}![worth \`payoff: value = 3\`](a.png)`, 'bad-claim', 'plain text'],
    ['$\\alhpa$', 'bad-math', '\\alhpa'],
    ['$x^a^b$', 'bad-math', 'braces'],
    [`${RED_BLUE}$\\payoff{value$`, 'bad-math', '\\payoff{value = 20/7}'],
    ['```payoff\nrows: $\\alhpa$, b\n1 2\n3 4\n```', 'bad-math', '\\alhpa'],
  ])('in %j is %s', (markdown, rule, hint) => {
    expect(faults(markdown)).toEqual([
      { at: expect.stringContaining(rule), reason: expect.stringContaining(hint) },
    ]);
  });
});

test.each([
  ['| a |\n|---|\n| `payoff: nash = 1 | 2` |', '3:3 bad-claim'],
  ['It is `payoff: value = 3 here.', '1:7 bad-claim'],
  ['Half is $p = 50%$.', '1:16 bad-math'],
])('%j would lose text unnoticed, and is reported', (markdown, place) => {
  expect(faults(markdown).map(({ at }) => at)).toEqual([place]);
});

test('a percentage in a claim, an escaped backtick and a TeX comment are fine', () => {
  const prose = '$\\payoff{strategy(Red, 1) ≈ 57%}$ \\`payoff: value\\`\n\n$$\nx = 1 % one\n$$';
  expect(faults(RED_BLUE + prose)).toEqual([]);
});

test.each([
  ['Let \\(x\\) and \\( a*b + c*d \\) be.', ['1:5 bad-math', '1:15 bad-math'], '$…$'],
  ['> So\n> \\[\n> v = 3\n> \\]', ['2:3 bad-math'], '$$…$$'],
  ['So \\(v = \\payoff{value = 3}\\).', ['1:4 bad-math'], '$…$'],
  ['It is \\payoff{value = 3}.', ['1:7 bad-claim'], '`payoff: …`'],
])('%j is TeX outside a formula', (markdown, expected, hint) => {
  expect(places(markdown)).toEqual(expected);
  expect(faults(markdown)[0].reason).toContain(hint);
});

test.each([
  'As in \\[1\\] and \\[a\\], or \\[sic\\] \\(see above\\).',
  '`\\(x\\)` and \\\\(x\\\\) and \\\\payoff{value} and <!-- \\(x\\) -->',
  '$$\n\\begin{aligned}a\\\\[2pt]b\\end{aligned}\n$$',
  'An open \\( x = 1\n\nand a close \\).',
])('%j holds no stray TeX', (markdown) => {
  expect(faults(markdown)).toEqual([]);
});

test("markup that would stall the host's parser is too large", () => {
  expect(faults(`${'> '.repeat(100_000)}a`).map(({ at }) => at)).toEqual(['1:1 too-large']);
});

test("the host's parser stays in place", () => {
  const parser = () => ({ type: 'root', children: [] });
  const host = unified()
    .use(remarkParse)
    .use(function () {
      this.parser = parser;
    });
  expect(host.use(remarkPayoff).freeze().parser).toBe(parser);
});
