import { Lines, word } from '@payoffwiki/messages';
import { createGame, type Game } from '@payoffwiki/solver';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlays } from '../src/plays/read-plays.ts';

const payoffs = [
  [
    [1, 2],
    [2, 1],
  ],
];
const kicks = createGame({
  players: ['Kicker', 'Keeper'],
  moves: [
    ['Left', 'Right'],
    ['Left', 'Right'],
  ],
  payoffs,
});

function read(text: string, game: Game = kicks) {
  const { plays, issues } = readPlays(text, game);
  expect(issues).toEqual([]);
  return plays!;
}

function placed(text: string, issues) {
  return issues.map(({ start, message }) => {
    const { line, column } = new Lines(text).pointAt(start);
    return `${line}:${column} ${word(message)}`;
  });
}

/** Each play as `row column count`. */
function tally(text: string, game?: Game) {
  const { record } = read(text, game);
  return 'shares' in record ? [] : record.map(({ moves, count }) => [...moves, count].join(' '));
}

test.each([
  ['plain', 'Kicker,Keeper\nLeft,Right\nRight,Right\n'],
  ['a mark and CRLF', '\uFEFFKicker,Keeper\r\nLeft,Right\r\nRight,Right'],
  ['semicolons under a sep line', 'sep=;\nKicker;Keeper;\nLeft;Right;\nRight;Right;\n;;\n'],
  ['tabs', 'Kicker\tKeeper\nLeft\tRight\nRight\tRight\n'],
  [
    'a title, notes and empty rows',
    'Kicks, 2026\n\n# by hand\nKicker,Keeper\n\nLeft,Right\n,\nRight,Right\n',
  ],
  ['any case, spaces and quotes', 'kicker , "KEEPER"\n left, "right"\n"Right",Ｒight\u00a0\n'],
  ['other columns in any order', 'note,Keeper,Kicker\n"two\nlines",Right,Left\n,Right,Right\n'],
  ['a code fence', '```csv\nKicker,Keeper\nLeft,Right\nRight,Right\n```\n'],
  ['two files joined', 'Kicker,Keeper\nLeft,Right\nKicker,Keeper\nRight,Right\n'],
  ['a Markdown table', '| Kicker | Keeper |\n|---|---|\n| Left | Right |\n| Right | Right |\n'],
])('one row for each play: %s', (_, text) => {
  expect(tally(text)).toEqual(['0 1 1', '1 1 1']);
  expect(read(text).ordered).toBe(true);
});

test.each([
  'Kicker,Keeper,count\nLeft,Right,1200\nRight,Left,3\nTotal,,1203\n',
  'Kicker;Keeper;N\nLeft;Right;1.200\nRight;Left;3,0\n',
  ',Left,Right,Total\nLeft,,"1,200",1200\nRight,3,,3\nTotal,3,1200,1203\n',
  'Keeper \\ Kicker,Right,Left\nRight,,1200\nLeft,3\n',
])('counts: %j', (text) => {
  expect(tally(text)).toEqual(['0 1 1200', '1 0 3']);
  expect(read(text).ordered).toBe(false);
  expect(readPlays(text, kicks).notices).toEqual([]);
});

test.each([
  'player,move,count\nKicker,Left,4\nKicker,Right,6\nKeeper,Right,9\n',
  'Move;Keeper;Kicker\nLeft;;4\nRight;9;6\nTotal;9;10\n',
])('counts for each player alone: %j', (text) => {
  const { record } = read(text);
  expect(JSON.parse(JSON.stringify(record))).toEqual({
    shares: [
      ['4', '6'],
      ['0', '9'],
    ],
    plays: ['10', '9'],
  });
});

test('a play that reads like the header is counted', () => {
  const names = ['A', 'B'];
  const game = createGame({ payoffs, players: names, moves: [names, names] });
  expect(tally('A,B\nA,B\nB,B\nA,B\n', game)).toEqual(['0 1 1', '1 1 1', '0 1 1']);
});

test('moves that are numbers', () => {
  expect(tally('round,Row,Column\n1,2.0,1\n', createGame({ payoffs }))).toEqual(['1 0 1']);
  expect(tally('move,Row,Column\n1,2,1\n', createGame({ payoffs }))).toEqual(['1 0 1']);
});

test.each([
  [['1', '0'], [1, 0], undefined],
  [['2,5', '-1.000'], [2.5, -1000], undefined],
  [['Miss', 'GOAL', 'saved'], [0, 1, 0], 'GOAL'],
  [['Keeper', 'draw', 'Kicker'], [0, 0.5, 1], 'Kicker'],
  [['in', 'out', 'In'], [1, 0, 1], 'in'],
  [['L', 'W', 'D'], [0, 1, 0.5], 'W'],
  [['1,-1', '(2, -2)'], [1, 2], undefined],
  [['', ''], [undefined, undefined], undefined],
])('the outcomes %j', (outcomes, results, success) => {
  const plays = read(
    `Kicker;Keeper;Outcome\n${outcomes.map((text) => `Left;Left;${text}\n`).join('')}`,
  );
  expect(plays).toMatchObject({ record: results.map((result) => ({ result })), success });
});

test.each([
  [
    'Kicker,Keeper\n\nLeft,Rihgt\n',
    '3:6 "Rihgt" is not a move of Keeper. Expected one of Left, Right. Did you mean "Right"?',
  ],
  ['a,Kicker,Keeper\n"x\ny",Left,Left\n,Up,Left\n', '4:2 "Up" is not a move of Kicker'],
  ['Kicker,Keeper\nLeft\n', '2:5 This row has no move of Keeper'],
  ['Kicker,Keeper,result\nLeft,Left,2,5\n', '2:13 This row has 4 cells, and the header 3'],
  ['Kicker,Keeper\n"Left,Left\nLeft,Left\n', 'quotation mark'],
  [
    'day,Kiker,Keeper\nMonday,Left,Right\n',
    '1:1 No column is headed "Kicker", though one is headed "Kiker"',
  ],
  ['Left,Right\nRight,Left\n', 'No column is headed "Kicker"'],
  ['Kicker,Keeper,kicker\nLeft,Left,Left\n', 'would be read as the same thing'],
  ['Kicker,Keeper,count\nLeft,Left,-2\n', '"-2" is not a count'],
  ['Kicker,Keeper,count\nLeft,Left,38.5%\n', 'is not a count'],
  ['Kicker,Keeper,count\nLeft,Left,2.000\n', 'could be 2 or 2000'],
  [
    'Kicker,Keeper,outcome\nLeft,Left,goal\nLeft,Left,miss\nLeft,Left,gaol\n',
    '4:11 "gaol" is not an outcome',
  ],
  ['Kicker,Keeper,outcome\nLeft,Left,1\nLeft,Left,\n', 'This row has no outcome'],
  ['Kicker,Keeper,outcome\nLeft,Left,goal\nLeft,Left,NA\n', '3:11 This row has no outcome'],
  ['n,Kicker,Keeper\n1,Left,Left\n2,Left,Right\n', 'could number the rows'],
  ['n,Kicker,Keeper\n0,Left,Left\n1,Left,Right\n', 'could number the rows'],
  ['Kicker,Keeper,outcome\nLeft,Left,1\nLeft,Left,1,2\n', '3:13 This row has 4 cells'],
  ['Kicker,Keeper\n', 'No play of Kicker'],
  ['player,move,count\nKicker,Left,4\n', 'No play of Keeper'],
  ['', 'This file is empty'],
  ['PK\x03\x04\0\0', 'save it as CSV'],
])('%j is refused', (text, message) => {
  const { plays, issues } = readPlays(text, kicks);
  expect(plays).toBeUndefined();
  expect(placed(text, issues)).toEqual([expect.stringContaining(message)]);
});

test('a misspelt move has its range and its fix, in a file with a mark and CRLF', () => {
  const text = '\ufeff"Kicker","Keeper"\r\n"Left","Left"\r\nLeft,"Rihgt"\r\n';
  const [{ start, end, fix }] = readPlays(text, kicks).issues;
  expect(text.slice(start, end)).toBe('Rihgt');
  expect(fix).toEqual([{ start, end, text: 'Right' }]);
});

test.each([
  ['7,Left,Right\nn.,Kicker,Keeper\n8,Left,Left\n', '1:1 This line is above the header'],
  [
    'Kicker,,Keeper\nLeft,,Left\nLeft,40,Right\nRight,9,Left',
    '3:6 The column of "40" has no heading',
  ],
  ['Kicker,Keeper,count\nLeft,Left,4\nTotal,,9\n', '3:8 "9" stands among the totals'],
  [',Left,Right,Total\nLeft,1,2,4\n', '2:10 "4" stands among the totals'],
  [',Left,Right\nLeft,1,2\nAll,1,5\n', '3:7 "5" stands among the totals'],
  ['move,Kicker,Keeper\nLeft,1,2\nRihgt\n', '3:1 This row names no move'],
  ['Keepr \\ Kicker,Left,Right\nLeft,1,2\n', 'The rows were read as the moves of Keeper'],
])('what is not read in %j gets a notice', (text, message) => {
  const { plays, notices } = readPlays(text, kicks);
  expect(plays).toBeDefined();
  expect(placed(text, notices)).toEqual([expect.stringContaining(message)]);
});

test('a column of outcomes that are all gaps is listed as not read', () => {
  expect(read('Kicker,Keeper,outcome\nLeft,Left,NA\n').unused).toEqual(['outcome']);
});

test('a file that is wrong throughout gets a short list', () => {
  expect(readPlays(`Kicker,Keeper\n${'a,b\n'.repeat(5000)}`, kicks).issues).toHaveLength(51);
});

test('any text gives plays or issues', async () => {
  const words = [
    'Kicker',
    'Keeper',
    'Left',
    'Right',
    'count',
    'outcome',
    'Total',
    '1',
    '1e999',
    ',',
    ',',
    ';',
    '"',
    '\n',
    '\r',
  ];
  const starts = ['', 'Kicker,Keeper,count,outcome\n', 'player,move,n\n', ',Left,Right\n'];
  await fc.assert(
    fc.property(
      fc.constantFrom(...starts),
      fc.array(fc.constantFrom(...words), { size: 'medium' }),
      (start, rest) => {
        const { plays, issues } = readPlays(start + rest.join(''), kicks);
        expect(plays === undefined).toBe(issues.length > 0);
      },
    ),
    { numRuns: 500 },
  );
});
