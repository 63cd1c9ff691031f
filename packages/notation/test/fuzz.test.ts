import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBlocks, readGame, writeBlock, type BlockReading } from '../src/index.ts';
import { decodeText, readNumber } from '../src/internal.ts';
import { GAME_FORMATS } from '../src/reading.ts';

const r = String.raw;
const numRuns = Number(process.env.RUNS ?? 3000);

const SEEDS = [
  'id: a\nplayers: Red, Blue\n| | A | B |\n|-|-|-|\n| 1 | 3 | -1 |\n| 2 | 1/2 | 2.5 |\nobserved: 1, 2 | 3, 4\nexpect value = 1',
  'id: b\nfrom: a\nonly: Red: 1\neliminate: A\ntransform: transpose, shift 2',
  'id: a\nrows: 1 = x, 2 = y\ncolumns: "p, q", r\ndecimal: comma',
  'when C: x\n1,2,3 4,5,6\nwhen C: y\n(1,2,3) (4,5,6)',
  'Title,,\n,L,"R ""x"""\nU,"1, 2","3, 4"\n',
  ',,B,\n,,L,R\nA,U,1,2\n,D,3,4',
  'A;B;payoff\nx;y;1,5\nx;z;2\nw;y;3\nw;z;4',
  'Row:\n  L R\nU 1 2\nD 3 4\n\nColumn:\n  L R\nU 5 6\nD 7 8',
  'A = [[1, 2], [3, 4]]\nB = [1 2; 3 4]',
  '{"players": ["a", "b"], "moves": [["x"], ["y", "z"]], "payoffs": [[[1, "2/3"]]], "costs": true}',
  'NFG 1 R "t" { "a" "b" } { { "x" } { "y" "z" } } "payoff-labels-1:t;a,b;x;y,z" { { "" 1, 2 } } 1 0',
  'NFG 1 D "t" { "a" "b" } { 1 2 } 1 2 3 4',
  r`\caption{t}\begin{game}{1}{2}[a][b] & \multicolumn{1}{c}{L} & R \\ \hline U & $\frac12, 1$ & 2, 3 \end{game}`,
  r`\mat[2]{1, -1!-1, 1}`,
];

const PIECES = [
  ...'|\t\n ,;:"\'\\{}[]()$%&#=-/.01ax*'.split(''),
  '',
  '\n\n',
  '\r',
  '\\\\',
  '1e999',
  '，',
  '\ud800',
  'when ',
  '---',
  '\\multicolumn',
  '\\diagbox{a}',
  '__proto__',
];

const edit = fc.tuple(
  fc.nat(400),
  fc.constantFrom(0, 0, 1, 1, 2, 8, 40),
  fc.constantFrom(...PIECES),
);
const damaged = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...SEEDS), fc.array(edit, { maxLength: 5 }))
      .map(([seed, edits]) => {
        return edits.reduce((text, [place, cut, piece]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + piece + text.slice(at + cut);
        }, seed);
      }),
  },
  {
    weight: 1,
    arbitrary: fc
      .array(fc.constantFrom(...PIECES), { maxLength: 20 })
      .map((pieces) => pieces.join('')),
  },
);

/** A reading is a whole game or a fault at a real place, and a game survives being written. */
function expectSound({ example, problems, issues, notices }: BlockReading, text: string): void {
  for (const { start, end } of [...issues, ...notices]) {
    expect(0 <= start && start <= end && end <= text.length).toBe(true);
  }
  const lines = text.split(/\r\n?|\n/);
  for (const { line, column, message } of problems) {
    expect(column).toBeLessThanOrEqual(lines[line - 1]!.length + 1);
    expect(message).not.toMatch(/undefined|\[object/);
  }
  if (!example) return expect(problems).not.toEqual([]);
  const { moves, payoffs } = example.game;
  const cells = moves.reduce((product, { length }) => product * length, 1);
  expect(payoffs.map(({ length }) => length)).toEqual(moves.map(() => cells));
  if (problems.length > 0) return;
  const again = readGame(writeBlock(example));
  expect(again.problems).toEqual([]);
  expect(again.example!.game).toEqual(example.game);
}

test('damaged game files', async () => {
  const format = fc.option(fc.constantFrom(...GAME_FORMATS), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.property(damaged, format, fc.constantFrom('en', 'es'), (text, format, language) => {
      expectSound(readGame(text, { format, language }), text);
    }),
    { numRuns },
  );
});

test('damaged pages and their translations', async () => {
  const page = fc.array(fc.oneof(damaged, fc.constantFrom(...SEEDS.slice(0, 3))), { maxLength: 3 });
  await fc.assert(
    fc.property(page, page, (texts, translations) => {
      const source = readBlocks(texts);
      source.forEach((reading, index) => expectSound(reading, texts[index]!));
      readBlocks(translations, { source }).forEach((reading, index) =>
        expectSound(reading, translations[index]!),
      );
    }),
    { numRuns: numRuns / 3 },
  );
});

test('any text is a number or a fault, and any bytes are text', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...PIECES, 'e', '½', '\\frac') }),
      fc.uint8Array(),
      async (text, bytes) => {
        const { value, fault } = readNumber(text);
        expect(value ?? fault).toBeDefined();
        expect((await decodeText(bytes)).text.length).toBeLessThanOrEqual(bytes.length);
      },
    ),
    { numRuns },
  );
});
