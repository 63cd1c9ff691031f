import * as fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { payoffMarkdown } from '../dist/index.js';
import { examine, parseMarkdown } from '../dist/internal.js';

const PIECES = [
  ...'a 中 1 | - : ~ ~~ * ** [ ] [^ ]: (b) [x] ^ @ . www. http:// b.org &#64; \\ $ $$ ` > <b> ::: { }'.split(
    ' ',
  ),
  ' ',
  '\n',
  '\n',
  '\n\n',
  '\r\n',
  '- ',
  '[ ] ',
  '\n-|-\n',
  '\n:-\n',
  '`payoff: value',
  '\\payoff{',
  '\n```payoff\n1 2\n3 4\n```\n',
];
const markdown = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' })
  .map((pieces) => pieces.join(''));

test('the checker parses as the whole preset does', async () => {
  const whole = unified().use(remarkParse).use(payoffMarkdown);
  await fc.assert(
    fc.property(markdown, (text) => {
      expect(parseMarkdown(text)).toEqual(whole.parse(text));
    }),
    { numRuns: 1000 },
  );
});

test('every issue in any text has a range in that text', async () => {
  await fc.assert(
    fc.property(markdown, (text) => {
      for (const { start, end } of examine(parseMarkdown(text), text).issues) {
        expect(0 <= start && start <= end && end <= text.length).toBe(true);
      }
    }),
    { numRuns: 1000 },
  );
});

const LINES = [
  '',
  '',
  '',
  'a *b* $c$',
  '# h',
  '---',
  '===',
  '> q',
  '    code',
  '```',
  '$$',
  '$$ a',
  'a $$',
  ':::note\n\nA.\n\nB.\n:::',
  '<!--',
  '-->',
  '<div>',

  '- a',
  '- a\n- b\n- c\n- d\n- e\n- f',
  '1. a\n2. b\n3. c\n\n4. d\n5. e\n6. f',
  '  - b',
  '  more',
  '* c',
  '| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |',
  '| 5 | 6 |\n| 7 | 8 |\n| 9 | 0 |',
  '[x]: /y',
  'see [x] and [^n]',
  '[^n]: note',
];

test('a long text parses in pieces as it does whole', async () => {
  const lines = fc.array(fc.constantFrom(...LINES), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(
      lines,
      fc.constantFrom('\n', '\r\n'),
      fc.integer({ min: 20, max: 90 }),
      (lines, end, size) => {
        const text = ['---', 'a: b', '---', ...lines].join('\n').replaceAll('\n', end);
        expect(parseMarkdown(text, size)).toEqual(parseMarkdown(text));
      },
    ),
    { numRuns: 300 },
  );
});
