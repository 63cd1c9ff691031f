import { Rational } from '@payoffwiki/solver';
import { expect, test } from 'vitest';
import { Quotient, readExpression, writeTex, writeText } from '../src/index.ts';

const read = (text, letters?) => readExpression(text, { letters }).value;

test.each([
  ['(V - C)/2', '(V - C)/2'],
  ['2p(1-p)', '2p - 2p^2'],
  ['−10p + 20(1 − p)', '20 - 30p'],
  ['a² × a⁻¹ + ½', '(2a + 1)/2'],
  ['delta/(1 - \\delta)', 'δ/(1 - δ)'],
  ['p₁ + p_1 + p_{1} + p1', '4p_1'],
  ['\\tfrac12 p + \\frac{p}{2}\\left(1\\right)', 'p'],
  ['1/2 p - 0.5p + 25%', '1/4'],
  ['-a^2 + 2^3^2', '512 - a^2'],
  ['(x^2 - y^2)/(x + y)', 'x - y'],
  ['(a c + a d + b c + b d)/((c + d)(a - b))', '(a + b)/(a - b)'],
  ['1/(2x y)', '1/(2xy)'],
  ['e t a', 'a*e*t'],
])('%s is %s', (text, written) => {
  expect(writeText(read(text))).toBe(written);
  expect(read(written).equals(read(text))).toBe(true);
  expect(read(writeTex(read(text))).equals(read(text))).toBe(true);
});

test.each([
  ['1 +', 'syntax', '+'],
  ['(a', 'syntax', '('],
  ['2 3', 'syntax', '3'],
  ['a + b', 'unknown-letter', 'b'],
  ['1/(a - a)', 'division-by-zero', '1/(a - a)'],
  ['2^a', 'power', '2^a'],
  ['3/2a', 'ambiguous', '3/2a'],
  ['9^9^9', 'too-large', '9^9^9'],
  ['(a + 1)^999', 'too-large', '(a + 1)^999'],
])('%s has the fault %s', (text, kind, at) => {
  const { fault, start, end } = readExpression(text, { letters: ['a'] });
  expect([fault, text.slice(start, end)]).toEqual([kind, at]);
});

test('a declared word is one letter', () => {
  expect(read('2cost c', ['c', 'cost']).letters).toEqual(['c', 'cost']);
});

test('substitutes and evaluates, except at a pole', () => {
  const value = read('(a - 1)/(a + 3)');
  expect(writeText(value.substitute(new Map([['a', read('1/b')]])))).toBe('(1 - b)/(3b + 1)');
  expect(String(value.evaluate(new Map([['a', Rational.of(2)]])))).toBe('1/5');
  expect(value.evaluate(new Map([['a', Rational.of(-3)]]))).toBeUndefined();
});

test('a common factor always cancels', () => {
  const parts = ['a + b', 'a b - 2', 'c^2 + a', '3b - c + 1', 'a', '1/2'].map((text) => read(text));
  for (const x of parts)
    for (const y of parts)
      for (const z of parts) {
        const long = Quotient.of(x.times(z).numerator, y.times(z).numerator);
        expect(writeText(long)).toBe(writeText(x.dividedBy(y)));
      }
});
