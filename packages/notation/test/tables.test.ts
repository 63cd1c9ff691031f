import { describe, expect, test } from 'vitest';
import { readGame } from '../src/index.ts';

import { faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const r = String.raw;
const NUMBERS = '30 -10 20 / -10 20 -20';

describe.each([
  [
    'Row: 1, 2; Column: 1, 2, 3',
    [
      '30 -10 20\n-10 20 -20',
      '  30  -10   20\n\n -10   20  -20\n',
      '\t30 -10 20\n\t-10 20 -20',
      '30\u00a0-10\u300020\r\n-10 20 -20\r\n',
      '30,-10,20\r-10,20,-20',
      '30, -10, 20\n-10, 20, -20',
      '30，-10，20\n-10，20，-20',
      '30;-10;20\n-10;20;-20',
      '30\t-10\t20\t\n-10\t20\t-20\t',
      '| 30 | -10 | 20 |\n|---|---|---|\n| -10 | 20 | -20 |',
      '30 | -10 | 20\n-10 | 20 | -20',
      '[[30, -10, 20], [-10, 20, -20]]',
      'A = np.array([[30, -10, 20],\n  [-10, 20, -20],\n])',
      '[[ 30 -10  20]\n [-10  20 -20]]',
      '[30 -10 20; -10 20 -20]',
      '[30, -10, 20]\n[-10, 20, -20]',
      '{"payoffs": [[[30, -10, 20], ["-10", 2e1, -20.0]]]}',
      r`\begin{pmatrix} 30 & -10 & 20 \\ -10 & 20 & -20 \end{pmatrix}`,
      '$$A = \\begin{bmatrix}\n30 & -10 & 20 \\\\[2pt] % first\n-10 & \\phantom{-}20 & -20 \\\\\n\\end{bmatrix}$$',
      r`\left(\begin{array}{rrr} 30 & -10 & 20 \\ -10 & 20 & -20 \end{array}\right)`,
      r`\mat[3]{30, -10, 20!-10, 20, -20}`,
      r`\mat[3]{\[30, -10, 20\]!\[-10, 20, -20\]}`,
      r`\mat\[3\]{[30, -10, 20]![-10, 20, -20]}`,
      '> 30 -10 20\n> -10 20 -20',
      '```payoff\n30 -10 20\n-10 20 -20\n```\n',
    ],
  ],
  [
    'Row: 1, 2; Column: A, B, C',
    [
      '|   | A | B | C |\n|---|--:|:-:|---|\n| 1 | 30 | -10 | 20 |\n| 2 | -10 | 20 | -20 |',
      '| | **A** | **B** | **C** |\n| **1** | 30 | -10 | 20\n| **2** | -10 | 20 | -20',
      '  | A | B | C\n--|---|---|--\n1 | 30 | -10 | 20\n2 | -10 | 20 | -20',
      '+--+--+\n| | A | B | C |\n+==+==+\n| 1 | 30 | -10 | 20 |\n+--+--+\n| 2 | -10 | 20 | -20 |\n+--+--+',
      '\tA\tB\tC\n1\t30\t-10\t20\n2\t-10\t20\t-20',
      '     A    B    C\n1   30  -10   20\n2  -10   20  -20',
      '| &nbsp; | A | B | C |\n| 1 | 30 | -10 | 20 |\n| 2 | -10 | 20 | -20 |',
      'A B C\n30 -10 20\n-10 20 -20',
      '\ufeff,A,B,C\r\n1,30,-10,20\r\n,,,\r\n2,-10,20,-20\r\n',
      'sep=;\n;A;B;C\n1;30;-10;20\n2;-10;20;-20',
      '"","A","B","C"\n"1","30","-10","20"\n"2","-10","20","-20"',
      ', "A", "B", "C"\n1, 30, -10, 20\n2, -10, 20, -20',
      ',,,,,\n,,A,B,C,\n,1,30,-10,20,\n,2,-10,20,-20,',
      'columns: A, B, C\n30 -10 20\n-10 20 -20',
      r`\begin{array}{c|ccc} & A & B & C \\ \hline 1 & 30 & -10 & 20 \\ 2 & -10 & 20 & -20 \end{array}`,
      r`\bordermatrix{ & A & B & C \cr 1 & 30 & -10 & 20 \cr 2 & -10 & 20 & -20}`,
    ],
  ],
  [
    'Row: Up, Down; Column: 1, 2, 3',
    [
      'Up 30 -10 20\nDown -10 20 -20',
      '| Move | 1 | 2 | 3 |\n|-|-|-|-|\n| Up | 30 | -10 | 20 |\n| Down | -10 | 20 | -20 |',
      '       1   2   3\nUp    30 -10  20\nDown -10  20 -20',
    ],
  ],
  [
    'Row: Go up, Go down; Column: Plan A, Plan B, Plan C',
    [
      '         Plan A  Plan B  Plan C\nGo up    30      -10     20\nGo down  -10     20      -20',
      'Move,Plan A,Plan B,Plan C\nGo up,30,-10,20\nGo down,-10,20,-20',
      '"Plan A" "Plan B" "Plan C"\n"Go up" 30 -10 20\n"Go down" -10 20 -20',
    ],
  ],
  [
    'Red: 1, 2; Blue: A, B, C',
    [
      '| Red \\ Blue | A | B | C |\n| 1 | 30 | -10 | 20 |\n| 2 | -10 | 20 | -20 |',
      'Red \\ Blue  A B C\n1 30 -10 20\n2 -10 20 -20',
      r`\begin{array}{c|ccc} \text{Red} \backslash \text{Blue} & A & B & C \\ \mathbf{1} & 30 & -10 & 20 \\ 2 & -10 & 20 & -20 \end{array}`,
      'Red/Blue,A,B,C\n1,30,-10,20\n2,-10,20,-20',
      'Players： Red，Blue\n| Red | A | B | C |\n| 1 | 30 | -10 | 20 |\n| 2 | -10 | 20 | -20 |',
      '"players: Red, Blue",,,\n,A,B,C\n1,30,-10,20\n2,-10,20,-20',
      ',,Blue,,\n,,A,B,C\nRed,1,30,-10,20\n,2,-10,20,-20',
      'Red,Blue,Payoff\n1,A,30\n1,B,-10\n1,C,20\n2,C,-20\n2,A,-10\n2,B,20',
      '\\begin{game}{2}{3}[Red][Blue]\n & $A$ & $B$ & $C$\\\\\n$1$ & $30$ & $-10$ & $20$\\\\\n$2$ & $-10$ & $20$ & $-20$\n\\end{game}',
      r`\begin{tabular}{l|ccc}\toprule \diagbox{Red}{Blue} & \textbf{A} & B & C \\ \midrule 1 & 30 & -10 & 20 \\ 2 & -10 & 20 & -20 \\ \bottomrule\end{tabular}`,
      r`\begin{tabular}{cc|c|c|c|} & \multicolumn{1}{c}{} & \multicolumn{3}{c}{Blue} \\ & \multicolumn{1}{c}{} & \multicolumn{1}{c}{$A$} & B & C \\ \cline{3-5} \multirow{2}*{Red} & 1 & 30 & -10 & 20 \\ \cline{3-5} & 2 & -10 & 20 & -20 \\ \cline{3-5}\end{tabular}`,
      'NFG 1 R "" { "Red" "Blue" } { { "1" "2" } { "A" "B" "C" } }\n30 -30 -10 10 -10 10 20 -20 20 -20 -20 20',
    ],
  ],
])('%s', (labels, texts) => {
  test.each(texts)('%j', (text) => {
    const example = read(text);
    expect([labelsOf(example), numbersOf(example)]).toEqual([labels, NUMBERS]);
  });
});

describe('a payoff for each player', () => {
  test.each([
    '3,3 0,5\n5,0 1,2',
    '3, 3   0, 5\n5, 0   1, 2',
    '(3,3), (0,5)\n(5,0), (1,2)',
    '  C     D\nC (3, 3) (0, 5)\nD (5, 0) (1, 2)',
    '[[(3,3), (0,5)], [(5,0), (1,2)]]',
    'A = [[3, 0], [5, 1]]\nB = [[3, 5], [0, 2]]',
    'Row:\n3 0\n5 1\nColumn:\n3 5\n0 2',
    'Column player:\n3 5\n0 2\n\nRow player:\n3 0\n5 1',
    'A =\n3 0\n5 1\nB =\n3 5\n0 2',
    'Player 1\n3 0\n5 1\nPlayer 2\n3 5\n0 2',
    "players: Ann, Bo\nBo's payoffs\n3 5\n0 2\nAnn's payoffs\n3 0\n5 1",
    'rows: C, D\n3 0\n5 1\n\n3 5\n0 2',
    '2 2\n\n3 0\n5 1\n\n3 5\n0 2',
    ',C,D\nC,3,0\nD,5,1\n\n,C,D\nC,3,5\nD,0,2',
    'Ann,C,D\nC,3,0\nD,5,1\n\nBo,C,D\nC,3,5\nD,0,2',
    'Ann,,\n,C,D\nC,3,0\nD,5,1\n,,\nBo,,\n,C,D\nC,3,5\nD,0,2',
    '  C D\nC 3 0\nD 5 1\n\n  C D\nC 3 5\nD 0 2',
    '| | C | D |\n|-|-|-|\n| C | 3 | 0 |\n| D | 5 | 1 |\n\n| | C | D |\n|-|-|-|\n| C | 3 | 5 |\n| D | 0 | 2 |',
    r`A = \begin{pmatrix}3&0\\5&1\end{pmatrix} \qquad B = \begin{pmatrix}3&5\\0&2\end{pmatrix}`,
    'C,C,3,3\nC,D,0,5\nD,C,5,0\nD,D,1,2',
    'C,C,3,3,\nC,D,0,5,\nD,C,5,0,\nD,D,1,2,',
    '```json\n{"payoffs": [[[3, 0], [5, 1]], [[3, 5], [0, 2]]]}\n```',
    'C C 3 3\nC D 0 5\nD C 5 0\nD D 1 2',
    'Ann Bo u1 u2\nC C 3 3\nC D 0 5\nD C 5 0\nD D 1 2',
    'Ann,Bo,Bo payoff,Ann payoff\n1,1,3,3\n2,1,0,5\n1,2,5,0\n2,2,2,1',
    '| Ann | Bo | Result |\n|-|-|-|\n| C | C | 3, 3 |\n| C | D | 0, 5 |\n| D | C | 5, 0 |\n| D | D | 1, 2 |',
  ])('%j', (text) => {
    expect(numbersOf(read(text))).toBe('3,3 0,5 / 5,0 1,2');
  });
});

test.each([
  ['| | 10 | 20 |\n| 0.5 | 1 | 2 |', 'Row: 0.5; Column: 10, 20'],
  [
    "| | Don't go | Café, solo | (a) |\n| $s_1$ | 1 | 2 | 3 |\n| 石头 | 4 | 5 | 6 |",
    "Row: $s_1$, 石头; Column: Don't go, Café, solo, (a)",
  ],
  ['| | a \\| b | "c|d" |\n| Ask | 1 | 2 |', 'Row: Ask; Column: a | b, c|d'],
  ['rows: "Up, left", (a, b)\n1 2\n3 4', 'Row: Up, left, (a, b); Column: 1, 2'],
  [',"Two\nlines",R\nU,1,2', 'Row: U; Column: Two lines, R'],
  ['  Pay Wait\nAsk 1 2\nWhen 3 4\nShow 5 6', 'Row: Ask, When, Show; Column: Pay, Wait'],
  ['Ask Bid\nU 1 2\nD 3 4', 'Row: U, D; Column: Ask, Bid'],
  [
    r`\begin{tabular}{ccc} & Caf\'e & R\&D \\ $s_1$ & 1 & 2 \\ $\alpha$ & 3 & 4\end{tabular}`,
    r`Row: $s_1$, $\alpha$; Column: Café, R&D`,
  ],
])('labels stay as they are: %j', (text, labels) => {
  expect(labelsOf(read(text))).toBe(labels);
});

test.each([
  'Price war\n| | L | R |\n| U | 1 | 2 |',
  'Price war,,\n,,\n,L,R\nU,1,2',
  'Price war\n\n\tL\tR\nU\t1\t2',
  'Price war\n  L R\nU 1 2',
  r`\begin{table}\caption{Price war}\begin{game}{1}{2} & L & R \\ U & 1 & 2\end{game}\end{table}`,
])('a line above the header is the title: %j', (text) => {
  const example = read(text);
  expect([example.title, labelsOf(example)]).toEqual(['Price war', 'Row: U; Column: L, R']);
});

test.each([
  [
    '| Move | A | B |\n| 1 | 5 | 6 |\n| 2 | 7 | 8 |',
    /^1:3 bad-block The first column \(1, 2\) could be labels.*columns: Move, A, B/,
  ],
  ['Move 1 2\nUp 5 6\nDown 7 8', /^1:1 bad-block The first row \(1, 2\) could be labels/],
  ['A B\n4 5 6\n7 8 9', /^1:1 bad-block The header has one cell fewer/],
  ['1 2\n3 4\n\n5 6\n7 8', /^4:1 bad-block This could be two matrices/],
  ['[[[3,3],[0,5]],[[5,0],[1,1]]]', /^1:1 bad-block This could be two matrices/],
  ['a b c\n1 1 3\n1 2 0\n2 1 5\n2 2 1', /bad-block This could be one row for each outcome/],
  [',L,R\nU,1,2\nD,3,4\nTotal,4,6', /^4:7 bad-block The row "Total" holds the sums/],
  [',L,R,Row min\nU,1,2,1\nD,4,3,3', /^2:7 bad-block The column "Row min" holds the minima/],
  ['```payoff\n1 2\n```\n```payoff\n3 4\n```', /^4:1 bad-block This starts a second block/],
  ['Move Low High\n10 1 2\n25 3 4', /^1:1 bad-block The first column \(10, 25\)/],
  ['Shop \\ Rival,Low,High', /^1:1 bad-block This table has labels but no payoffs/],
  ['x 2\n3 4', /^1:1 bad-block "x" is not a payoff/],
  ['1 2\n3x 4', /^2:1 bad-block "3x" is not a payoff/],
  ['1O 2 3', /^1:1 bad-block "1O" is not a payoff/],
  ['1 2\n3 4 5\n6 7 8', /^1:4 bad-block This row has 2 cells/],
  ['1,2\nx\n3,4', /^2:1 bad-block/],
  ['1,2,3\n4,,6', /^2:3 bad-block This cell is empty/],
  [',L,R\nU,1,2\nD,3,', /^3:5 bad-block This cell is empty/],
  [',L,R\nU,"1,2\nD,3,4', /^2:3 bad-block A quoted cell is not closed/],
  ['| | L | L |\n| U | 1 | 2 |', /^1:9 bad-block Two columns are labelled "L"/],
  [',L,R\nU,1,2\n\n,L,R\nD,3,4', /^4:1 bad-block The labels of this table differ/],
  ['C,C,1,1\nC,D,0,5\nD,C,5,0', /bad-block The outcome \(D, D\) has no row/],
  ['C,C,1,1\nC,D,0,5\nD,C,5,0\nC,D,1,1', /^4:1 bad-block The outcome \(C, D\) has two rows/],
  ['1,2,3 4,5,6\n1,2,3 4,5,6', /bad-block These cells hold 3 payoffs.*when Carol/],
  ['[[1, 2], [3, 4]', /^1:1 bad-block This \[ is never closed/],
  ['\\begin{pmatrix} 1 & 2 \\\\\n 3 &\n x \\end{pmatrix}', /^3:2 bad-block "x"/],
  [r`\frac12\begin{pmatrix} 1 & 2 \end{pmatrix}`, /bad-block This matrix has a factor/],
  [r`\begin{pmatrix} 1 & 2 \end{pmatrix}^T`, /bad-block This matrix has a factor/],
  [r`\begin{game}{3}{2} & L & R \\ U & 1 & 2\end{game}`, /bad-block This says 3 rows/],
  [
    r`\begin{pmatrix}1&2\end{pmatrix} Another game: \begin{pmatrix}3&4\end{pmatrix}`,
    /bad-block This second table/,
  ],
  ['', /^1:1 bad-block There is no table/],
  ['PK\x03\x04\0\0', /bad-block .*save it as CSV/],
])('%j is refused with its cause', (text, fault) => {
  const reading = readGame(text);
  expect(reading.example).toBeUndefined();
  expect(faultsOf(reading)).toEqual(expect.arrayContaining(matching(fault)));
});

test('the fixes that a doubtful table is offered work', () => {
  const table = '| Move | A | B |\n| 1 | 5 | 6 |\n| 2 | 7 | 8 |';
  expect(numbersOf(read(`columns: Move, A, B\n${table}`))).toBe('1 5 6 / 2 7 8');
  expect(numbersOf(read(table.replace('Move', '')))).toBe('5 6 / 7 8');
});

const pmatrix = (rows: string) => `\\begin{pmatrix}${rows}\\end{pmatrix}`;

test.each([
  ['{{1, -1}, {-1, 1}}', '1 -1 / -1 1'],
  [',A,B\nx,3;3,0;5\ny,5;0,1;1', '3,3 0,5 / 5,0 1,1'],
  [',A,B\nask low,1,2\nExpect rain,3,4', '1 2 / 3 4'],
  ['\tL\t\tR\t\nU\t3\t3\t0\t5\nD\t5\t0\t1\t2', '3,3 0,5 / 5,0 1,2'],
  [',A,B\nx,"1,200.5",5\ny,"2,000",4', '2401/2 5 / 2000 4'],
  ['B =\n1 2\n3 4\nA =\n5 6\n7 8', '5,1 6,2 / 7,3 8,4'],
  ['u2 = np.array([[1, 2]])\nu1 = np.array([[5, 6]])', '5,1 6,2'],
  [`B = ${pmatrix('1&2')}, \\quad A = ${pmatrix('5&6')}`, '5,1 6,2'],
  [`A = ${pmatrix('1&2')}, \\quad B = ${pmatrix('5&6')}`, '1,5 2,6'],
  ['players: B, A\nB:\n1 2\nA:\n5 6', '1,5 2,6'],
  ['Up 1 3 6\nDown 4 2 0', '1 3 6 / 4 2 0'],
  ['I 1 3 6\nII 4 2 0\nIII 3 3 3', '1 3 6 / 4 2 0 / 3 3 3'],
  ['Run 2 5\nPass 3 1\nKick 0 4', '2 5 / 3 1 / 0 4'],
  ['Plan A,Plan B,Plan C\n1,3,0\n4,5,1\n9,0,0', '1 3 0 / 4 5 1 / 9 0 0'],
  ['方案一,方案二,方案三\n1,3,0\n4,5,1\n9,0,0', '1 3 0 / 4 5 1 / 9 0 0'],
  ['Effort,Low,High\n2,3,1\n-5,0,4\n1,1,1', '2 3 1 / -5 0 4 / 1 1 1'],
  ['| 1 3/2 | 0 1/2 |', '1,3/2 0,1/2'],
  ['Left,Middle,Right\n10,3,0\n20,5,1', '10 3 0 / 20 5 1'],
  ['columns: Red, 1, 2\n| Red | 1 | 2 |\n| 1 | 3 | 0 |\n| 2 | 5 | 1 |', '1 3 0 / 2 5 1'],
])('%j holds %s', (text, numbers) => {
  expect(numbersOf(read(text))).toBe(numbers);
});

test.each([
  ['Price,High,Low\n10,3,0\n25,5,1', /first column .* could be labels/],
  ['Bid,A,B\n1,3,0\n2,5,1\n5,1,1', /first column .* could be labels/],
  ['Price,10,20\nLow,2,-3\nHigh,-3,4', /first row .* could be labels/],
  ['Price,10,25\n10,2,-3\n25,-3,4', /could be labels/],
  ['Effort,Low,High\n2,3,1\n5,0,4', /first column .* could be labels/],
  ['Soldiers,Left,Right\n1,3,1\n0,0,4', /first column .* could be labels/],
  ['Tariff,Comply,Retaliate\n0%,3,1\n10%,0,4\n25%,2,2', /first column .* could be labels/],
  ['投入,方案一,方案二\n10,3,1\n30,0,4', /first column .* could be labels/],
  ['Stock,100,200,400\nExpand,3,-1,2\nExit,0,4,1', /first row .* could be labels/],
  ['x,10,20\nA,3,-1\nB,0,4', /first row .* could be labels/],
  ['Strategy,7,3\nHide,3,-1\nSeek,0,4', /first row .* could be labels/],
  ['Bid,10,20,40\n15,0,-1,3\n25,1,0,2', /could be labels/],
  [',A,B\nx,1 1/2,-2 1/4', /^2:3 ambiguous-number .*"3\/2" for the number, or "1; 1\/2"/],
  [',L,R\nU,3,3,0,5\nD,5,0,1,1', /^1:5 .* If they are pairs, write each as \(3, 0\)/],
  [',A,B\n# 1,1,2\nz,3,4', /^2:1 .* a comment, or a row/],
  ['\tA\tB\n# 1\t3, 0\t1/2, 1\nz\t1, 1\t0, 0', /^2:1 .* a comment, or a row/],
  [',A,B\n# 1,"(3, 0)","(1, 1)"\nz,"(1, 1)","(0, 0)"', /^2:1 .* a comment, or a row/],
  ['cols: a, b\n1,2', /Did you mean "columns"/],
])('the spreadsheet %j is not guessed at', (text, fault) => {
  expect(faultsOf(readGame(text, { format: 'csv' }))).toEqual(matching(fault));
});

test('a row whose first move is named "ask" is no claim', () => {
  const example = read('ask\tp = 1\t1\t2\nask\tp = 2\t3\t4\nexpect\tequilibria = 1');
  expect([labelsOf(example), numbersOf(example)]).toEqual([
    'Row: ask; Column: p = 1, p = 2',
    '1,2 3,4',
  ]);
});

test('the players may be listed against the order of their numbers', () => {
  const example = read('players: Player 3, Player 2, Player 1\nwhen Player 1: In\n| 1, 2, 3 |');
  expect(labelsOf(example)).toBe('Player 3: 1; Player 2: 1; Player 1: In');
});

describe("a spaced grid with the players' names around it", () => {
  test.each([
    ['          Blue\n        L    R\nRed  U  1    2\n     D  3    4', 'Red: U, D; Blue: L, R'],
    ['        Blue\n      L R\n    U 1 2\nRed D 3 4', 'Red: U, D; Blue: L, R'],
    ['        Blue\n       L  R\n    U  1  2\nRed\n    D  3  4', 'Red: U, D; Blue: L, R'],
    ['        L  R\n     -------\nRed  U  1  2\n     D  3  4', 'Red: U, D; Column: L, R'],
    [
      '         蓝方\n         左  右\n红方  上  1  2\n      下  3  4',
      '红方: 上, 下; 蓝方: 左, 右',
    ],
    [
      '                   Player 2\n                   Go left  Go right\nPlayer 1  Go up    1        2\n          Go down  3        4',
      'Player 1: Go up, Go down; Player 2: Go left, Go right',
    ],
    ['           L  R\nStay home  1  2\n     Work  3  4', 'Row: Stay home, Work; Column: L, R'],
  ])('%j is %s', (text, labels) => {
    expect([labelsOf(read(text)), numbersOf(read(text))]).toEqual([labels, '1 2 / 3 4']);
  });

  test('has its faults placed at their cells', () => {
    const { problems } = readGame('          Blue\n        L    R\nRed  U  1    2\n     D  3    x');
    expect(problems).toMatchObject([{ line: 4, column: 14, rule: 'bad-block' }]);
  });
});
