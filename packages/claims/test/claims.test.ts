import { Lines } from '@payoffwiki/messages';
import { readNumber } from '@payoffwiki/notation/internal';
import { Rational } from '@payoffwiki/solver';
import { describe, expect, test } from 'vitest';
import { claimsWithAnswer, exampleIssues, judgeLine, rewriteClaim } from '../src/index.ts';
import { block, CHICKEN, describeVerdicts, PRISONERS, RED_BLUE, threePlayers } from './support.ts';

describeVerdicts('a zero-sum game', RED_BLUE, {
  right: [
    'value = 20/7',
    'value=40/14',
    'value ≈ 2.86',
    'value ~ 2.9',
    'value ≈ 3',
    'value ≈ 2,86',
    'value ≠ 3',
    'value != 2.86',
    '-value = -20/7',
    'favours = Red',
    'favours ≠ none',
    'strategy(Red) = 4/7, 3/7',
    'strategy(Red) = (4/7, 3/7)',
    'strategy(Blue) ≈ 0, 57%, 43%',
    'strategy(Red) ≈ 4/7, 0.4',
    'strategy(Red) ≈ 0,57; 0,43',
    'strategy(Red, 1) = 4/7',
    'strategy(Blue, B) ≈ 57%',
    'strategy(Blue, A) = 0',
    'strategy(Blue) ≠ C',
    'saddle = none',
    'saddle ≠ (1, A)',
    'maximin(Red) = -10',
    '-maximin(Red) = 10',
    '−maximin(Red) = 10',
    'maximin(Blue) = −20',
    'security(Red) = 20/7',
    'security(Blue) = -20/7',
    'maximin-move(Red) = 1',
    'maximin-move(Blue) = C',
    'maximin-move(Blue) = B, C',
    'minimax(Blue) = 20',
    'worst(Red, 1) = -10',
    'best(Red, 1) = 30',
    'best(Blue, C) = 20',
    'dominated-by(Blue, A) = C',
    'dominated-by(Blue, B) = none',
    'survivors(Blue) = C, B',
    'best-response(Blue, 1/2, 1/2) = C',
    'best-response(Blue, 4/7, 3/7) = B',
    'best-response(Red, B) = 2',
    'payoff(Red, 1/2, 1/2 | C) = 0',
    'payoff(Blue, 1 vs A) = -30',
    'payoff(Red, 1 \\| A) = 30',
    'nash = 4/7, 3/7 | 0, 4/7, 3/7',
    'nash = ((4/7, 3/7), (0, 4/7, 3/7))',
    'nash ≈ 0.57, 0.43 vs. 0, 0.57, 0.43',
    'equilibria = 1',
    'class = none',
    'pareto = 1 | A',
    'strategy（Red，1）＝４／７',
    'nash ＝ 4/7、3/7｜0、4/7、3/7',
    'strategy("Red", “1”) ～ 57％',
    'value \\approx 2{,}86',
    'strategy(Red) = \\frac47,\\, \\tfrac{3}{7}',
    'strategy(Red, 1) \\approx 57\\%',
    'value \\ne 0',
    'value =\n20/7',
  ],
  'wrong-answer': [
    'value = 2.86',
    'value ≈ 2.85',
    'value ≈ 2.860',
    'value ≈ 23/8',
    'value ≠ 20/7',
    '-value = 20/7',
    'favours = Blue',
    'favours = none',
    'strategy(Red) = 1/2, 1/2',
    'strategy(Red) = 4, 3',
    'strategy(Red) = 1',
    'strategy(Red) ≈ 1, 0',
    'strategy(Red, 1) ≈ 1',
    'strategy(Red, 2) ≈ 0',
    'strategy(Red) = 8/7, -1/7',
    'saddle = (1, B)',
    'maximin-move(Red) = 2',
    'dominated-by(Blue, A) = B',
    'dominated-by(Blue, A) = A',
    'dominated-by(Blue, A) = none',
    'survivors(Blue) = A, B, C',
    'survivors(Blue) = B',
    'best-response(Blue, 1/2, 1/2) = B, C',
    'nash = 1 | B',
    'nash ≈ 0.57, 0.43 | 0.01, 0.57, 0.43',
    'equilibria = infinite',
    'class = diagonal',
    'value = sqrt(8)',
  ],
  'bad-claim': [
    '',
    'valeu = 3',
    'value =',
    'value 20/7',
    'value <> 2',
    'value = 1/0',
    'value = NaN',
    'value(Red) = 20/7',
    'strategy = 1',
    'strategy(Rde) ≠ 1',
    'strategy(Red) ≠ 1/3, 1/3, 1/3',
    'strategy(Red',
    'strategy(Red) = 4/7,',
    '-favours = Red',
    'favours ≈ Red',
    'saddle = (A, 1)',
    'saddle = (1, A), (1, A)',
    'nash = 4/7, 3/7',
    'nash = none',
    'equilibria = 1.5',
    'payoff(Red, 0.33, 0.33 | A) ≠ 0',
    'best-response(Blue, 2, -1) = A',
    'pareto = 1/2, 1/2 | A',
    'class = latin',
    'favours = "Red',
    'value = √2 + √3',
  ],
  'ambiguous-number': ['value = 1,200', 'value ≠ 1,200', 'strategy(Red) ≈ 0,57, 0,43'],
  'too-large': ['value = 1e999999999'],
});

describeVerdicts('many optimal mixes', '| | a | b | c |\n| x | 1 | -1 | 0 |\n| y | -1 | 1 | 0 |', {
  right: [
    'strategy(Column) = 1/2, 1/2, 0',
    'strategy(Column) = c',
    'strategy(Column) = 1/7, 1/7, 5/7',
    'strategy(Column) ≈ 0.33, 0.33, 0.33',
    'strategy(Column) ≈ 0.30, 0.31, 0.39',
    'strategy(Column, a) = 0.123',
    'strategy(Column, a) = 1/√8',
    'strategy(Column) = √2/4, √2/4, 1 - √2/2',
    'strategy(Column, a) ≈ 0.5',
    'nash ≈ 1/2, 1/2 | 0.33, 0.33, 0.33',
    'equilibria = infinite',
    'equilibria ≠ 2',
    'favours = none',
  ],
  'wrong-answer': [
    'strategy(Column) ≈ 0.30, 0.32, 0.38',
    'strategy(Column, a) = 0.51',
    'strategy(Column, a) ≠ 1/4',
    'equilibria = 2',
    // Each number alone is near some optimal mix, but no one mix is near all three.
    'strategy(Column) ≈ 0.1, 0.4, 0.5',
  ],
});

describeVerdicts('several saddle points', '4 2 5 2\n2 1 -1 -20\n3 2 4 2', {
  right: [
    'saddle = (1, 2), (1, 4), (3, 2), (3, 4)',
    'saddle = (3,4) (3,2) (1,4) (1,2)',
    'nash = 1 | 2',
    'saddle ≠ (1, 2)',
  ],
  'wrong-answer': [
    'saddle = (1, 2)',
    'saddle = none',
    'saddle = (1, 2), (1, 4), (3, 2), (3, 4), (2, 2)',
  ],
});

describeVerdicts('identical moves', '| | a | b |\n| x | 1 | 2 |\n| y | 1 | 2 |', {
  right: [
    'survivors(Row) = x',
    'survivors(Row) = y',
    'dominated-by(Row, x) = y',
    'dominated-by(Row, y) = x',
  ],
  'wrong-answer': ['survivors(Row) = x, y'],
});

describeVerdicts(
  'dominance by a mix',
  'dominance: mixed\n| | a | b |\n| x | 3, 0 | 0, 1 |\n| y | 0, 1 | 3, 0 |\n| z | 1, 0 | 1, 0 |',
  {
    right: [
      'dominated-by(Row, z) = 1/2, 1/2, 0',
      'dominated-by(Row, z) = 0.6, 0.4, 0',
      'dominated-by(Row, z) ≈ 0.7, 0.3, 0',
      'survivors(Row) = x, y',
    ],
    'wrong-answer': [
      'dominated-by(Row, z) = 2/3, 1/3, 0',
      'dominated-by(Row, z) ≈ 0.8, 0.2, 0',
      'dominated-by(Row, z) = none',
      'dominated-by(Row, z) = x',
    ],
  },
);

describeVerdicts('a constant sum', '60, 40 | 30, 70\n20, 80 | 50, 50', {
  right: ['value = 40', 'favours = Column', 'security(Column) = 60', 'minimax(Column) = 50'],
  'wrong-answer': ['favours = Row'],
});

describeVerdicts('a row player who minimises', `payoffs: costs\n${RED_BLUE}`, {
  right: [
    'value = 50/7',
    'favours = Blue',
    'maximin(Red) = 20',
    'worst(Red, 1) = 30',
    'dominated-by(Blue, C) = A',
    'nash ≈ 0.43, 0.57 | 0.43, 0.57, 0',
  ],
  'wrong-answer': ['value = 20/7', 'strategy(Red) = 4/7, 3/7'],
});

describeVerdicts('years in prison', PRISONERS, {
  right: [
    'nash = Talk | Talk',
    'nash = (Talk, Talk)',
    'strategy(Ann) = Talk',
    'strategy(Ann) = 0, 1',
    'strategy(Bob, Quiet) = 0',
    'pareto = Quiet | Quiet',
    'pareto ≠ Talk | Talk',
    'dominated-by(Ann, Quiet) = Talk',
    'maximin(Ann) = 2',
    'best-response(Bob, Quiet) = Talk',
    'correlated = 0, 0, 0, 1',
  ],
  'wrong-answer': ['nash = Quiet | Quiet', 'correlated = 1, 0, 0, 0', 'strategy(Ann) = Quiet'],
  'bad-claim': ['value = 2', 'value ≠ 2', 'saddle = none', 'favours ≠ Ann'],
});

describeVerdicts('three equilibria', CHICKEN, {
  right: [
    'equilibria = 3',
    'nash = Stop | Go',
    'nash = 2/3, 1/3 | 2/3, 1/3',
    'nash ≈ 67%, 33% | 0.7, 0.3',
    'correlated = 1/3, 1/3, 1/3, 0',
    'correlated = 1/3, 1/3; 1/3, 0',
    'correlated ≈ 0.33, 0.33, 0.33, 0',
  ],
  'wrong-answer': [
    'equilibria = 2',
    'nash ≈ 0.6, 0.4 | 0.7, 0.3',
    'nash ≈ 1, 0 | 1, 0',
    'correlated ≈ 0.8, 0.1, 0.1, 0',
  ],
  'bad-claim': ['strategy(Ann) = Stop', 'strategy(Ann) ≠ 1/2, 1/2', 'strategy(Ann)'],
});

describeVerdicts('a special class', '0 -1 1\n1 0 -1\n-1 1 0', {
  right: [
    'class = skew-symmetric',
    'class = completely mixed',
    'class = Latin square',
    'class ≠ diagonal',
  ],
  'wrong-answer': ['class = none'],
});

describeVerdicts(
  'awkward names',
  'players: "Smith, Jr.", 红方\n| | $s_1$ | 合作（C） | none |\n| Don\'t | 1 | 2 | 3 |\n| a, b | 0 | 1 | 1 |',
  {
    right: [
      'favours = "Smith, Jr."',
      'saddle = (Don’t, $s_1$)',
      "saddle = (Don't, s_1)",
      'worst("Smith, Jr.", "a, b") = 0',
      'worst("Smith, Jr.", a, b) = 0',
      'dominated-by（红方，"none"）＝合作（C）',
      'dominated-by(红方, $s_1$) = none',
    ],
    'wrong-answer': ['dominated-by(红方, $s_1$) = "none"'],
  },
);

describeVerdicts('decimal commas', `decimal: comma\n${RED_BLUE}`, {
  right: [
    'value ≈ 2,857',
    'strategy(Red) ≈ 0,57; 0,43',
    'strategy(Red) = 4/7, 3/7',
    'strategy(Red,1) ≈ 57,1 %',
    'best-response(Blue; 0,5; 0,5) = C',
    'payoff(Red, 0,25; 0,75 | B) = 12,5',
    'value ≠ 1.012,5',
  ],
  'bad-claim': ['strategy(Red) ≈ 0,57,0,43'],
});

const SOURCE = `id: pd\n${PRISONERS}expect nash = Talk | Talk`;
const SPANISH =
  'id: pd\nplayers: Ana, Beto\nrows: Callar, Confesar\ncolumns: Callar, Confesar\ndecimal: comma';

describeVerdicts(
  'a translation',
  SPANISH,
  { right: ['nash = Confesar | Talk', 'strategy(Ann, Confesar) = 1'] },
  SOURCE,
);

describe('three players', () => {
  // Each is indifferent where the other two first moves have probabilities that multiply to 1/2.
  const roots = threePlayers(2, (a, b, c) => [
    a ? 1 : 2 * Number(b + c === 0),
    b ? 1 : 2 * Number(a + c === 0),
    c ? 1 : 2 * Number(a + b === 0),
  ]);
  const mix = '1/√2, 1 - 1/√2';
  describeVerdicts('with square roots', roots, {
    right: [
      'equilibria = 3',
      'nash = a0 | b0 | c0',
      `nash = ${mix} | ${mix} | sqrt(2)/2, \\frac{2-\\sqrt2}{2}`,
      'nash ≈ 0.707, 0.293 | 0.71, 0.29 | 70.7107%, 29.2893%',
      `nash ≈ ${mix} | 0.7, 0.3 | 0.7, 0.3`,
      `payoff(A, a0 | ${mix} | ${mix}) = 1`,
      `payoff(B, ${mix} | b0 | c0) = √2`,
      `best-response(B, ${mix} | ${mix}) = b0, b1`,
      'best-response(C, a0 | b1) = c1',
      'maximin(C) = 1',
      'security(C) = 1',
      'pareto = a0 | b0 | c0',
      'correlated = 1/2, 0, 0, 0, 0, 0, 0, 1/2',
      'dominated-by(C, c0) = none',
      'survivors(C) = c0, c1',
    ],
    'wrong-answer': [
      'nash = 0.707, 0.293 | 0.707, 0.293 | 0.707, 0.293',
      'nash ≈ 0.708, 0.292 | 0.7, 0.3 | 0.7, 0.3',
      `nash = ${mix} | ${mix} | c0`,
      'nash ≈ 0.7, 0.3 | b0 | c0',
      'nash ≈ 0.7, 0.3 | 0.7, 0.3 | c0',
    ],
    'bad-claim': ['minimax(A) = 1', 'value = 1', 'nash = a0 | b0', 'strategy(A) = a0'],
  });

  // A and B are always indifferent, and C is where their first moves' probabilities multiply to 1/4.
  const surface = threePlayers(2, (a, b, c) => [0, 0, c ? 1 : 4 * Number(a + b === 0)]);
  describeVerdicts('with a curved continuum', surface, {
    right: [
      'nash ≈ 0.613, 0.387 | 0.408, 0.592 | 0.2, 0.8',
      'nash ≈ 0.613, 0.387 | 0.407, 0.593 | c1',
      'nash ≈ 0.613, 0.387 | 0.408, 0.592 | c1',
      'nash ≈ 5/8, 3/8 | 0.40, 0.60 | 0.37, 0.63',
    ],
    'wrong-answer': [
      'nash ≈ 0.613, 0.387 | 0.409, 0.591 | 0.2, 0.8',
      'nash ≈ 0.613, 0.387 | 0.409, 0.591 | c1',
    ],
  });

  // A's and B's payoffs are those of matching moves, whatever C does.
  const idle = threePlayers(3, (a, b) => [Number(a === b), Number(a === b), 0]);
  describeVerdicts('with a continuum in a larger game', idle, {
    right: ['nash ≈ 0.33, 0.33, 0.33 | 0.33, 0.33, 0.33 | 0.17, 0.17, 0.67'],
  });

  // The game with square roots, and a third move that nobody wants unless both others make it.
  const larger = threePlayers(3, (...moves) =>
    moves.map((own, player) => {
      const others = moves.toSpliced(player, 1);
      if (own === 2) return others.every((move) => move === 2) ? 5 : -1;
      return own === 1 ? 1 : 2 * Number(others.every((move) => move === 0));
    }),
  );
  const rounded = '0.707, 0.293, 0';
  describeVerdicts('too large for a complete list', larger, {
    right: ['nash = a2 | b2 | c2', `nash ≈ ${rounded} | ${rounded} | ${rounded}`],
    'wrong-answer': [`nash ≈ ${rounded} | ${rounded} | 0.709, 0.291, 0`],
    'bad-claim': ['equilibria = 3', 'equilibria ≠ 300'],
  });
});

describe('a claim with no answer', () => {
  test.each([
    ['value', '= 20/7'],
    ['-maximin(Red)', '= 10'],
    ['strategy(Blue)', '= 0, 4/7, 3/7'],
    ['favours', '= Red'],
    ['saddle', '= none'],
    ['nash', '= 4/7, 3/7 | 0, 4/7, 3/7'],
    ['survivors(Blue)', '= B, C'],
    ['best-response(Blue, 4/7, 3/7)', '= B, C'],
  ])('%s shows %s', (claim, shown) => {
    expect(block(RED_BLUE).shown(claim)).toBe(shown);
  });

  test.each([
    ['value', '≈ 2.9'],
    ['strategy(Red)', '≈ 57.1%, 42.9%'],
    ['equilibria', '= 1'],
    ['value = 20/7', '= 20/7'],
    ['value ≈ 2.857', '≈ 2.857'],
  ])('under digits, %s shows %s', (claim, shown) => {
    expect(block(`digits: 1\n${RED_BLUE}`).shown(claim)).toBe(shown);
  });

  test('a payoff keeps the digits that the table has', () => {
    expect(block('58.30 94.97\n92.91 69.92').shown('worst(Row, 1)')).toBe('= 58.30');
  });
});

describe('messages', () => {
  test.each([
    [
      'strategy(Red) = 1/2, 1/2',
      '"strategy(Red) = 1/2, 1/2" is wrong. Against that mix Blue plays C, and Red gets 0, where the value is 20/7. A right answer is 4/7, 3/7.',
    ],
    ['strategy(Blue) = B', 'Red plays 2, and Red gets 20, where the value is 20/7'],
    [
      'value = 2.86',
      'The right answer is 20/7 (≈ 2.86). For a rounded answer, write ≈ in place of =.',
    ],
    [
      'maximin(Red) = 10',
      'The right answer is -10. To state a loss, put a minus before the claim.',
    ],
    ['strategy(Red) = 1/2, 1/3', 'add up to 5/6, not to 1'],
    ['saddle = (1, B)', 'At (1, B), Red does better by switching to 2: 20 instead of -10'],
    [
      'dominated-by(Blue, A) = B',
      'At (2, A) the result for Blue is 10, and with B it would be -20',
    ],
    ['stratgy(Red)', 'Did you mean "strategy"?'],
    ['strategy(Bleu)', 'Did you mean "Blue"?'],
    ['worst(Blue, D)', 'Write one of: A, B, C.'],
  ])('%s', (claim, message) => {
    expect(block(RED_BLUE).message(claim)).toContain(message);
  });

  test('costs are paid', () => {
    expect(block(PRISONERS).message('nash = Quiet | Quiet')).toContain(
      'Ann does better by switching to Talk: 0 instead of 1',
    );
    expect(block(`payoffs: costs\n${RED_BLUE}`).message('strategy(Red) = 1')).toContain(
      'Red has a cost of 30',
    );
  });

  test('a wrong count lists the equilibria', () => {
    expect(block(CHICKEN).message('equilibria = 2')).toContain(
      'The equilibria are "Stop | Go", "Go | Stop" and "2/3, 1/3 | 2/3, 1/3". The right answer is 3.',
    );
  });

  test('several equilibria point to nash', () => {
    expect(block(CHICKEN).message('strategy(Ann) = Go')).toMatch(/3 equilibria.*"nash"/);
  });

  test('a fault is placed at the part that is wrong', () => {
    expect(block(RED_BLUE).judge('nash = 1 |\n  D').issue).toMatchObject({ start: 13, end: 14 });
  });

  test('the reason is data too', () => {
    expect(block(RED_BLUE).judge('strategy(Red) = 1/2, 1/2')).toMatchObject({
      status: 'wrong',
      reason: {
        kind: 'exploited',
        player: 0,
        reply: 2,
        payoff: Rational.ZERO,
        value: Rational.of(20, 7),
      },
    });
  });
});

test('a spent budget is an error, also under ≠', () => {
  const game = block('1,3 5,2 2,4\n4,1 1,5 3,2\n2,4 3,1 1,3\n3,2 2,3 4,1', { budget: 1 });
  for (const claim of ['equilibria ≠ 99', 'equilibria', 'security(Row) ≠ 99']) {
    expect(game.judge(claim)).toMatchObject({ status: 'error', issue: { rule: 'too-large' } });
  }
});

test('a continuum of optimal mixes is proven without listing its corners', () => {
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 20 }, (_, column) => Number(column === row % 20)).join(' '),
  );
  let steps = 0;
  const game = block(rows.join('\n'), { onProgress: (spent) => (steps = spent) });
  expect(game.verdict('equilibria = infinite')).toBe('right');
  expect(steps).toBeLessThan(1e8);
});

test('a decimal point under "decimal: comma" is explained', () => {
  expect(block(`decimal: comma\n${RED_BLUE}`).message('value ≈ 2.86')).toContain('decimal: comma');
});

test('a whole right answer is given once', () => {
  expect(block(RED_BLUE).message('maximin(Red) ≈ -9.5')).toMatch(/The right answer is -10\.$/);
});

test('deep brackets are too large', () => {
  expect(block(RED_BLUE).verdict(`value = ${'('.repeat(100_000)}`)).toBe('too-large');
});

describe('expect and ask lines', () => {
  test('faults are placed in the block, and a false ask is none', () => {
    const text = `${RED_BLUE}expect value = 3\nask value = 3\nask worst(Red, 9) = 3\nask value`;
    const { example, analysis } = block(text);
    const placed = exampleIssues(example, analysis, text).map(({ rule, start }) => ({
      rule,
      ...new Lines(text).pointAt(start),
    }));
    expect(placed).toMatchObject([
      { line: 5, column: 8, rule: 'wrong-answer' },
      { line: 7, column: 16, rule: 'bad-claim' },
      { line: 8, rule: 'bad-claim' },
    ]);
  });

  test('a label that could name two moves is an error, but not in an inherited line', () => {
    const swapped = block('id: pd\nrows: Quiet = Talk, Talk = Parler', { source: SOURCE });
    expect(swapped.message('nash = Talk | Talk')).toContain('could name more than one move');
    expect(judgeLine(swapped.example.expects[0]!, swapped.example, swapped.analysis).status).toBe(
      'right',
    );
  });
});

test.each([
  ['nash = Talk vs Talk', 'nash = Confesar vs Confesar'],
  ['payoff(Ann, 0.5, 0.5 | Quiet) ≈ 0.50', 'payoff(Ana, 0,5; 0,5 | Callar) ≈ 0,50'],
  ['strategy(Bob, Talk) \\approx 99.9\\%', 'strategy(Beto, Confesar) \\approx 99,9\\%'],
  ['nonsense 0.5', 'nonsense 0.5'],
])('%s is rewritten for a translation, and back', (english, spanish) => {
  const [source, translation] = [block(SOURCE), block(SPANISH, { source: SOURCE })];
  expect(rewriteClaim(english, source, translation)).toBe(spanish);
  expect(rewriteClaim(spanish, translation, source)).toBe(english);
});

test('a number in prose suggests the claims that it answers', () => {
  const { example, analysis } = block(RED_BLUE);
  const suggest = (text: string) => claimsWithAnswer(readNumber(text), { example, analysis });
  expect(suggest('20/7')).toEqual(['value = 20/7']);
  expect(suggest('57%')).toEqual(['strategy(Red, 1) ≈ 57%', 'strategy(Blue, B) ≈ 57%']);
  expect(suggest('3')).toEqual([]);
  const chicken = block(CHICKEN);
  expect(claimsWithAnswer(Rational.of(2, 3), chicken)).toEqual(['nash = 2/3, 1/3 | 2/3, 1/3']);
});
