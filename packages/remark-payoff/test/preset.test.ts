import { expect, test } from 'vitest';
import { faults, html } from './pipeline.ts';

test.each([
  'wins $5 and loses $10',
  'between $5 and $10.',
  'from $5-$10',
  'pays $1.50, $2 or $3',
  'gana 5 $ y pierde 10 $',
  '赢$5，输$10',
  'US$5 or US$10',
  'odds of 3:1 at 10:30',
  '1~2 and 3~4',
  '::not a directive',
])('%s stays as it is', (text) => {
  expect(html(text)).toBe(`<p>${text}</p>`);
});

test.each([
  '5',
  '2x',
  '2 + 3',
  '3, 0',
  '-1',
  'p',
  '1 - p',
  '2 p q',
  '收益=3',
  '0.5',
  '2 = xy ',
  '2^n ',
  '2 a_i ',
])('$%s$ is a formula', (tex) => {
  expect(html(`So $${tex}$ and $y$.`)).toContain(`math-inline">${tex}</code> and <code`);
});

test.each([
  ' when ',
  ' in _this_ game, so ',
  '.[^1] Then ',
  ' in [it](https://a.org/b_c?d=e), so ',
  ' for `a_b`, so ',
  ' when it has p = 1, so ',
  '[^1]，所以',
])('an amount stays an amount before %j and a formula', (prose) => {
  const page = html(`It costs $5${prose}$x > 1$.\n\n[^1]: A note.`);
  expect(page).toMatch(/^<p>It costs \$5/);
  expect(page).toContain('math-inline">x > 1<');
});

test.each([
  ['称为**“鞍点”**的', '称为<strong>“鞍点”</strong>的'],
  ['**重点：**后面', '<strong>重点：</strong>后面'],
  ['第一行\n第二行', '第一行第二行'],
  ['第一行\r\n第二行', '第一行第二行'],
  ['称为\n**鞍点**\n的', '称为<strong>鞍点</strong>的'],
  ['one\ntwo', 'one\ntwo'],
])('%j is %j', (markdown, inner) => {
  expect(html(markdown)).toBe(`<p>${inner}</p>`);
});

test('a formula in double dollars is displayed only when it is alone on its line', () => {
  expect(html('$$x=1$$')).toContain('math-display');
  expect(html('So\n$$x=1$$\nholds.')).toContain('math-display');
  expect(html('So $$x=1$$ holds.')).toContain('math-inline');
});

test('an escaped bar in a table stays in its formula', () => {
  expect(html('| a |\n| - |\n| $P(a\\|b)$ |')).toContain('>P(a|b)</code></td>');
});

test.each(['$收益=3$', '$\\sen x$', '$máx$', '$\\gdef\\v{1}$ and $\\v$'])(
  '%s is typeset',
  (text) => {
    expect(faults(text)).toEqual([]);
  },
);

test.each([
  ['$$a \\\\\nb\n$$\n\nText.', 'a \\\\\nb', '<p>Text.</p>'],
  ['$$a\nb$$\n\nText.', 'a\nb', '<p>Text.</p>'],
  ['$$\na\n$$ {#eq}\n\nText.', 'a', '<p>{#eq}</p>\n<p>Text.</p>'],
  ['$$\na\n$$ where *a\nb*', 'a', '<p>where <em>a\nb</em></p>'],
  ['$$\n\\text{\\$$b$}\n+ c\n      $$', '\\text{\\$$b$}\n+ c', ''],
  ['  $$\n  a\n   b\n  c\n  $$', 'a\n b\nc', ''],
  ['So $$\na\n$$\n\nText.', 'a', '<p>Text.</p>'],
  ['> $$a\n> b\n> $$\n\nText.', 'a\nb', '<p>Text.</p>'],
])('in %j the displayed formula is %j', (markdown, tex, rest) => {
  const page = html(markdown);
  expect(page).toContain(`math-display">${tex}</code>`);
  expect(page.slice(page.length - rest.length)).toBe(rest);
});

test("GitHub's formula in backticks loses them", () => {
  expect(html('$`p_1`$')).toContain('math-inline">p_1</code>');
});

test.each([
  ['见https://a.org，值', 'https://a.org', '，值'],
  ['见（https://a.org/囚徒_(b)）。', 'https://a.org/囚徒_(b)', '）。'],
  ['(https://a.org/b).，值', 'https://a.org/b', ').，值'],
  ['见 www.a.org/b。值', 'www.a.org/b', '。值'],
  ['见，www.a.org/b。值', 'www.a.org/b', '。值'],
  ['See https://a.org/b`c`', 'https://a.org/b', '<code>c</code>'],
  ['See https://a.org/b?c=d, then', 'https://a.org/b?c=d', ', then'],
])('in %j the address is %s', (markdown, address, rest) => {
  expect(html(markdown)).toContain(`>${address}</a>${rest}</p>`);
});

test('text that only starts like an address, or lies in a link, is no new link', () => {
  expect(html('https://，值 https://a_b.c_d，值')).not.toContain('<a');
  expect(html('[https://a.org，值](b)')).toBe('<p><a href="b">https://a.org，值</a></p>');
});
