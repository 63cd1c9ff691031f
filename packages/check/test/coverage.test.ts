import { Lines } from '@payoffwiki/messages';
import { parseDocument } from '@payoffwiki/workspace';
import { expect, test } from 'vitest';
import { coverageOf } from '../src/coverage.ts';
import { SOURCE, wikiWith } from './samples.ts';

const GAME = '```payoff\n2 -3\n-3 4\n```\n\n';

test.each([
  ['The value is `payoff: value = -1/12`, since 1928.', 1, ['1928']],
  ['Play `payoff: strategy(Row)`, or `payoff: strategy(Row, 1) = 7/12 ≈ 0.58`.', 4, []],
  ['$2 \\cdot 3 = 6$, but $x_1 + y_{12} \\le 1$.', 3, ['1']],
  ['$\\payoff{payoff(Row, p, 1-p | 1) = 5p - 3} > \\frac{1}{9}x$', 2, ['\\frac{1}{9}']],
  ['```math\nx < 0{,}5 \\tag{2}\n```', 0, ['0{,}5']],
  ['1. O2 is in `row 3` of [table 4](./5.md), at https://example.org/6 &#8212;', 0, ['4']],
  ['By \\eqref{eq:1} and [see @nash1950, p. 48], it is 2.', 0, ['2']],
  ['Of 1,417 kicks, 38.5% or 2,86 went to (3,0).', 0, ['1,417', '38.5', '2,86', '3', '0']],
  ['| 7 |\n| - |\n| 红方得8分 <!-- expect value = -1/12 --> |', 0, ['7', '8']],
])('in %j, %i numbers are checked', (markdown, checked, unchecked) => {
  const document = parseDocument('a.md', GAME + markdown);
  const coverage = coverageOf(document, new Lines(document.text));
  expect(coverage.unchecked.map(({ text }) => text)).toEqual(unchecked);
  expect(coverage).toMatchObject({ checked, total: checked + unchecked.length });
});

test('--coverage says where the other numbers are, from a cache that was filled without it', () => {
  const wiki = wikiWith({ 'content/en/game.md': `${SOURCE}\nIt took 12 games, or 13.\n` });
  expect(wiki.json()).not.toHaveProperty('coverage');
  expect(wiki.json('--coverage').coverage).toEqual([
    { file: 'content/en/game.md', checked: 1, total: 3 },
    { file: 'content/zh/game.md', checked: 1, total: 1 },
  ]);
  expect(wiki.run('--coverage', '--lang', 'es').stdout).toContain(
    'content/en/game.md: 1 de 3 números comprobados. Sin comprobar:\n  content/en/game.md:19:9: 12  13\n',
  );
});
