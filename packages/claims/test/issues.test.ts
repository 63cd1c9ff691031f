import { readdirSync } from 'node:fs';
import { reasonTemplates, word } from '@payoffwiki/messages';
import { readGame } from '@payoffwiki/notation';
import { analyse } from '@payoffwiki/solver';
import { expect, test } from 'vitest';
import { CLAIMS } from '../../notation/src/claims/forms.ts';
import { exampleIssues, isClaimName, parseClaim } from '../src/index.ts';
import { block, CHICKEN, PRISONERS, RED_BLUE, threePlayers } from './support.ts';

const applied = (text: string, [edit]) =>
  text.slice(0, edit.start) + edit.text + text.slice(edit.end);

test('each claim in the table has a file that judges it', () => {
  const files = readdirSync(new URL('../src/tables/claims', import.meta.url));
  expect(files.sort()).toEqual(
    Object.keys(CLAIMS)
      .map((kind) => `${kind}.ts`)
      .sort(),
  );
});

test('the names of claims', () => {
  const words = ['value', 'Best-Response', 'favors', 'probability', 'title', 'constructor'];
  expect(words.filter(isClaimName)).toEqual(['value', 'Best-Response', 'favors']);
});

test.each([
  [' valeu = 3 ', 'valeu'],
  ['-stratgy(Red)', 'stratgy'],
  ['strategy(Bleu, B) = 1', 'Bleu'],
  ['strategy(Red) = 4/7, many', 'many'],
  ['strategy(Red = 1', '('],
  ['payoff(Red, 1/2, 1/3 | A) = 1', '1/2, 1/3 | A'],
  [' value = 3 ', 'value = 3'],
  ['value = √2 + √3', 'value = √2 + √3'],
])('the issue of "%s" is over "%s"', (claim, part) => {
  const { start, end } = block(RED_BLUE).judge(claim).issue!;
  expect(claim.slice(start, end)).toBe(part);
});

test.each([
  ['valeu = 20/7', 'value = 20/7'],
  ['favours = Redd', 'favours = Red'],
  ['favours ≈ Red', 'favours = Red'],
  ['class ≠ diagnal', 'class ≠ diagonal'],
  ['value = 3', 'value = 20/7'],
  ['value = 2.86', 'value ≈ 2.86'],
  ['value ≈ 2.71', 'value ≈ 2.86'],
  ['-maximin(Red) = 20', '-maximin(Red) = 10'],
  ['value = 20/7 ≈ 2.85', 'value = 20/7 ≈ 2.86'],
  ['value = 20/7 (≈ 2.85)', 'value = 20/7 (≈ 2.86)'],
  ['value = 20/7 = 2.86', 'value = 20/7 ≈ 2.86'],
  ['strategy(Red, 1) \\approx 50\\%', 'strategy(Red, 1) \\approx 57\\%'],
  ['strategy(Red, 1) ≈ 1', 'strategy(Red, 1) ≈ 0.5714'],
  ['nash = 1 vs A', 'nash = 4/7, 3/7 vs 0, 4/7, 3/7'],
])('"%s" is fixed as "%s", which is right', (claim, fixed) => {
  const game = block(RED_BLUE);
  expect(applied(claim, game.judge(claim).issue!.fix)).toBe(fixed);
  expect(game.verdict(fixed)).toBe('right');
});

test.each(['maximin(Red) = 10', 'value ≠ 20/7', 'value = 3 ≈ 3.0', 'worst(Blue, D) = 1'])(
  '"%s" has no certain fix',
  (claim) => expect(block(RED_BLUE).judge(claim).issue).not.toHaveProperty('fix'),
);

test.each([
  ['value ≈ 2.86 ', '≈ 2.86'],
  ['strategy(Red, 1) = 4/7 ≈ 57%', '= 4/7 ≈ 57%'],
  ['value', ''],
])('the answer of "%s" is "%s"', (claim, answer) => {
  const { start, end } = parseClaim(claim, block(RED_BLUE)).answerAt!;
  expect([claim.slice(start, end), end]).toEqual([answer, claim.trimEnd().length]);
});

test('the issues of an example are placed in its text', () => {
  const text = `show: table, Best-Responses\r\n${RED_BLUE}  expect value = 3\r\n`;
  const { example, analysis } = block(text);
  const [view, claim] = exampleIssues(example, analysis, text);
  expect(text.slice(view.start, view.end)).toBe('Best-Responses');
  expect(applied(text, claim.fix)).toBe(text.replace('value = 3', 'value = 20/7'));
});

test('a claim in a cell with doubled quotes gets no fix', () => {
  const text = '"expect favours = ""Column""",,\n,a,b\nx,1,2\ny,0,1\n';
  const { example } = readGame(text, { format: 'csv' });
  const [issue] = exampleIssues(example!, analyse(example!.game), text);
  expect(issue.rule).toBe('wrong-answer');
  expect(issue.fix).toBeUndefined();
});

test.each([
  ['es', 'Frente a esa estrategia, Blue juega C y Red obtiene 0, cuando el valor es 20/7. Una'],
  ['zh', '面对这个策略，Blue 会选择 C，Red 得到 0，而博弈的值是 20/7。一个正确答案是 4/7, 3/7。'],
])('a wrong answer is explained in %s', (language, sentence) => {
  expect(block(RED_BLUE).message('strategy(Red) = 1/2, 1/2', language)).toContain(sentence);
});

const WRONG = {
  [RED_BLUE]: `value = 1; favours = Blue; strategy(Red) = 1; strategy(Red) = 2, -1; strategy(Red) = 1, 1
    strategy(Red) ≈ 0.3, 0.6; strategy(Red, 1) = 1; security(Red) = 1; maximin(Red) = 1; minimax(Red) = 1
    best(Red, 1) = 1; payoff(Red, 1 | A) = 1; best-response(Red, A) = 2; saddle = (1, A)
    dominated-by(Blue, A) = B; dominated-by(Blue, A) = none; survivors(Blue) = A
    value = 20/7 = 3; value = 20/7 ≈ 4`,
  [`payoffs: costs\n${RED_BLUE}`]: 'strategy(Red) = 1',
  [PRISONERS]: 'nash = Quiet | Quiet; pareto = Talk | Talk',
  [CHICKEN]: 'correlated = 1, 0, 0, 0',
  '1,9 1,9\n1,9 2,8': 'favours = Row; saddle = none',
  'payoffs: symmetric\n3 0\n5 1': `ess = 1; ess = none; threshold(1 | 1 then 2 | 2) = 1
    threshold(1 | 2 then 2 | 2) = 1; threshold(2 | 2 then 2 | 2) = 1`,
  'payoffs: symmetric, costs\n1 3\n0 2': `ess = 1; threshold(1 | 1 then 2 | 2) = 1
    threshold(1 | 2 then 2 | 2) = 1`,
  'payoffs: symmetric\n1 1 0\n1 1 0\n1 0 2': 'ess = 2; ess = 1/2, 1/2, 0',
  'payoffs: symmetric\n1 0\n1 2': 'ess = 1',
  'payoffs: symmetric, costs\n1 2\n1 0': 'ess = 1',
  '3,2 0,2\n4,0 1,4': 'threshold(1 | 1 then 2 | 2) = 0',
  [`# More claims\n${CHICKEN}`]: `pure-nash = none; unique-nash = Stop | Go; nash(Ann) = 1/2, 1/2
    nash(Ann) ≈ 0.5, 0.5; nash(Ann, Go) = 1/2; nash-payoff(Ann) = 5; nash-payoff(Ann) = 9
    nash-payoff(Ann) > 9; nash-payoff(Ann) < maximin(Ann); maximin(Ann) > security(Ann)
    risk-dominant = Stop | Go; type = zero-sum; type = constant-sum; type = degenerate
    type = dominance-solvable; type = prisoners-dilemma; type = coordination`,
  '1,1 0,1\n2,0 1,0': `nash(Row) = 1; nash(Row, 1) = 1; nash-payoff(Column) = 1; dominant(Row) = none
    equilibria < pure-equilibria; type = symmetric`,
  'payoffs: symmetric\n1 2\n0 1': 'type = prisoners-dilemma',
  '2 -1 0\n-1 1 0': 'type = symmetric; nash(Row, 1) = 1; pure-equilibria = 1',
  'ties: keep\n1 0\n1 0': 'dominant(Row) = 1',
  [threePlayers(2, () => [0, 0, 0])]: 'nash(C, c0) = 2',
  '1 -1 0\n-1 1 0': 'strategy(Column, 1) = 1',
  'let: a > 0\na | -1\n-1 | 1': 'value = a; equilibria = 2; value = 1/(a - 1); value > 0 iff a > 2',
  'let: a = 2\na | -1\n-1 | 1': 'value > 0 iff a > 2',
};

test('every reason is given for some claim, as plain data that words in each language', () => {
  const messages = Object.entries(WRONG).flatMap(([text, claims]) =>
    claims.split(/[;\n]/).map((claim) => block(text).judge(claim).issue!.message),
  );
  const json = JSON.stringify(messages);
  const given = new Set(json.match(/(?<=")reason\.[^"]+/g));
  expect([...given].sort()).toEqual(
    Object.keys(reasonTemplates('en'))
      .filter((key) => !key.startsWith('reason.tree.'))
      .sort(),
  );
  for (const language of ['en', 'es', 'zh']) {
    const words = JSON.parse(json).map((message) => word(message, language));
    expect(words.join('\n')).not.toMatch(/undefined|object|[{}]/);
  }
});
