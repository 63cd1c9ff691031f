import { Lines } from '@payoffwiki/messages';
import { expect, test } from 'vitest';
import { asPairs, asZeroSum, withDecimalComma } from '../../src/playground/cell-forms.ts';
import { draftOf } from '../../src/playground/draft.ts';
import { setCell } from '../../src/playground/edits.ts';
import { takeIn, takePaste } from '../../src/playground/intake.ts';
import { fromShared, toShared } from '../../src/playground/shared-text.ts';
import { placeOf } from '../../src/playground/sheet.ts';

const LANGUAGES = ['en', 'es', 'zh', 'de'];
const read = (text: string, language = 'en') => draftOf({ text }, language);
const payoffsOf = ({ example, tree }) =>
  (example?.game.payoffs ?? tree?.tree.nodes.flatMap(({ payoffs }) => payoffs ?? []))?.join('|');
const typedIn = (draft, cell: string, language = 'en') =>
  read(setCell(draft.sheet, { table: 0, row: 1, column: 1 }, cell), language);

test.for([
  '3,5; 2\t1; 1\n0; 0\t2,25; 4',
  '1.125 2\n3 40%',
  '3,2 0,0\n0,0 2,3',
  'sum: 1.5\n0.5 1\n1 0.25\nask strategy(Row) = 0.5, 0.5',
  'let: a = 1.5\n| 0.5a | 1 |\n| 2 | 0 |',
])('the decimal comma goes on and off without changing %j', (text) => {
  const first = draftOf(takePaste(text, false, 'en'), 'en');
  const on = read(withDecimalComma(first, true));
  const off = read(withDecimalComma(on, false), 'es');
  expect(on.text).not.toMatch(/\d\.\d/);
  expect(first.issues).toEqual([]);
  expect([on, off].map(payoffsOf)).toEqual([payoffsOf(first), payoffsOf(first)]);
});

test.for([
  ['en', '1.125 2\n3 4.5', '0,5', '1/2,2,3,9/2'],
  ['en', '9 1.125\n3 4', '0,5', '1/2,9/8,3,4'],
  ['es', '9 2\n3 4.5', '1.125', '1125,2,3,9/2'],
])('in %s, with %j and a cell %s, the comma converts the other cells', ([tag, text, cell, row]) => {
  const draft = typedIn(read(text, tag), cell, tag);
  expect(draft.example).toBeUndefined();
  expect(read(withDecimalComma(draft, true), tag).example.game.payoffs[0].join()).toBe(row);
});

test('a range that is pasted under the decimal comma has decimals', () => {
  const { example } = draftOf(takePaste('0,5\t1,5\n2,5\t0,25', true, 'en'), 'en');
  expect(example.game.payoffs[0].join()).toBe('1/2,3/2,5/2,1/4');
});

test('zero-sum keeps comments, and gives the second payoffs back', () => {
  const pairs = read('# Mine\n| | A | B |\n|-|-|-|\n| 1 | 3, 3 | 0, 5.5 |\n| 2 | 5, 0 | 1, 1 |');
  const single = read(asZeroSum(pairs));
  expect(payoffsOf(single)).toBe('3,0,5,1|-3,0,-5,-1');
  const again = read(asPairs(typedIn(single, '4'), pairs.example));
  expect(payoffsOf(again)).toBe('4,0,5,1|3,11/2,0,1');
  expect(again.text).toContain('# Mine');
});

test('a pair that is typed into a zero-sum table survives either way out', () => {
  const mixed = typedIn(read('1 -2.5\n0 1/2'), '3, 7');
  expect(payoffsOf(read(asPairs(mixed, undefined)))).toBe('3,-5/2,0,1/2|7,5/2,0,-1/2');
  expect(payoffsOf(read(asZeroSum(mixed)))).toBe('3,-5/2,0,1/2|-3,5/2,0,-1/2');
});

test.for([
  '1.125 2\n3 4',
  '3,2 0,0\n0,0 2,3',
  '```payoff\nplayers: A, B\n3,2 0,1\n```',
  'players: A, B\ntree: A\n L -> 1.125, 2\n R -> 3,2',
  '[[1.125, 2], [3, 4]]',
  'decimal: comma\n1.125 2,5\n3 4',
])('a link with %j is one game in every language, new or released', (text) => {
  const meant = payoffsOf(read(text));
  const fresh = toShared({ text }, 'en');
  expect(meant).toBeDefined();
  for (const tag of LANGUAGES) {
    expect(payoffsOf(read(fresh.text, tag)), tag).toBe(meant);
    expect(payoffsOf(draftOf(fromShared({ text }, tag), tag)), tag).toBe(meant);
  }
});

test('a link keeps the reading that a file’s format gave, and a doubt that the sender had', () => {
  const file = takeIn('1,4,-2\n2,5,-6\n3,2,-1\n4,0,-8\n', 'csv', 'en');
  expect(payoffsOf(read(toShared(file, 'en').text, 'es'))).toBe(payoffsOf(draftOf(file, 'en')));
  const doubted = toShared({ text: '0,5 1,5\n2,5 0,5' }, 'es');
  for (const tag of LANGUAGES) {
    expect(draftOf(fromShared(doubted, tag), tag).issues[0].rule).toBe('ambiguous-number');
  }
});

test.for([
  ['Ann\\Bo\tL\tR\nU\t1\t2\nD\t3o\t4', 2, 1],
  ['Payoffs\tL\tR\nU\t1, 1\t2, 0\nD\t3, 1\t4, x', 2, 2],
  ['Ann\\Bo\t1\t2\n1\t2\t-3\n2\tx\t4', 2, 1],
  ['Ann \\ Bo\tA\tB\n1\t2\t-3\n2\t3\t4o', 2, 2],
  ['L\tR\n5\t2\n3\t4o', 2, 2],
  ['U\t5\t2\nD\t3o\t4', 2, 1],
  ['4o\t5\n3\t4', 1, 1],
  ['| Ann \\ Bo | L | R |\n|--|--|--|\n| U | 1 | 2 |\n| D | 3o | 4 |', 2, 1],
] as const)('the paste %j reaches the grid, with its typo marked', ([text, row, column]) => {
  const draft = draftOf(takePaste(text, false, 'en'), 'en');
  const lines = new Lines(draft.text);
  const places = draft.issues.map(({ start }) => placeOf(draft.sheet, lines.pointAt(start)));
  expect(places).toEqual([{ table: 0, row, column }]);
});

test('the corner’s names are kept once the typo is fixed, and a list of outcomes is no grid', () => {
  const draft = draftOf(takePaste('Ann\\Bo\tL\tR\nU\t1o\t2\nD\t3\t4', false, 'en'), 'en');
  expect(typedIn(draft, '1').example.game.players).toEqual(['Ann', 'Bo']);
  const list = 'Red\tBlue\tPayoff\nU\tL\t1\nD\tL\t3o\nU\tR\t2\nD\tR\t4';
  expect(takePaste(list, false, 'en').text).toBe(list);
});

test('a Chinese full stop is a decimal point', () => {
  expect(payoffsOf(typedIn(read('1 2\n3 4'), '-0。5', 'zh'))).toBe('-1/2,2,3,4|1/2,-2,-3,-4');
  expect(payoffsOf(read('０。５，1 2，。25', 'zh'))).toBe('1/2,2|1,1/4');
});
