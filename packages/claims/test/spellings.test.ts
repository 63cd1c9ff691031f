import { Rational } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewriteClaim } from '../src/index.ts';
import { block, CHICKEN, describeVerdicts, PRISONERS, RED_BLUE } from './support.ts';

const MANY_MIXES = '| | a | b | c |\n| x | 1 | -1 | 0 |\n| y | -1 | 1 | 0 |';

describeVerdicts('mixed numbers', RED_BLUE, {
  right: [
    'value = 2 6/7',
    'value = 2 12/14',
    'value = 2\\frac67',
    'value = 2\\,\\tfrac{6}{7}',
    'value = 2~6/7',
    'value ＝ ２\u3000６／７',
    'security(Blue) = −2 6/7',
    '-value = -2 6/7',
    'value ≠ 2 ½',
    'payoff(Red, 1/4, 3/4 | B) = 12½',
  ],
  'wrong-answer': ['value = 2 5/7', 'value ≈ 2 4/5', 'value = -2 6/7', 'value ≠ 2 6/7'],
  'bad-claim': ['value = 1 13/7', 'value = 2 6/0', 'value = 2.0 6/7', 'value = 2 -6/7'],
});

describeVerdicts('an answer that is restated', RED_BLUE, {
  right: [
    'value = 20/7 ≈ 2.86',
    'value=20/7~2.9',
    'value = \\frac{20}{7} \\approx 2{,}86',
    'value = 40/14 = 2 6/7 = 2.857… ≈ 3',
    'value ≈ 2.86 ≈ 20/7',
    'value = 20/7 (≈ 2.86)',
    'strategy(Red) = 4/7, 3/7（≈ 57%, 43%）',
    '-security(Blue) = 20/7 ≈ 2.86',
    'strategy(Red, 1) = 4/7 ≈ 0.57 = 57%',
    'strategy(Red) = (4/7, 3/7) ≈ (57%, 43%)',
    'nash = 4/7, 3/7 | 0, 4/7, 3/7 ≈ 0.6, 0.4 | 0, 0.6, 0.4',
  ],
  'wrong-answer': [
    'value = 20/7 ≈ 2.85',
    'value = 23/8 ≈ 2.9',
    'value = 20/7 (≈ 2.85)',
    'value = 20/7 = 2.86',
    'value ≈ 2.86 = 20/7',
    'value ≈ 2.9 ≈ 2.93',
    'value = 2.857… = 2857/1000',
    'value = 20/7 ≈ 2.86 ≈ 2.8',
    'strategy(Red, 1) = 4/7 ≈ 0.57 = 58%',
    'strategy(Red, 1) = 4/7 ≈ 1',
    'strategy(Red) = 4/7, 3/7 ≈ 0.43, 0.57',
  ],
  'bad-claim': [
    'value = 20/7 ≠ 3',
    'value ≠ 3 ≈ 3.0',
    'value = 20/7 ≈',
    'value = 20/7 ≈ much',
    'value = 20/7 (2.86)',
    'favours = Red = Red',
  ],
});

test('a mix is restated as a whole', () => {
  expect(block(RED_BLUE).message('strategy(Red) = 4/7 ≈ 0.57, 3/7 ≈ 0.43')).toContain('whole mix');
});

describeVerdicts('parts that are each right, but differ', MANY_MIXES, {
  right: ['strategy(Column, a) = 1/3 ≈ 0.33', 'strategy(Column) = c = 0, 0, 1'],
  'wrong-answer': [
    'strategy(Column, a) = 1/4 ≈ 0.5',
    'strategy(Column, a) = 1/4 = 1/3',
    'strategy(Column, a) ≈ 0.1 ≈ 0.4',
    'strategy(Column) = c = 1/2, 1/2, 0',
  ],
});

describeVerdicts('labels that hold a sign', '| | p=1 | p≈2 |\n| q=1 | 1 | 2 |\n| q=2 | 0 | 1 |', {
  right: ['nash = q=1 | p=1', 'dominated-by(Column, p≈2) = p=1'],
});

describeVerdicts('digits that go on', RED_BLUE, {
  right: [
    'value ≈ 2.857…',
    'value = 2.857...',
    'value = 2.85…',
    'value ≈ 2.86…',
    'value = 2,8……',
    'value = 2.857\\ldots',
    'security(Blue) = -2.85…',
    '-security(Blue) = 2.85…',
    'strategy(Red, 2) = 42.8…%',
    'strategy(Red, 2) = 42.8%...',
    'strategy(Red) = 0.57…, 0.42…',
    'nash = 0.5…, 0.4… | 0, 0.57…, 0.42…',
    'value ≠ 2.84…',
  ],
  'wrong-answer': [
    'value ≈ 2.856…',
    'value = 2.858…',
    'value = 2.7…',
    'security(Blue) = -2.87…',
    'security(Blue) = -2.84…',
    'strategy(Red) = 0.56…, 0.43…',
    'value ≠ 2.85…',
  ],
  'bad-claim': [
    'value = 20/7…',
    'value = 2…',
    'value = …',
    'value = 2.8…5',
    'payoff(Red, 0.5…, 0.5 | A) = 10',
  ],
});

describeVerdicts('digits just below a right answer', MANY_MIXES, {
  'wrong-answer': ['strategy(Row, x) = 0.4…', 'strategy(Row) = 0.49…, 0.49…'],
});

describeVerdicts('digits that go on, with several equilibria', CHICKEN, {
  right: ['nash = 0.66…, 0.33… | 0.67…, 0.33…', 'correlated = 0.33…, 0.33…, 0.33…, 0'],
  'wrong-answer': ['nash = 0.65…, 0.34… | 0.66…, 0.33…'],
});

test('dots allow the digits cut off and the digits rounded, and no others', async () => {
  const tops = fc.integer({ min: 100, max: 9999 });
  const bottoms = fc.integer({ min: 1, max: 99 });
  await fc.assert(
    fc.property(tops, bottoms, fc.constantFrom('', '-'), (top, bottom, sign) => {
      const game = block(`${sign}${top}/${bottom} 10000\n-10000 -10000`);
      const cut = Math.floor((100 * top) / bottom);
      const rounded = Math.floor((200 * top + bottom) / (2 * bottom));
      for (const digits of [cut - 1, cut, cut + 1, cut + 2]) {
        const claim = `value = ${sign}${Rational.of(digits, 100).toFixed(2)}…`;
        expect(game.verdict(claim) === 'right', claim).toBe(digits === cut || digits === rounded);
      }
    }),
  );
});

describeVerdicts('another letter case, and "favors"', RED_BLUE, {
  right: [
    'favors = Red',
    'FAVORS = red',
    'Value = 20/7',
    'Strategy(BLUE, b) = 4/7',
    'Dominated-By(blue, a) = c',
    'saddle = None',
    'equilibria ≠ Infinite',
  ],
  'wrong-answer': ['favors = blue', 'Value = 3', 'Favors = NONE', 'dominated-by(blue, a) = b'],
});

describeVerdicts('accents in another case', '| | Él | b |\n| Ñu | 1 | 2 |\n| y | 0 | 1 |', {
  right: ['saddle = (ñu, éL)'],
  'bad-claim': ['saddle = (nu, el)'],
});

describeVerdicts(
  'labels that differ only in case',
  '| | a | b | up | UP |\n| A | 1 | 2 | 3 | 4 |\n| B | 0 | 1 | 1 | 1 |',
  {
    right: ['saddle = (A, a)', 'best(Column, up) = -1', 'worst(Column, UP) = -4'],
    'bad-claim': ['saddle = (a, A)', 'worst(Row, a) = 1', 'best(Column, Up) = -1'],
  },
);

describeVerdicts('a move named None', '| | None | All |\n| x | 1 | 2 |\n| y | 0 | 1 |', {
  right: ['dominated-by(Column, All) = None', 'dominated-by(Column, None) = none'],
  'bad-claim': ['dominated-by(Column, All) = NONE'],
});

test.each([
  ['value = 2 12/14', '= 2 12/14'],
  ['security(Blue) = -2\\frac67', '= -2 6/7'],
  ['strategy(Red) ≈ 57.1...%, 0.42…', '≈ 57.1…%, 0.42…'],
])('%s keeps its spelling', (claim, shown) => {
  expect(block(RED_BLUE).shown(claim)).toBe(shown);
});

test.each([
  ['strategy(ann, talk) = 1/2 ≈ 0.5', 'strategy(Ana, Confesar) = 1/2 ≈ 0,5'],
  ['Strategy(Ann) = 33.3…%, 0.66...', 'Strategy(Ana) = 33,3…%; 0,66...'],
  ['maximin(Ann) = 2 1/2 = 2.5', 'maximin(Ana) = 2 1/2 = 2,5'],
])('%s is rewritten for a translation', (english, spanish) => {
  const source = `id: pd\n${PRISONERS}`;
  const labels = 'id: pd\nplayers: Ana, Beto\nrows: Callar, Confesar\ndecimal: comma';
  expect(rewriteClaim(english, block(source), block(labels, { source }))).toBe(spanish);
});
