import { describe, expect, test } from 'vitest';
import { rewriteClaim } from '../src/index.ts';
import { block, CHICKEN, describeVerdicts, PRISONERS, RED_BLUE, threePlayers } from './support.ts';

const STAG = `payoffs: symmetric
|      | Stag | Hare |
| Stag | 4    | 0    |
| Hare | 3    | 3    |`;

/** Row plays Up, and Column mixes in any way that gives Left at least 1/2. Or they play Down, Right. */
const CONTINUUM = `|      | Left | Right |
| Up   | 2, 1 | 0, 1  |
| Down | 1, 0 | 1, 3  |`;

const TWINS = `dominance: weak
|   | L    | R    |
| A | 2, 0 | 2, 1 |
| B | 2, 1 | 2, 0 |
| C | 1, 0 | 2, 0 |`;

describeVerdicts('Chicken', CHICKEN, {
  right: [
    'pure-nash = (Go, Stop), (Stop, Go)',
    'pure-equilibria = 2',
    'nash(Ann) = 2/3, 1/3',
    'nash(Ann) = Go',
    'nash(Bob) ≈ 0.67, 0.33',
    'nash(Ann, Go) ≈ 33%',
    'nash(Ann, Go) = 0',
    'nash-payoff(Ann) = 14/3 ≈ 4.67',
    'nash-payoff(Bob) ≠ 6',
    'dominant(Ann) = none',
    'best-response(Bob, 2/3, 1/3) = 1/4, 3/4',
    'best-response(Bob, 2/3, 1/3) ≈ 0.33, 0.67',
    'best-response(Bob, Stop) = 0, 1',
    'type = anti-coordination',
    'type = Symmetric',
    'risk-dominant = none',
    'unique-nash ≠ Stop | Go',
    'nash-payoff(Ann) > 6',
    'nash-payoff(Ann) < 3',
    'nash-payoff(Ann) ≥ security(Ann)',
    'nash(Ann, Go) <= nash-payoff(Bob)',
    'equilibria > pure-equilibria',
    'equilibria < infinite',
  ],
  'wrong-answer': [
    'pure-nash = Go | Stop',
    'pure-nash = none',
    'pure-equilibria = 3',
    'unique-nash = Stop | Go',
    'nash(Ann) = 1/2, 1/2',
    'nash(Ann) = 0.67, 0.33',
    'nash(Ann) ≈ 0.66, 0.34',
    'nash(Ann) = 1/√2, 1 - 1/√2',
    'nash(Ann, Go) = 1/2',
    'nash-payoff(Ann) = 5',
    'dominant(Ann) = Go',
    'best-response(Bob, Stop) = 1/2, 1/2',
    'best-response(Bob, 2/3, 1/3) = 1/2, 1/3',
    'type = coordination',
    "type = prisoner's dilemma",
    'type = none',
    'risk-dominant = Go | Stop',
    'nash-payoff(Ann) > 7',
  ],
  'bad-claim': [
    'unique-nash',
    'type = chicken',
    'type = diagonal',
    'nash(Ann) > 1/2',
    'equilibria > nash',
    'equilibria >',
    'equilibria > 1 > 0',
    'maximin(Ann) < security(Ann) < 9',
    'maximin(Ann) < 2.5…',
    'maximin(Ann) < payoff(Ann, 1/2, 1/3 | Go)',
    'nash-payoff(Ann) > nash-payoff(Bob)',
    'value > 0',
  ],
});

describeVerdicts('costs', PRISONERS, {
  right: [
    'unique-nash = Talk | Talk',
    'dominant(Bob) = Talk',
    'type = prisoners-dilemma',
    'type = dominance-solvable',
    'nash-payoff(Ann) = 2',
    '-nash-payoff(Ann) = -2',
    'payoff(Ann, Talk | Quiet) < payoff(Ann, Quiet | Quiet)',
  ],
  'wrong-answer': ['dominant(Bob) = none', 'dominant(Bob) = Quiet', 'type = degenerate'],
  'bad-claim': ['risk-dominant = Talk | Talk'],
});

describeVerdicts('a constant sum', RED_BLUE, {
  right: [
    'unique-nash = 4/7, 3/7 | 0, 4/7, 3/7',
    'unique-nash ≈ 0.57, 0.43 | 0, 0.57, 0.43',
    'pure-nash = none',
    'nash(Red, 1) = 4/7',
    'nash-payoff(Blue) = -20/7',
    'type = zero-sum',
    'type = constant-sum',
    'best-response(Red, 0, 4/7, 3/7) = 1, 2',
    'best-response(Red, A) = 1, 0',
    ...[
      '>0',
      '> 2.857',
      '≥ 20/7',
      '>= 20/7',
      '\\geq 20/7',
      '＜ 3',
      '\\le 2 6/7',
      '⩽ √9',
      '< 2+√2',
    ].map((rest) => `value ${rest}`),
    '-value < 0',
    '-value > maximin(Red)',
    'value < -maximin(Red)',
    'strategy(Red, 1) > 50%',
  ],
  'wrong-answer': [
    'value > 20/7',
    'value ≥ 2.86',
    '-value > 0',
    'value \\lt maximin(Red)',
    'best-response(Red, A) = 0, 1',
  ],
  'bad-claim': ['type = coordination', 'value > maximn(Red)'],
});

describeVerdicts('a continuum', CONTINUUM, {
  right: [
    'nash(Column) = 3/4, 1/4',
    'nash(Column) ≈ 0.71, 0.29',
    'nash(Column, Left) = 1/√2',
    'nash-payoff(Row) = 7/4',
    'type = degenerate',
    'equilibria > 1000',
  ],
  'wrong-answer': [
    'nash(Column) = 1/4, 3/4',
    'nash(Column, Left) = 1/4',
    'nash(Row) = 1/2, 1/2',
    'nash-payoff(Column) = 2',
    'equilibria ≤ pure-equilibria',
  ],
});

describeVerdicts('identical moves', TWINS, {
  right: [
    'dominant(Row) = A',
    'dominant(Row) = B, A',
    'dominated-by(Row, A) = B',
    'type = dominance-solvable',
  ],
});

describeVerdicts('identical moves that are kept', `ties: keep\n${TWINS}`, {
  right: ['dominant(Row) = none', 'dominated-by(Row, A) = none', 'survivors(Row) = A, B'],
  'wrong-answer': [
    'dominant(Row) = A',
    'dominated-by(Row, A) = B',
    'dominated-by(Row, A) = 1/2, 1/2, 0',
    'survivors(Row) = A',
    'type = dominance-solvable',
  ],
});

describeVerdicts(
  'three players who gain by agreeing',
  threePlayers(2, (a, b, c) => [1, 1, 1].map(() => Number(a === b && b === c))),
  {
    right: [
      'pure-nash = (a0, b0, c0), (a1, b1, c1)',
      'nash(C) = 1/2, 1/2',
      'nash(B, b0) = 1/2',
      'nash-payoff(A) = 1/4',
      'type = symmetric',
    ],
    'wrong-answer': [
      'nash(C) = 1/3, 2/3',
      'nash(B, b0) = 1/3',
      'nash-payoff(A) = 1/2',
      'type = constant-sum',
      'unique-nash = a0 | b0 | c0',
    ],
    'bad-claim': ['type = degenerate'],
  },
);

describeVerdicts(
  'three players who share a prize',
  threePlayers(3, (a, b, c) => [a, b, c].map((own) => 3 * own - a - b - c)),
  {
    right: [
      'type = zero-sum',
      'unique-nash = a2 | b2 | c2',
      'dominant(C) = c2',
      'type = symmetric',
    ],
  },
);

describe('a claim with no answer', () => {
  test.each([
    [STAG, 'risk-dominant', '(Hare, Hare)'],
    [STAG, 'type', 'coordination'],
    [STAG, 'pure-nash', '(Stag, Stag), (Hare, Hare)'],
    [STAG, 'pure-equilibria', '2'],
    [PRISONERS, 'unique-nash', 'Talk | Talk'],
    [PRISONERS, 'dominant(Ann)', 'Talk'],
    [RED_BLUE, 'nash(Red)', '4/7, 3/7'],
    [RED_BLUE, 'nash(Blue, C)', '3/7'],
    [RED_BLUE, 'nash-payoff(Blue)', '-20/7'],
  ])('shows the solver’s: %#', (game, claim, answer) => {
    expect(block(game).shown(claim)).toBe(`= ${answer}`);
  });
});

test.each([
  [STAG, 'risk-dominant = Stag | Stag', 'is 9 at (Hare, Hare), and 1 at (Stag, Stag).'],
  [STAG, 'pure-nash = Stag | Stag', 'At (Hare, Hare), no player gains by switching.'],
  [STAG, 'unique-nash = Stag | Stag', 'another equilibrium, in which Row plays Hare'],
  [STAG, 'nash(Row) = 1/2, 1/2', 'plays Hare, and then Row does better with Hare'],
  [STAG, 'nash(Row, Stag) = 1/2', 'the probabilities 0 and 3/4, and none in between'],
  [STAG, 'type = zero-sum', 'At (Stag, Stag) the payoffs add up to 8.'],
  [STAG, 'nash-payoff(Row) > 4', 'The lowest right answer is 3, and the highest is 4.'],
  [RED_BLUE, 'value < 0', 'The left side is 20/7.'],
  [RED_BLUE, 'value ≤ maximin(Red)', 'The left side is 20/7, and the right side is -10.'],
])('a wrong claim gets its reason: %#', (game, claim, reason) => {
  const [english, ...others] = ['en', 'es', 'zh'].map((tag) => block(game).message(claim, tag));
  expect(english).toContain(reason);
  for (const message of others) expect(message).not.toMatch(/\{|undefined| the /);
});

test('both sides of a comparison take the labels of a translation', () => {
  const source = block(STAG);
  const own = block('rows: Stag = Ciervo\ncolumns: Hare = Liebre\ndecimal: comma', {
    source: STAG,
  });
  const claim = 'payoff(Row, Stag | Hare) < payoff(Row, 0.5, 0.5 | Hare)';
  const rewritten = rewriteClaim(claim, source, own);
  expect(rewritten).toBe('payoff(Row, Ciervo | Liebre) < payoff(Row, 0,5; 0,5 | Liebre)');
  expect(own.verdict(rewritten)).toBe('right');
});
