import { word } from '@payoffwiki/messages';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGame, type GameOptions } from '../src/index.ts';
import { faultsOf, labelsOf, matching, numbersOf, read } from './reading.ts';

const r = String.raw;
const pmatrix = (rows: string) => `\\begin{pmatrix} ${rows} \\end{pmatrix}`;
const MATRIX = pmatrix(r`2 & 4 \\ 5 & 3`);
const PIPES = '| | L | R |\n| U | 2 | 4 |\n| D | 5 | 3 |';

function noticesOf(text: string, options?: GameOptions): string[] {
  return readGame(text, options).notices.map(({ message }) => word(message));
}

function fixed(text: string): string {
  const [{ start, end, text: right }] = readGame(text).issues[0]!.fix as [
    { start: number; end: number; text: string },
  ];
  return text.slice(0, start) + right + text.slice(end);
}

/** Stray text may go at either end, and beside any space, separator or tag. */
const TABLES: [string, GameOptions?][] = [
  [PIPES],
  ['| Red \\ Blue | L | R |\n|---|---|---|\n| U | 2, 1 | 0, 0 |\n| D | 0, 0 | 1, 2 |'],
  ['title: War\n| Move | L | R |\n| U | 2 | 4 |\n| D | 5 | 3 |'],
  ['2 4\n5 3'],
  ['  L R\nU 2 4\nD 5 3'],
  ['Row:\n3 0\n5 1\nColumn:\n3 5\n0 2'],
  ['A =\n3 0\n5 1\nB =\n3 5\n0 2'],
  ['2 4\n5 3\nB = A^T'],
  ['when C: x\n| | L |\n| U | 1, 2, 3 |\nwhen C: y\n| | L |\n| U | 4, 5, 6 |'],
  [',L,R\nU,2,4\nD,5,3', { format: 'csv' }],
  [',,Blue,\n,,L,R\nRed,U,2,4\n,D,5,3', { format: 'csv' }],
  [',L,R\nU,3,0\nD,5,1\n\n,L,R\nU,3,5\nD,0,2', { format: 'csv' }],
  ['\tL\tR\nU\t2\t4\nD\t5\t3', { format: 'tsv' }],
  ['[[2, 4], [5, 3]]'],
  ['[2, 4]\n[5, 3]'],
  ['A = np.array([[3, 0], [5, 1]])\nB = np.array([[3, 5], [0, 2]])'],
  [`$$ A = ${MATRIX} $$`],
  [`A = ${MATRIX} , \\qquad B = ${MATRIX}`],
  [`M_r = ${MATRIX} \\qquad M_c = M_r^T`],
  [`\\[ ${MATRIX} \\]`, { format: 'latex' }],
  ['\\begin{game}{1}{2}[Red][Blue]\n & L & R \\\\\nU & 2 & 4\n\\end{game}'],
  [
    '\\begin{document}\n\\begin{table}\n\\caption{War}\n\\begin{tabular}{ccc}\n & L & R \\\\ \\hline\nU & 2 & 4\n\\end{tabular}\n\\end{table}',
    { format: 'latex' },
  ],
  [
    '<table>\n<tr><td></td><th>L</th><th>R</th></tr>\n<tr><th>U</th><td>2</td><td>4</td></tr>\n</table>',
  ],
  ['<body><table><tbody><tr><td>2</td><td>4</td></tr></tbody></table></body>'],
];

function placesIn(table: string): number[] {
  const edges = table.matchAll(/^|$|(?<=[\s|,>&\]])|(?=[\s|,<&])/g);
  // A word just before `=` is the name of the matrix, and any name will do.
  return [...edges].map(({ index }) => index).filter((at) => !/^ ?=/.test(table.slice(at)));
}

test('stray text in a table is shown or reported, wherever it stands', async () => {
  const placed = fc
    .constantFrom(...TABLES)
    .chain(([table, options]) =>
      fc.tuple(fc.constant(table), fc.constant(options), fc.constantFrom(...placesIn(table))),
    );
  const stray = fc.constantFrom(
    'zebra',
    'two zebras',
    'z',
    '77',
    '+ 77',
    'z = 77',
    'Z = 2Q',
    '斑马',
  );
  const gap = fc.constantFrom(' ', '\n');
  await fc.assert(
    fc.property(placed, stray, gap, gap, ([table, options, at], text, before, after) => {
      const clean = readGame(table, options);
      expect([clean.issues, clean.notices]).toEqual([[], []]);
      const changed = table.slice(0, at) + before + text + after + table.slice(at);
      const { example, issues, notices } = readGame(changed, options);
      if (issues.length > 0 || notices.length > 0) return;
      const shown = [example!.title, labelsOf(example!), numbersOf(example!)].join(' ');
      expect(shown, changed).toContain(text.split(' ').at(-1));
    }),
    { numRuns: Number(process.env.RUNS ?? 2000), seed: 1 },
  );
});

describe('a formula for the second matrix', () => {
  test.each([
    `M_r = ${MATRIX} \\qquad M_c = M_r^T`,
    `$$A = ${MATRIX}, \\quad B = A^\\top.$$`,
    `\\begin{align*} A &= ${MATRIX} \\\\ B &= A^{\\mathsf{T}} \\end{align*}`,
    `$\\mathbf{A} = ${MATRIX}$ and $\\mathbf{B} = \\mathbf{A}'$`,
    `U_{1} = ${MATRIX} \\text{ where } U_{2} = U_{1}^{\\intercal}`,
    `A = B^T = ${MATRIX}`,
    `B = ${pmatrix(r`2 & 5 \\ 4 & 3`)}, A = B^T`,
    `${MATRIX}\nB = Aᵀ`,
    `${PIPES}\nB = A^T`,
    `B = A′\n\n${PIPES}`,
    'A =\n2 4\n5 3\nB = A^t',
    '2,4\n5,3\nB = A^T,',
    'A = np.array([[2, 4], [5, 3]])\nB = A.T',
    "A = [2 4; 5 3]; B = A';",
    'A = [[2, 4], [5, 3]]\nB = np.transpose(A)',
    '<table><tr><td>2<td>4<tr><td>5<td>3</table><p>B = A<sup>T</sup></p>',
  ])('%j is the symmetric game', (text) => {
    const example = read(text);
    expect([numbersOf(example), example.title]).toEqual(['2,2 4,5 / 5,4 3,3', undefined]);
    expect(noticesOf(text)).toEqual([]);
  });

  test.each([
    ['B = -A', '2 4 / 5 3'],
    ['B = A', '2,2 4,4 / 5,5 3,3'],
    ['B = −A^T', '2,-2 4,-5 / 5,-4 3,-3'],
  ])('%s is applied', (formula, numbers) => {
    expect(numbersOf(read(`A = ${MATRIX}, ${formula}`))).toBe(numbers);
  });

  test.each([
    [`A = ${MATRIX}, B = 2A`, /^1:\d+ bad-block "B = 2A" is not part of the table/],
    [`A = ${MATRIX} + 3`, /"\+ 3" is not part/],
    [`\\alpha ${MATRIX}`, /"\\alpha" is not part/],
    [`${PIPES}\nB = 1 - A`, /^4:1 .*is not part of the table/],
    [`A = ${MATRIX}, C = B^T`, /does not say how to get a second matrix/],
    ['1 2 3\n4 5 6\nB = A^T', /^3:1 .*needs a square matrix, but this one is 2×3/],
    ['1,1 2,2\n3,3 4,4\nB = A^T', /^3:1 .*already given/],
    ['transpose([[1, 2], [3, 4]])', /^1:1 .*The function "transpose" is not applied/],
  ])('%j is refused', (text, fault) => {
    expect(faultsOf(readGame(text))).toEqual(matching(fault));
  });
});

describe('a line above a table', () => {
  const bodies = [
    PIPES,
    '2 4\n5 3',
    '  L R\nU 2 4\nD 5 3',
    ',L,R\nU,2,4\nD,5,3',
    MATRIX,
    '[[2, 4], [5, 3]]',
  ];

  test.each([
    'value = 9',
    'Value=9',
    'vlaue = 9',
    'favours = Row',
    'equilibria ≈ 2',
    'strategy(Row) = 1/2, 1/2',
    '**value = 9**',
    'value: 9',
    'payoff: value = 9',
  ])('%j is a claim that lacks its "expect"', (line) => {
    for (const body of bodies) {
      expect(faultsOf(readGame(`${line}\n${body}`)), body).toEqual(
        matching(/^1:\d .*Write "expect /),
      );
    }
  });

  test.each([
    'payoffs; costs',
    'payoffs=costs',
    'Payoffs costs',
    'payoffs (costs)',
    '**Payoffs:** costs',
    'payofs; cost',
  ])('%j is a setting that lacks its colon', (line) => {
    for (const body of [PIPES, '  L R\nU 2 4\nD 5 3', ',L,R\nU,2,4\nD,5,3', MATRIX]) {
      expect(faultsOf(readGame(`${line}\n${body}`)), body).toContainEqual(
        expect.stringMatching(/^1:\d .*"payoffs: /),
      );
    }
  });

  test('is repaired by the fix that it is offered', () => {
    expect(read(fixed(`payoffs; costs\n${PIPES}`)).game.costs).toBe(true);
    expect(read(fixed(`payoffs are costs\n${PIPES}`)).game.costs).toBe(true);
    expect(read(fixed(`value = 9\n${PIPES}`)).expects).toMatchObject([{ text: 'value = 9' }]);
    expect(read(fixed(`nash = U | L\n${PIPES}`)).expects).toMatchObject([{ text: 'nash = U | L' }]);
    expect(read(fixed(`${PIPES}\nvalue = 9`)).expects).toHaveLength(1);
    expect(read(fixed(`plyers: A, B\n${PIPES}`)).game.players).toEqual(['A', 'B']);
    expect(read(`title: value = 9\n${PIPES}`).title).toBe('value = 9');
  });

  test.each([
    'Hawk and Dove with V = 2',
    'Price = 10',
    'Payoffs (in dollars)',
    'Players, moves and payoffs',
    'Value of a patent',
    'Strategy 2',
    'Nash(1950)',
    'A = B',
    'Costs in euros',
    'B = 2, A = 3',
    '囚徒困境',
  ])('%j is a caption', (line) => {
    expect([read(`${line}\n${PIPES}`).title, noticesOf(`${line}\n${PIPES}`)]).toEqual([line, []]);
  });

  test.each([
    [`Game $G_{1}$ (again)\n$$${MATRIX}$$`, 'Game $G_{1}$ (again)'],
    ['Price war\n[[1, 2], [3, 4]]', 'Price war'],
    ['Price war\nA =\n1 2\nB =\n3 4', 'Price war'],
    [`payoffs: costs\nPayoffs (costs)\n${PIPES}`, 'Payoffs (costs)'],
  ])('%j has the title %j', (text, title) => {
    expect(read(text).title).toBe(title);
  });
});

test.each([
  `A\n=\n${MATRIX}`,
  `\\text{Payoff matrix} = ${MATRIX}`,
  `A^* \\equiv \\boxed{${MATRIX}}`,
  `Let $\\mathbf{A}_{1} = ${MATRIX}$.`,
  `${MATRIX} = A`,
  'G = MatrixGame([[2, 4], [5, 3]])',
  ';L;R\nplays;2;4\nshow;5;3',
  ', L, R\nvalue = 1, 2, 4\nvalue = 2, 5, 3',
])('%j holds nothing but its game', (text) => {
  const example = read(text);
  expect([numbersOf(example), example.title, noticesOf(text)]).toEqual([
    '2 4 / 5 3',
    undefined,
    [],
  ]);
});

test.each([
  [`title: War\nPeace\n${PIPES}`, /^"Peace" is not used/],
  [PIPES.replace('| |', '| Firm |'), /^"Firm" in the corner is not used/],
  [`strategy(Row) 1, 0\n${PIPES}`, /seems to state a claim/],
  [`favours Row\n${PIPES}`, /seems to state a claim/],
  [`(costs)\n${PIPES}`, /add the line "payoffs: costs"/],
  [`B = 2A\n${PIPES}`, /^"B = 2A" is read as a caption/],
  [`M_c = -2M_r\n${PIPES}`, /write out a second matrix/],
  ['| | L | R |\n| U | 3,3 | 0,5 |\n\n| | L | R |\n| U | 2,1 | 0,0 |', /"3,3" is one number/],
  [`The value = 9\n${PIPES}`, /seems to state a claim/],
  ['top = [1, 2]\nbottom = [3, 4]', /^"bottom" is not used/],
])('%j is read, with a notice', (text, notice) => {
  read(text);
  expect(noticesOf(text)).toEqual(matching(notice));
});

test('text before each of two matrices says whose they are, and renames nobody', () => {
  const text = r`\text{Bo: } ${pmatrix('1 & 2')} \quad \text{Ann: } ${pmatrix('3 & 4')}`;
  expect(numbersOf(read(`players: Ann, Bo\n${text}`))).toBe('3,1 4,2');
  expect(read(text).game.players).toEqual(['Row', 'Column']);
  expect(noticesOf(text)).toEqual(matching(/^"Ann" is not used/));
});

describe('a TeX document', () => {
  const inDocument = (body: string) =>
    `\\documentclass{article}\n\\usepackage{amsmath}\n\\begin{document}\n${body}\n\\end{document}`;

  test('may have prose around its table', () => {
    const text = inDocument(`Consider this game.\n\\[ A = ${MATRIX} \\]\nIt has $v = 7/2$.`);
    expect(numbersOf(read(text))).toBe('2 4 / 5 3');
    expect(noticesOf(text)).toEqual(matching(/^Only the table is read.*"Consider this game"/));
  });

  test.each([`\\[ ${MATRIX} + 1 \\]`, `\\[ A = ${MATRIX} \\] It is symmetric, so $B = A^T$.`])(
    'is refused where %j changes the game',
    (body) => {
      expect(faultsOf(readGame(inDocument(body)))).toEqual(matching(/is not part of the table/));
    },
  );

  test('has no notice for what only arranges the table', () => {
    const text = r`\begin{table}[h!] \centering \renewcommand{\arraystretch}{1.5} \setlength{\tabcolsep}{4pt}
      \hspace*{\fill} $\left( \begin{array}{cc} 2 & 4 \\ 5 & 3 \end{array} \right)$. \label{t:1} \end{table}`;
    expect([numbersOf(read(text)), noticesOf(text)]).toEqual(['2 4 / 5 3', []]);
  });
});

describe('a grid that may be numbered', () => {
  const grid = '1,4,-2,7\n2,5,-6,3\n3,2,-1,9\n4,0,-8,6';

  test.each([
    [grid, /^The first column \(1, 2, 3, 4\).*row numbers/],
    ['0\t4\t-2\n1\t5\t-6\n2\t2\t-1', /^The first column \(0, 1, 2\)/],
    ['0,1,2\n4,-2,7\n5,-6,3', /^The first row \(0, 1, 2\).*column numbers/],
  ])('%j has a notice, which the line that it offers settles', (text, notice) => {
    const notices = noticesOf(text, { format: 'csv' });
    expect(notices).toEqual(matching(notice));
    const settled = `${/add the line "(.*)"/.exec(notices[0]!)![1]}\n${text}`;
    expect(numbersOf(read(settled, { format: 'csv' }))).toBe(numbersOf(read(text)));
    expect(noticesOf(settled, { format: 'csv' })).toEqual([]);
  });

  test.each(['1 2 3\n4 5 6\n7 8 9', '1,4\n2,5\n3,2', `,A,B,C\n${grid}`])('%j has none', (text) => {
    expect(noticesOf(text)).toEqual([]);
  });
});
