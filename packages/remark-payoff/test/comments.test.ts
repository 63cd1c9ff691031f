import { expect, test } from 'vitest';
import { faults, html, RED_BLUE } from './pipeline.ts';

const found = (markdown: string) => faults(RED_BLUE + markdown).map(({ at }) => at);

test.each([
  'Red wins. <!-- expect favours = WHO -->',
  'Red wins.\n<!-- expect favours = WHO -->',
  '<!--expect favours=WHO-->',
  '<!-- a note --> <!-- expect value ≠ 0 --><!-- Expect: favours = WHO -->',
  '> - Red wins.\n>   <!-- expect\n>   favours =\n>   WHO -->',
  '<div>\n<!-- expect favours = WHO -->\n</div>',
  '| Red wins <!-- expect favours = WHO --> |\n| - |',
  '```payoff\n1 2\n3 4\n```\n\n<!-- expect red-blue: favours = WHO -->',
])('%j is checked', (markdown) => {
  expect(found(markdown.replace('WHO', 'Red'))).toEqual([]);
  expect(found(markdown.replace('WHO', 'Blue'))).toEqual([expect.stringContaining('wrong-answer')]);
});

test('a comment shows nothing, and its error points at the claim', () => {
  expect(html(`${RED_BLUE}Red wins.<!-- expect favours = Red -->`)).toBe(
    html(`${RED_BLUE}Red wins.`),
  );
  expect(found('Blue wins. <!-- expect favours = Blue -->')).toEqual(['10:24 wrong-answer']);
});

test.each([
  '<!-- expect a reply from the editor -->',
  '<!-- expect values = 3 -->',
  '<!-- expected value = 3 -->',
  '<!-- expect note: value = 3 -->',
  '<!-- expect -->',
  '`<!-- expect value = 3 -->`',
  '```markdown\n<!-- expect value = 3 -->\n```',
])('%j is no claim', (markdown) => {
  expect(found(markdown)).toEqual([]);
});

test.each([
  ['<!-- expect value -->', 'bad-claim'],
  ['<!-- expect value 3 -->', 'bad-claim'],
  ['<!-- expect value = 3', 'unchecked-claim'],
  ['Red wins <!-- expect value = 3', 'unchecked-claim'],
  ['Red wins <!— expect value = 3 —>', 'unchecked-claim'],
  ['    <!-- expect value = 3 -->', 'unchecked-claim'],
])('%j is reported', (markdown, rule) => {
  expect(found(markdown)).toEqual([expect.stringContaining(rule)]);
});

test('a comment needs a block above it', () => {
  expect(faults(`<!-- expect value = 3 -->\n\n${RED_BLUE}`)).toEqual([
    {
      at: '1:13 bad-claim',
      reason: expect.stringContaining('<!-- expect red-blue: value = 3 -->'),
    },
  ]);
});
