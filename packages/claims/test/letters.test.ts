import { describe, expect, test } from 'vitest';
import { casesJson } from '../src/index.ts';
import { block, describeVerdicts } from './support.ts';

const PENNIES = 'let: a > 0\na | -1\n-1 | 1';
const hawkDove = (letters: string) => `let: ${letters}
payoffs: symmetric
|      | Hawk      | Dove |
| Hawk | (V - C)/2 | V    |
| Dove | 0         | V/2  |`;
const ROOTS = 'let: x\nx^2, 1 | 0, 0\n2, 0 | 1, x';

describeVerdicts('one letter', PENNIES, {
  right: [
    'value = (a-1)/(a+3)',
    'value = (a-1)/(a+3) = 1 - 4/(a+3)',
    '-value = (1-a)/(a+3)',
    'favours = Row iff a > 1',
    'favours = none iff a = 1',
    'favours ≠ none iff a < 1 or a > 1',
    'favours = Row when a > 5',
    'value ≈ 0.2 when a = 2',
    'value ≈ 1.0 when a ≥ 100',
    'value < 1',
    'maximin(Row) < value',
    'value > a - 2 iff a < sqrt(5)',
    'value = sqrt(5) - 2 when a = sqrt(5)',
    'strategy(Row) = 2/(a+3), (a+1)/(a+3)',
    'payoff(Row, p, 1-p | 1) = ap - (1-p)',
    'class = completely-mixed',
    'value = (a-1)^2/((a+3)(a-1)) iff a ≠ 1',
    'favours = Row iff (a > 1 and a < 3) or (a ≥ 3)',
    'favours = Row iff (a - 1) > (1 - a)',
  ],
  'wrong-answer': [
    'value = a/(a+3)',
    'favours = Row when a ≥ 1',
    'favours = Row iff a > 2',
    'favours = Row iff a ≥ 1',
    'value > a - 2 iff a ≤ sqrt(5)',
    'value > a - 2 iff a < 2.2360679775',
    'value ≠ 999999/1000003',
    'value = 1/(a - 7)',
    'value = (a-1)^2/((a+3)(a-1))',
    'value = (a-1)^2/((a+3)(a-1)) when a = 1',
    'value = (a-1)/(a+3) + 0/(a^2 - 2)',
  ],
  'bad-claim': [
    'value = z',
    'value = 0 when a < 0',
    'value iff a > 1',
    'favours',
    'value when b > 1',
    'value = (a-1)/(a+3) + 0/z',
    'value = 7 iff a < 0',
  ],
});

test.each([
  ['value = (a-1)^2/((a+3)(a-1))', 'It divides by zero at a = 1.'],
  ['payoff(Row, a, 1 - a | 1) = a^2 + a - 1', 'becomes "2, -1"'],
  ['payoff(Row, a, 1 - a | 1) = 5 when a = 2', 'becomes "2, -1"'],
  ['value < payoff(Row, a, 1 - a | 1) when a = 3', 'becomes "3, -2"'],
  ['favours = Row if a > 1', 'Write "when" or "iff" in place of "if"'],
  ['value > 0 for a > 1', 'Write "when" or "iff" in place of "for"'],
  ['value > 0 when a < 5 iff a > 1', 'only one "when" or "iff"'],
])('the message for %s says: %s', (claim, cause) => {
  expect(block(PENNIES).message(claim)).toContain(cause);
});

describeVerdicts(
  'a mix that starts with a letter, where moves could stand',
  'let: x\n| | L | R |\n| U | 3, 1 | 0, 0 |\n| M | 0, 0 | 3, 1 |\n| D | 1, x | 1, x |',
  {
    right: [
      'best-response(Column, D) = x, 1 - x iff 0 ≤ x ≤ 1',
      'best-response(Column, D) = L, R',
      'dominated-by(Row, D) = x, 1 - x, 0 when 1/3 < x < 2/3',
    ],
    'wrong-answer': ['best-response(Column, U) = x, 1 - x when 0 < x < 1'],
    'bad-claim': ['best-response(Column, D) = L, Q'],
  },
);

describeVerdicts('boundaries that are roots', ROOTS, {
  right: [
    'equilibria = 3 iff x > sqrt(2)',
    'equilibria = infinite iff x^2 = 2 or x = 0',
    'nash = 1 | 1 iff x^2 ≥ 2',
    'payoff(Row, 1 | 1) < x^3 - 1 iff x^3 - x^2 > 1',
  ],
  'wrong-answer': ['equilibria = 3 iff x ≥ sqrt(2)', 'equilibria ≠ infinite when x > 0'],
});

describeVerdicts('Hawk-Dove', hawkDove('0 < V < C'), {
  right: [
    'ess = V/C, 1 - V/C',
    'equilibria = 3',
    'type = anti-coordination',
    'pure-nash = (Hawk, Dove), (Dove, Hawk)',
    'nash-payoff(Row) = V(C - V)/(2C)',
    'security(Row) = 0',
    'risk-dominant = none',
    'dominant(Row) = none',
  ],
  'wrong-answer': ['ess = 1/2, 1/2', 'ess = Hawk', 'ess = 1 - V/C, V/C'],
  'bad-claim': ['value = 0', 'strategy(Row) = V/C, 1 - V/C'],
});

describeVerdicts('Hawk-Dove at any cost', hawkDove('V > 0, C > 0'), {
  right: [
    'ess = Hawk iff V ≥ C',
    'ess = V/C, 1 - V/C iff V ≤ C',
    'type = prisoners-dilemma iff V > C',
  ],
  'wrong-answer': ['ess = Hawk iff V > C'],
});

describeVerdicts('Hawk-Dove at given values', hawkDove('V = 4, C = 6'), {
  right: ['ess = V/C, 1 - V/C', 'ess = 2/3, 1/3', 'ess = Hawk iff V ≥ C'],
  'wrong-answer': ['ess = 1 - V/C, V/C', 'ess = V/C, 1 - V/C iff V > C'],
});

describeVerdicts(
  'the dilemma',
  'let: T > R > P > S\npayoffs: symmetric\n| | C | D |\n| C | R | S |\n| D | T | P |',
  {
    right: [
      'type = prisoners-dilemma',
      'unique-nash = D | D',
      'dominant(Column) = D',
      'survivors(Row) = D',
      'ess = D',
      'security(Row) = P',
      'pareto = C | C',
      'threshold(C | C then D | D) = (T-R)/(T-P)',
      'threshold(C | C then D | D) < 1',
      'threshold(C | C then D | D) ≤ 1/2 iff 2R ≥ T + P',
      'payoff(Row, 1/2, 1/2 | 1/2, 1/2) = (T + R + P + S)/4',
    ],
    'wrong-answer': [
      'threshold(C | C then D | D) = (T-R)/(R-P)',
      'threshold(C | C then D | D) ≤ 1/2',
      'nash = C | C',
    ],
  },
);

describeVerdicts(
  'donation',
  'let: b > c > 0\n| | C | D |\n| C | b - c, b - c | -c, b |\n| D | b, -c | 0, 0 |',
  {
    right: ['threshold(C | C then D | D) = c/b', 'type = prisoners-dilemma', 'equilibria = 1'],
    'wrong-answer': ['threshold(C | C then D | D) = c/(b - c)'],
  },
);

describeVerdicts(
  'inspection',
  `let: w > g > h > 0, v > w
players: Worker, Boss
|       | Inspect          | Trust        |
| Shirk | 0, -h            | w, -w        |
| Work  | w - g, v - w - h | w - g, v - w |`,
  {
    right: [
      'unique-nash = h/w, 1 - h/w | g/w, 1 - g/w',
      'strategy(Worker, Shirk) = h/w',
      'nash-payoff(Boss) = v - w - vh/w',
      'nash-payoff(Boss) > 0 iff v(w - h) > w^2',
      'pure-nash = none',
    ],
    'wrong-answer': [
      'strategy(Worker, Shirk) = g/w',
      'nash-payoff(Boss) > 0',
      'nash-payoff(Boss) < 0',
    ],
  },
);

describe('what the author is told', () => {
  test('a wrong claim gets a value, the reason there, and the right expression as a fix', () => {
    const game = block(PENNIES);
    expect(game.message('value = a/(a+3)')).toMatch(
      /It fails at a = 1\. With optimal play.*\(a - 1\)\/\(a \+ 3\)/,
    );
    expect(game.judge('value = a when a > 1').issue.fix).toEqual([
      { start: 8, end: 9, text: '(a - 1)/(a + 3)' },
    ]);
    expect(block(ROOTS).message('equilibria ≠ infinite when x > 0')).toContain('at x = sqrt(2)');
    expect(game.message('value ≠ a^3')).toBeUndefined();
    expect(game.message('value ≠ 2 - a^3')).toMatch(/at a ≈ 1\.24/);
  });

  test('a claim with no answer shows an expression', () => {
    expect(block(PENNIES).shown('value')).toBe('= (a - 1)/(a + 3)');
    expect(block(PENNIES).shown('favours when a > 1')).toBe('= Row');
    expect(block(hawkDove('0 < V < C')).shown('ess')).toBe('= V/C, (C - V)/C');
  });

  test('a true claim that has no proof is not called right', () => {
    const game = block('let: a, b\na^4 + b^4 + 1 | 4ab - 2\n0 | 0');
    expect(game.message('payoff(Row, 1 | 1) > payoff(Row, 1 | 2)')).toMatch(/cannot be judged/);
  });
});

test('the cases meet at their boundaries', () => {
  const ends = (text: string) =>
    casesJson(block(text).example).cases.map(({ from, to, conditions, equilibria }) => [
      conditions?.join() ??
        `${from?.included ? '[' : '('}${from?.exact ?? ''}, ${to?.exact ?? ''}${to?.included ? ']' : ')'}`,
      equilibria.length,
    ]);
  expect(ends(PENNIES)).toEqual([['(0, )', 1]]);
  expect(ends(ROOTS).slice(4)).toEqual([
    ['(0, sqrt(2))', 1],
    ['[sqrt(2), sqrt(2)]', 3],
    ['(sqrt(2), )', 3],
  ]);
  expect(ends(hawkDove('V > 0, C > 0'))).toEqual([
    ['C > V', 3],
    ['C < V', 1],
    ['C = V', 3],
  ]);
});
