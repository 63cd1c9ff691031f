import { expect, test } from 'vitest';
import { faults, html, RED_BLUE } from './pipeline.ts';

test.each([
  ['`payoff: value >= 2`', '≥\u00a02'],
  ['$v \\payoff{value \\ge 2}$', 'v {{{} \\ge 2}}'],
  ['$v \\geq \\payoff{value >= 2}$', 'v \\geq {{2}}'],
  ['$v = \\payoff{value < 3}$', 'v  {{{} &#x3C; 3}}'],
  ['$v = \\payoff{value ≠ 3}$', 'v \\ne  {{3}}'],
  ['$\\payoff{value ≠ 3} = v$', '{{3}} \\ne  v'],
  ['$\\payoff{value ≠ 3} = 6/2$', '{{3}} = 6/2'],
  ['$v \\ne \\payoff{value ≠ 3}$', 'v \\ne {{3}}'],
  ['$v \\ne 6/2 = \\payoff{value ≠ 3}$', 'v \\ne 6/2 = {{3}}'],
  ['It is false that $v = \\payoff{value ≠ 3}$.', 'v = {{3}}'],
  ['$v = \\payoff{value ≠ 3}$ 不成立。', 'v = {{3}}'],
  ['$\\payoff{best(Red, 1) \\gt best(Red, 2)} = 20$', '{{30 > 20}} = 20'],
])('%s shows its sign once', (claim, shown) => {
  expect(faults(RED_BLUE + claim)).toEqual([]);
  expect(html(RED_BLUE + claim)).toContain(shown);
});

test('a game from another article is an error where there is no wiki', () => {
  expect(faults('```payoff\nfrom: ./other.md#game\n```')).toEqual([
    { at: '2:7 bad-block', reason: expect.stringContaining('needs the wiki around it') },
  ]);
});
