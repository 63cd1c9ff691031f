import { word } from '@payoffwiki/messages';
import { describe, expect, test } from 'vitest';
import { readBlocks, readGame } from '../src/index.ts';
import { exampleIn, faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const r = String.raw;
const PAIRS = '2,1 0,0 / 0,0 1,3';

describe('an HTML table', () => {
  const body =
    '<tr><th>U</th><td>2, 1</td><td>0, 0</td></tr>\n<tr><th>D</th><td>0, 0</td><td>1, 3</td></tr>';
  const plain = `<table>\n<tr><td></td><th>L</th><th>R</th></tr>\n${body}\n</table>`;
  const [unnamed, named] = ['Row: U, D; Column: L, R', 'Red: U, D; Blue: L, R'];

  test.each([
    [plain, unnamed],
    [plain.toUpperCase().replace(/<\/T[DHR]>/g, ''), unnamed],
    [plain.replaceAll('><', '>\n  <').replace('>L<', '>\nL\n<'), unnamed],
    [
      plain
        .replace('<td></td>', '<th>&nbsp;</th>')
        .replace('2, 1', '<b>(<u>2</u>,&#160;1<sup>*</sup>)</b><!-- best -->'),
      unnamed,
    ],
    [plain.replace('2, 1', r`\(2, \frac{2}{2}\)`), unnamed],
    [plain.replace('<td></td>', '<th>Red \\ Blue</th>'), named],
    [
      `<table><thead><tr><th rowspan=2>Red<th colspan=2>Blue<tr><th>L<th>R</thead><tbody>${body}</tbody></table>`,
      named,
    ],
    [
      `<table border="1"><tr><td colspan="2" rowspan="2"></td><th colspan="2">Blue</th></tr><tr><th>L</th><th>R</th></tr>${body.replace('<tr>', '<tr><th rowspan="2">Red</th>')}</table>`,
      named,
    ],
    [
      `<!DOCTYPE html>\n<html><head><title>Notes</title><style>\ntd {\ncolor: red;\n}\n</style></head>\n<body><div>${plain}</div></body></html>`,
      unnamed,
    ],
    [
      plain
        .replace('<td></td>', '<th>Move</th>')
        .replace('>U<', '>10<')
        .replace('>L<', '>R&amp;D<'),
      'Row: 10, D; Column: R&D, R',
    ],
  ])('%j', (text, labels) => {
    const example = read(text);
    expect([labelsOf(example), numbersOf(example)]).toEqual([labels, PAIRS]);
    expect([example.title, readGame(text).notices]).toEqual([undefined, []]);
  });

  test.each([
    plain.replace('<table>', '<table><caption>Price <i>war</i></caption>'),
    plain.replace('<table>', '<table><tr><th colspan=3>Price war</th></tr>'),
    plain.replace('</table>', '<tfoot><tr><td colspan=3>Price war</td></tr></tfoot></table>'),
    `<h2>Price war</h2>\n${plain}`,
    `Price war\n${plain}`,
  ])('has its caption: %j', (text) => {
    expect([read(text).title, numbersOf(read(text))]).toEqual(['Price war', PAIRS]);
  });

  test('stands in a block among settings and claims', () => {
    const example = exampleIn(
      readBlocks([`players: Red, Blue\n${plain}\nexpect equilibria = 3`])[0],
    );
    expect([labelsOf(example), example.expects.length]).toEqual([named, 1]);
  });

  test.each([
    [plain.replace('1, 3', '1, 2<sup>3</sup>'), /^4:32 bad-block "1, 2\^3" is not a payoff/],
    [plain.replace('1, 3', '<img src="a.png">'), /^4:32 bad-block This <img> inside a cell/],
    [plain.replace('1, 3', '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'), /This <mfrac>/],
    [plain.replace('</table>', 'oops</table>'), /^5:1 bad-block "oops" is in the table/],
    [`${plain}\n${plain}`, /^6:1 bad-block This second table could be another game/],
    [`<table><tr><td>${'<b>'.repeat(100_000)}`, /too-large Tags are nested/],
  ])('is refused with its cause: case %#', (text, fault) => {
    expect(faultsOf(readGame(text))).toEqual(matching(fault));
  });

  test('may be one of two, each with its player in its caption', () => {
    const table = (name: string, cell: number) =>
      `<table><caption>${name}</caption><tr><td>${cell}<td>0</table>`;
    const example = read(table('Ann', 1) + table('Bo', 2));
    expect([labelsOf(example), numbersOf(example)]).toEqual(['Ann: 1; Bo: 1, 2', '1,2 0,0']);
  });
});

describe('TeX as people write it', () => {
  const rows = r`& L & R \\ U & 2, 1 & 0, 0 \\ D & 0, 0 & 1, 3`;
  const tabular = (body: string) => `\\begin{tabular}{c|c|c|}${body}\\end{tabular}`;

  test.each([
    r`${rows} \\ \cline{2-3} & \multicolumn{2}{c}{A joint venture}`,
    r`${rows} \\ \multicolumn{3}{l}{\small\emph{A joint venture}} \\`,
    r`\multicolumn{3}{c}{\textbf{A joint venture}} \\ \hline ${rows}`,
  ])('a row across the table is its caption: %j', (body) => {
    const example = read(tabular(body));
    expect([example.title, numbersOf(example)]).toEqual(['A joint venture', PAIRS]);
  });

  test.each([
    r`[$\underline{Ana}$][Luis\vspace{2pt}]`,
    r`[\textcolor{red}{Ana}][\hspace*{1em}{\large Luis}]`,
    r`[$\mathbf{\text{Ana}}$\quad][\color{blue}\uline{Luis}\strut]`,
  ])('the players of %j are plain names', (names) => {
    expect(read(`\\begin{game}{2}{2}${names}${rows}\\end{game}`).game.players).toEqual([
      'Ana',
      'Luis',
    ]);
  });

  test('an underlined letter stays a symbol', () => {
    const text = tabular(rows.replace('L', r`$\underline{v}$`).replace('R', '$v$'));
    expect(read(text).game.moves[1]).toEqual([r`$\underline{v}$`, 'v']);
  });

  test.each([
    [tabular(rows.replace('2, 1', r`$\hot{2},\cold{1}$`)), r`$\hot{2},\cold{1}$`, r`\hot`],
    [tabular(rows.replace('1, 3', r`$1,\cold3$`)), r`$1,\cold3$`, r`\cold`],
    [r`\begin{pmatrix} \hot{2} & 3 \\ \hot{1} & 4 \end{pmatrix}`, r`\hot{2}`, r`\hot`],
    [r`| $\sqrt{2}$ | 3 |`, r`$\sqrt{2}$`, r`\sqrt`],
    [tabular(rows.replace('U', r`\move{Upward}`)), r`\move{Upward}`, r`\move`],
  ])('the macro in %j is named', (text, cell, macro) => {
    const { start, end, message } = readGame(text).issues[0]!;
    expect(text.slice(start, end)).toBe(cell);
    expect(word(message)).toContain(`macro ${macro} is not expanded`);
  });
});

test.each([
  [
    '| I, II | x | y |\n|---|---|---|\n| 1 | 2, 1 | 0, 0 |\n| 2 | 0, 0 | 1, 3 |',
    'I: 1, 2; II: x, y',
  ],
  ['| Move | x | y |\n| 1 | 2,1 | 0,0 |\n| 2 | 0,0 | 1,3 |', 'Row: 1, 2; Column: x, y'],
  ['Move 10 20\nU (2,1) (0,0)\nD (0,0) (1,3)', 'Row: U, D; Column: 10, 20'],
  ['Move,5,1\n7,"2, 1","0, 0"\n3,"0, 0","1, 3"', 'Row: 7, 3; Column: 5, 1'],
  ['a,b\n[2,1],[0,0]\n[0,0],[1,3]', 'Row: 1, 2; Column: a, b'],
  [';a;b\nU;[2;1];[0;0]\nD;(0;0);(1;3)', 'Row: U, D; Column: a, b'],
  ['[2,1],[0,0]\n[0,0],[1,3]', 'Row: 1, 2; Column: 1, 2'],
])('%j is a table of pairs', (text, labels) => {
  expect([labelsOf(read(text)), numbersOf(read(text))]).toEqual([labels, PAIRS]);
});

test('a fault covers the text that is wrong, and is worded in each language', () => {
  const text = '| | L | R |\n| U | ten | 2 |';
  const { start, end, message } = readGame(text).issues[0]!;
  expect(text.slice(start, end)).toBe('ten');
  expect(word(message, 'es')).toMatch(/^«ten» no es un pago/);
  expect(word(message, 'zh')).toMatch(/^“ten”不是收益/);
});
