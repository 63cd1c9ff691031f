import { expect, test } from 'vitest';
import { essenceOf, wordingOf } from '../../translation/src/sync/wording.ts';
import { parseMarkdown } from '../dist/internal.js';

// Each wording is what version 0.1.0 stored for the paragraph, in a sync record.
test.each([
  ['设 $`p_1`$ 为权重。', '设 $`p_1`$ 为权重。'],
  ['```math\nv = 1\n```', '```\nv = 1\n```'],
  ['  $$\n  a = 1\n  $$', '$a = 1$'],
  ['见https://a.org/b，那里有。', '见[https://a.org/b，那里有。](https://a.org/b，那里有。)'],
  [
    '见 www.a.org，**值**为$v$。 好',
    '见 [www.a.org，\\*\\*值\\*\\*为\\$v\\$。](http://www.a.org，\\*\\*值\\*\\*为\\$v\\$。) 好',
  ],
])('a stored record still matches %j', (markdown, stored) => {
  const [node] = parseMarkdown(markdown).children;
  expect(essenceOf(wordingOf({ kind: 'paragraph', node }))).toBe(essenceOf(stored));
});
