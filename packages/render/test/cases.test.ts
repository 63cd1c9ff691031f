import { readGame } from '@payoffwiki/notation';
import { analyse } from '@payoffwiki/solver';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { renderExample, renderText } from '../src/index.ts';

function drawn(text: string, language = 'en') {
  const { example } = readGame(text);
  const analysis = analyse(example.game);
  const html = toHtml(renderExample(example, analysis, { language, math: 'plain' }));
  return {
    html,
    page: html.replace(/<[^>]*>/g, ''),
    text: renderText(example, analysis, { language }),
  };
}

const HAWK_DOVE = 'let: 0 < V < C\npayoffs: symmetric\n(V - C)/2 | V\n0 | V/2';

test('a table shows its letters and their range, and never the sample', () => {
  for (const view of ['table', 'matrix', 'exercise']) {
    expect(drawn(`show: ${view}\n${HAWK_DOVE}`).text).toMatch(/\(V - C\)\/2[^]*V\/2/);
    expect(drawn(`show: ${view}\n${HAWK_DOVE}`).text.match(/Here 0 < V < C\./g)).toHaveLength(1);
  }
  expect(drawn(HAWK_DOVE).page).toContain('Here 0 &#x3C; V &#x3C; C.');
});

test('expressions keep their meaning where no TeX is typeset', () => {
  expect(drawn(HAWK_DOVE).page).toContain('The payoffs are ((CV − V²)/(2C), (CV − V²)/(2C)).');
});

test.each([
  ['en', 'If x = √2: infinitely many'],
  ['es', 'Si x = √2: infinitos'],
  ['zh', '当 x = √2 时：有无穷多个'],
])('one letter has its boundaries and plots in %s', (language, boundary) => {
  const { html, text } = drawn('let: x ≠ 0\nx^2, 1 | 0, 0\n2, 0 | 1/x, x', language);
  expect(text).toContain(boundary);
  expect(html.match(/<figure/g)).toHaveLength(2);
  expect(html).not.toMatch(/NaN|Infinity|undefined/);
});

test('a question says its condition, and a false one where it fails', () => {
  const { page } = drawn('let: a > 0\nshow: exercise\na | -1\n-1 | 1\nask favours = Row iff a ≥ 1');
  expect(page).toMatch(/if, and only if, a ≥ 1\..*False\. It fails at a = 1\./);
});
