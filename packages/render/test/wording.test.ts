import { expect, test } from 'vitest';
import { all, drawn, fixture, printed, textOf } from './support.ts';

test('a fraction that multiplies a variable cannot be read as dividing by it', () => {
  const block = '1/2 -2/3\n-3/4 5/6';
  const line = '(1/2)p - (3/4)(1 - p) = (5/4)p - 3/4';
  expect(printed(block, 'indifference')).toContain(line);
  expect(printed(block, 'linear-program')).toContain('(1/3)x₁ + (11/6)x₂ ≥ 1');
  expect(textOf(drawn(block, 'envelope'))).toContain('−3/4 + (5/4)p');
  expect(printed(`${block}\n-1/5 -1/5`, 'indifference')).toContain('-1/5 × 6/11 - 1/5 × 5/11');
});

test.each([
  ['en', 'Row 2 is strictly dominated by row 1: 1 < 3 against column 1 and 0 < 2 against column 2'],
  ['es', 'La fila 2 está estrictamente dominada por la fila 1: 1 < 3 frente a la columna 1'],
  ['zh', '第 2 行被第 1 行严格占优：面对第 1 列时 1 < 3'],
])('in %s, a numbered move is told from a payoff', (language, sentence) => {
  expect(printed('3 2\n1 0', 'dominance', language)).toContain(sentence);
});

test('a label keeps its case, and a price is not a row’s number', () => {
  expect(printed('rows: up, down\n3 2\n1 0', 'dominance')).toContain('• down is strictly');
  expect(printed('rows: 10, 20\n3 2\n1 0', 'dominance')).toContain('• 20 is strictly');
});

test('a mix of numbered moves is listed by place', () => {
  expect(printed('3,3 3,2\n2,2 5,6\n0,3 6,1', 'solution')).toMatch(
    /\(0, 1\/3, 2\/3\) +\(1\/3, 2\/3\)/,
  );
});

test('the simplex method owns up to its ties', () => {
  const text = printed('1 1 0\n1 1 2\n0 2 1', 'simplex');
  expect(text).toContain('is -1, under y₁, y₂ and y₃. The first of them, y₁, enters');
  expect(text).toContain('The rows of s₁ and s₂ tie for the smallest ratio, 1/2. Here s₁ leaves');
  expect(text).toContain('is -1/2, so y₃ enters the basis. The smallest ratio is 0, so s₂ leaves');
});

test('indifference names the moves that it assumes, and ends with the value', () => {
  const text = printed(fixture('red-blue'), 'indifference');
  expect(text).toContain('Red uses 1 and 2; Blue uses B and C.');
  expect(text).toContain('the value of the game is 20/7 ≈ 2.86');
  expect(printed('3 -1\n-2 4', 'indifference')).not.toContain('guess');
});

test('the region labels the best correlated payoffs where there is room', () => {
  const labels = (block: string) => all(drawn(block, 'region'), 'text').map(textOf);
  expect(labels('4,4 1,5\n5,1 0,0')).toContain('(10/3, 10/3)');
  expect(labels('3,3 3,2\n2,2 5,6\n0,3 6,1')).not.toContain('(13/4, 11/4)');
});

test('advice reveals the other player’s move', () => {
  expect(printed('3,3 3,2\n2,2 5,6\n0,3 6,1', 'correlated')).toContain(
    'Column is told to play column 2. In that case Row plays 2.',
  );
});

test('an answer says nothing idle', () => {
  const text = textOf(drawn('1 -1\n-1 1\nask favours = Row\nask strategy(Row, 1) = 1', 'exercise'));
  expect(text).toContain('False. The value is 0. The game is fair.');
  expect(text).toContain('False. All optimal strategies agree on that move.');
});

test('a question keeps the spelling of its answer, without the minus of the claim', () => {
  const block = `${fixture('red-blue')}\nask -security(Blue) = 2 6/7 ≈ 2.85`;
  const text = textOf(drawn(block, 'exercise'));
  expect(text).toContain('Blue’s security level is −2 6/7 ≈ −2.85.');
  expect(text).toContain('False. The rounded answer does not match the one before it.');
});

test('a wiki’s own strings replace a reason', () => {
  const strings = { 'reason.exploited': '{opponent} punishes it with {reply}.' };
  const block = `${fixture('red-blue')}\nask strategy(Red) = 1/2, 1/2`;
  expect(textOf(drawn(block, 'exercise', { strings }))).toContain('Blue punishes it with C.');
});
